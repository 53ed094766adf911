"""The table of 501 above the hand: the face-up card, the players and the trick.

Play runs anticlockwise, so the next player sits on the right.
"""

from cardgames.engine.briscola501.events import TrickTaken
from cardgames.engine.briscola501.rules import winning_card
from cardgames.engine.briscola501.state import PLAYERS
from cardgames.engine.briscola501.view import View
from cardgames.table.sentences import counted
from cardgames.tui.boards.board import Scene
from cardgames.tui.boards.briscola501 import art
from cardgames.tui.boards.furniture import NAME, name_tag, progress
from cardgames.tui.paint.canvas import Area, Canvas, Span
from cardgames.tui.paint.cards import Size, back, empty_place
from cardgames.tui.paint.ink import ACCENT, SOFT, STRONG, TEXT, Colour
from cardgames.tui.paint.text import clipped

SWEEP_STAGES = 3

_PANEL = 22


class Picture:
    def __init__(self, canvas: Canvas, area: Area, size: Size, view: View, scene: Scene) -> None:
        self.canvas, self.area, self.size, self.view, self.scene = canvas, area, size, view, scene
        self.taken = next((one for one in scene.events if isinstance(one, TrickTaken)), None)
        self.near = view.seat or 0
        width, height = art.SHAPES[size]
        self.margin = 1 if size is Size.SMALL else 2
        self.top = area.y + (area.height >= height + 7)

        middle, stagger = canvas.width // 2, min(height * 3 // 4 + 1, area.height - height - 3)
        far_y = area.y + (area.height - height - stagger - 1) // 2
        near_x, aside = middle - width // 2, width + (3 if size is Size.SMALL else 4)
        self.places = (
            (near_x, far_y + stagger),
            (near_x + aside, far_y),
            (near_x - aside, far_y),
        )
        reach = min(middle - self.margin + 1, aside + width // 2 + _PANEL + 14)
        panel_y = self.top + height + 1
        self.panels = (
            (middle - _PANEL // 2, area.bottom - 1),
            (middle + reach - _PANEL, panel_y),
            (middle - reach, panel_y),
        )

    def paint(self) -> None:
        self._face_up()
        self._last_trick()
        for seat in range(PLAYERS):
            if seat == self.near:
                self._near_player(seat)
            else:
                self._far_player(seat)
        self._trick()

    def _side(self, seat: int) -> int:
        return (seat - self.near) % PLAYERS

    def _face_up(self) -> None:
        card = art.picture(self.view.face_up, self.size, self.canvas.look)
        self.canvas.paste(self.margin, self.top, card)
        trumps = self.view.trumps
        lines = (("Trumps", SOFT), (trumps.word, ACCENT), (trumps.italian, SOFT))
        for y, line in enumerate(lines, self.top):
            self.canvas.spans(self.margin + card.width + 1, y, line)

    def _last_trick(self) -> None:
        tricks = self.view.tricks[:-1] if self.taken else self.view.tricks
        if not tricks:
            return
        canvas, last, right = self.canvas, tricks[-1], self.canvas.width - self.margin
        taker = clipped(self.scene.names[last.seat], NAME)
        canvas.right(right, self.top, f"Last trick: {taker} +{last.points}", SOFT)
        if self.size >= Size.LARGE:
            cards = [art.picture(c, Size(self.size - 1), canvas.look) for c in last.cards]
            for place, card in enumerate(reversed(cards), 1):
                canvas.paste(right + 1 - place * (card.width + 1), self.top + 1, card)
        else:
            for text, ink in map(art.chip, reversed(last.cards)):
                canvas.right(right, self.top + 1, text, ink)
                right -= len(text) + 1

    def _score(self, seat: int) -> list[Span]:
        turn = None if self.taken else self.view.turn
        return [*name_tag(self.scene, seat, turn), (f"  {self.view.scores[seat]}", STRONG)]

    def _share(self, seat: int) -> float:
        return self.view.scores[seat] / self.view.rules.target

    def _married(self, seat: int) -> list[str]:
        own = [one for one in self.view.marriages if one.seat == seat]
        if len(own) > 2:
            return [f"{len(own)} marriages +{sum(one.points for one in own)}"]
        return [f"married {one.suit.word} +{one.points}" for one in own]

    def _near_player(self, seat: int) -> None:
        x, y = self.panels[0]
        x = self.canvas.spans(x - 2, y, *self._score(seat))
        x = progress(self.canvas, x + 2, y, 12, seat, self._share(seat))
        notes = ", ".join(self._married(seat)).replace(", married", ",")
        notes = ", ".join(filter(None, (self.scene.captions[seat], notes)))
        self.canvas.write(x + 2, y, clipped(notes, self.canvas.width - x - 3), TEXT)

    def _far_player(self, seat: int) -> None:
        canvas, (x, y) = self.canvas, self.panels[self._side(seat)]
        canvas.spans(x, y, *self._score(seat))
        progress(canvas, x + 2, y + 1, _PANEL - 5, seat, self._share(seat))
        held = self.view.hand_sizes[seat]
        about = ", ".join(filter(None, (counted(held, "card"), self.scene.captions[seat])))
        canvas.write(x + 2, y + 2, about, SOFT)
        y += 3
        if self.area.bottom - y >= 7:
            for place in range(held):
                canvas.paste(x + 2 + place, y, back((5, 3), canvas.look))
            y += 3
        for row, line in enumerate(self._married(seat), y):
            canvas.write(x + 2, row, line, TEXT)

    def _trick(self) -> None:
        canvas, view, taken = self.canvas, self.view, self.taken
        leader, cards = (taken.leader, taken.cards) if taken else (view.leader, view.trick)
        width, height = art.SHAPES[self.size]
        for x, y in self.places:
            canvas.paste(x, y, empty_place((width, height), canvas.look))
        best = winning_card(cards, view.trumps) if cards else None
        for place, card in sorted(enumerate(cards), key=lambda played: played[1] == best):
            x, y = self.places[self._side(leader + place)]
            if taken and self.scene.stage:
                x, y = self._swept(x, y, taken.seat)
            elif card == best:
                label = f"takes {taken.points}" if taken else "winning"
                canvas.centre(x + width // 2, y + height, (label, ACCENT))
            elif place == 0:
                canvas.centre(x + width // 2, y + height, ("led", SOFT))
            paper = Colour.PAPER_LIT if taken and card == best else Colour.PAPER
            canvas.paste(x, y, art.picture(card, self.size, canvas.look, paper))

    def _swept(self, x: int, y: int, taker: int) -> tuple[int, int]:
        """Where a card has got to, as the trick is gathered under the card that took it."""
        to_x, to_y = self.places[self._side(taker)]
        part = self.scene.stage / SWEEP_STAGES
        return round(x + (to_x - x) * part), round(y + (to_y - y) * part)
