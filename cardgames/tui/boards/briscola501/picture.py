"""The table of 501 above the hand: the face-up card, the players and the trick.

Play runs anticlockwise, so the next player sits on the right.
"""

from cardgames.engine.briscola501.cards import rank_term
from cardgames.engine.briscola501.events import TrickTaken
from cardgames.engine.briscola501.rules import winning_card
from cardgames.engine.briscola501.state import PLAYERS
from cardgames.engine.briscola501.view import View
from cardgames.language import Message, Sayable, joined, plural, term
from cardgames.presenters.briscola501.board import SWEEP_STAGES
from cardgames.tui.boards.board import Scene
from cardgames.tui.boards.briscola501 import art
from cardgames.tui.boards.common import MARKER, name_tag, progress
from cardgames.tui.paint.canvas import Area, Canvas, Phrase, Span
from cardgames.tui.paint.cards import Size, back, chips, empty_place
from cardgames.tui.paint.ink import ACCENT, SOFT, STRONG, TEXT, Colour
from cardgames.tui.paint.text import width
from cardgames.words.sentences import cards_held, in_a_row

_PANEL = 22
_NEAR_BAR = 12


class Picture:
    """The painter of the table of 501 above the hand."""

    def __init__(self, canvas: Canvas, area: Area, size: Size, view: View, scene: Scene) -> None:
        self.canvas, self.area, self.size, self.view, self.scene = canvas, area, size, view, scene
        self.taken = next((one for one in scene.events if isinstance(one, TrickTaken)), None)
        self.near = view.seat or 0
        across, height = art.SHAPES[size]
        self.margin = 1 if size is Size.SMALL else 2
        self.top = area.y + (area.height >= height + 7)

        middle, stagger = canvas.width // 2, min(height * 3 // 4 + 1, area.height - height - 3)
        far_y = area.y + (area.height - height - stagger - 1) // 2
        near_x, aside = middle - across // 2, across + (3 if size is Size.SMALL else 4)
        self.places = (
            (near_x, far_y + stagger),
            (near_x + aside, far_y),
            (near_x - aside, far_y),
        )
        self.reach = min(middle - self.margin + 1, aside + across // 2 + _PANEL + 14)
        self.left = range(self.margin - 1, near_x - aside - 1)
        self.right = range(near_x + aside + across + 1, canvas.width - self.margin + 1)
        self.beside_face_up = self.margin + across + 1

    def paint(self) -> None:
        self._face_up()
        self._change()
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
        italian = art.italian_beside(trumps.italian, self.canvas.look)
        heading = term("above the suit of trumps", "Trumps")
        lines: list[Phrase] = [(heading, SOFT), (trumps.term, ACCENT), (italian, SOFT)]
        for y, line in enumerate(lines, self.top):
            self.canvas.spans(self.beside_face_up, y, line)

    def _change(self) -> None:
        if not (change := self.view.change):
            return
        x = self.beside_face_up
        canvas, names, room = self.canvas, self.scene.names, self.left.stop - x
        name, rank = names[change.seat], rank_term(change.card.rank)
        # Translators: two lines of 20 cells. The second is the first of these that fits.
        yours = term("line 1 of the change", "You swapped")
        theirs = term("line 1 of the change", "{name} swapped", name=name)
        if who := canvas.fitted(room, names.either(change.seat, yours, theirs)):
            what = canvas.fitted(
                room,
                term("line 2 of the change", "the 7 for the {rank}", rank=rank),
                term("line 2 of the change", "7 for {rank}", rank=rank),
                term("line 2 of the change", "the 7"),
            )
        else:
            who = canvas.clipped(name, room)
            what = canvas.fitted(
                room,
                term("under a player's name", "swapped the 7 for the {rank}", rank=rank),
                term("under a player's name", "swapped 7 for {rank}", rank=rank),
                # Translators: 20 cells.
                term("under a player's name", "swapped the 7"),
            )
        y = self.top + (3 if self.size is Size.SMALL else 4)
        self.canvas.write(x, y, who, TEXT)
        self.canvas.write(x, y + 1, what, TEXT)

    def _last_trick(self) -> None:
        tricks = self.view.tricks[:-1] if self.taken else self.view.tricks
        if not tricks:
            return
        canvas, last, right = self.canvas, tricks[-1], self.canvas.width - self.margin
        room, taker, points = right - self.right.start, self.scene.names[last.seat], last.points
        full = term("who took it", "Last trick: {name} +{points}", name=taker, points=points)
        short_name = canvas.clipped(taker, room - canvas.width_of(_last("", points)))
        canvas.right(right, self.top, canvas.fitted(room, full, _last(short_name, points)), SOFT)
        if self.size >= Size.LARGE:
            cards = [art.picture(c, Size(self.size - 1), canvas.look) for c in last.cards]
            for place, card in enumerate(reversed(cards), 1):
                canvas.paste(right + 1 - place * (card.width + 1), self.top + 1, card)
        else:
            row = canvas.worded(map(art.chip, last.cards))
            length = _length(row) + len(row) - 1
            chips(canvas, right - length, self.top + 1, length, row)

    def _score(self, seat: int, room: int) -> list[Span]:
        turn = None if self.taken else self.view.turn
        score = f"  {self.view.scores[seat]}"
        return [
            *name_tag(self.canvas, self.scene, seat, turn, room - MARKER - len(score)),
            (score, STRONG),
        ]

    def _share(self, seat: int) -> float:
        return self.view.scores[seat] / self.view.rules.target

    def _married(self, seat: int, room: int, rows: int) -> list[str]:
        """The fullest telling of a player's marriages that fits."""
        own = [one for one in self.view.marriages if one.seat == seat]
        each = [joined([one.suit, f"+{one.points}"], " ") for one in own]
        points = sum(one.points for one in own)
        lines = [self.canvas.say(_married(one)) for one in each]
        if len(lines) <= rows and all(width(line) <= room for line in lines):
            return lines
        # Translators: 18 cells.
        count = plural(
            "{count} marriage +{points}", "{count} marriages +{points}", len(own), points=points
        )
        # "1 marriage" would look like the key for one.
        short = count if len(own) > 1 else _married(f"+{points}")
        return [self.canvas.fitted(room, _married(joined(each)), short, f"+{points}")][:rows]

    def _near_player(self, seat: int) -> None:
        canvas, y, caption = self.canvas, self.area.bottom - 1, self.scene.captions[seat]
        usual = (canvas.width - _PANEL) // 2 - MARKER
        for_notes = canvas.width - usual - _PANEL - _NEAR_BAR
        married = self._married(seat, for_notes, 1)
        notes = canvas.say(in_a_row([caption, *married], ", "))
        rest = 2 + _NEAR_BAR + (2 + width(notes) if notes else 0)
        score = self._score(seat, canvas.width - 1 - rest)
        x = canvas.spans(min(usual, canvas.width - 1 - rest - _length(score)), y, *score)
        x = progress(canvas, x + 2, y, _NEAR_BAR, seat, self._share(seat))
        canvas.write(x + 2, y, notes, TEXT)

    def _far_player(self, seat: int) -> None:
        canvas, middle, is_right = self.canvas, self.canvas.width // 2, self._side(seat) == 1
        columns = self.right if is_right else self.left
        score = self._score(seat, len(columns))
        usual = middle + self.reach - _PANEL if is_right else middle - self.reach
        x = min(usual, columns.stop - max(_PANEL, _length(score)))
        y, room = self.top + art.SHAPES[self.size][1] + 1, columns.stop - x - MARKER
        canvas.spans(x, y, *score)
        x += MARKER
        progress(canvas, x, y + 1, _PANEL - 5, seat, self._share(seat))
        held, caption = self.view.hand_sizes[seat], self.scene.captions[seat]
        canvas.write(x, y + 2, canvas.fitted(room, caption or cards_held(held)), SOFT)
        y += 3
        if self.area.bottom - y >= 7:
            for place in range(held):
                canvas.paste(x + place, y, back((5, 3), canvas.look))
            y += 3
        for row, line in enumerate(self._married(seat, room, self.area.bottom - 1 - y), y):
            canvas.write(x, row, line, TEXT)

    def _trick(self) -> None:
        canvas, view, taken = self.canvas, self.view, self.taken
        leader, cards = (taken.leader, taken.cards) if taken else (view.leader, view.trick)
        across, height = art.SHAPES[self.size]
        for x, y in self.places:
            canvas.paste(x, y, empty_place((across, height), canvas.look))
        best = winning_card(cards, view.trumps) if cards else None
        for place, card in sorted(enumerate(cards), key=lambda played: played[1] == best):
            x, y = self.places[self._side(leader + place)]
            if taken and self.scene.stage:
                x, y = self._swept(x, y, taken.seat)
            elif card == best:
                # Translators: 9 cells.
                label = term("under a card in the trick", "winning")
                if taken:
                    # Translators: 9 cells.
                    label = term("under a card in the trick", "takes {points}", points=taken.points)
                canvas.centre(x + across // 2, y + height, (label, ACCENT))
            elif place == 0:
                # Translators: 7 cells. It was the first card played.
                label = term("under a card in the trick", "led")
                canvas.centre(x + across // 2, y + height, (label, SOFT))
            paper = Colour.PAPER_LIT if taken and card == best else Colour.PAPER
            canvas.paste(x, y, art.picture(card, self.size, canvas.look, paper))

    def _swept(self, x: int, y: int, taker: int) -> tuple[int, int]:
        """Where a card has got to, as the trick is gathered under the card that took it."""
        to_x, to_y = self.places[self._side(taker)]
        part = self.scene.stage / SWEEP_STAGES
        return round(x + (to_x - x) * part), round(y + (to_y - y) * part)


def _last(name: Sayable, points: int) -> Message:
    # Translators: the last trick, in 10 cells besides the name and the points.
    return term("who took it", "Last: {name} +{points}", name=name, points=points)


def _married(marriages: Sayable) -> Message:
    # Translators: 20 cells. Each marriage is a suit and its points, such as "cups +20".
    return term("under a player's name", "marriage: {marriages}", marriages=marriages)


def _length(spans: list[Span]) -> int:
    return sum(width(text) for text, _ in spans)
