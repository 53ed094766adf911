"""The board of 501: a hand to play from, under the table."""

from itertools import groupby, pairwise

from cardgames.engine.briscola501.cards import Card
from cardgames.engine.briscola501.moves import Marriage, Play
from cardgames.engine.briscola501.view import View
from cardgames.engine.errors import IllegalMove
from cardgames.engine.game import Move
from cardgames.language import Sayable, joined, msg, term
from cardgames.presenters.briscola501.board import BriscolaPresenter
from cardgames.presenters.briscola501.letters import strongest_first
from cardgames.tui.boards import common
from cardgames.tui.boards.board import MESSAGE_ROWS, Board, Scene
from cardgames.tui.boards.briscola501 import art
from cardgames.tui.boards.briscola501.picture import Picture
from cardgames.tui.paint.canvas import Area, Canvas
from cardgames.tui.paint.cards import Size, back, lay_over, size_for, spread
from cardgames.tui.paint.chrome import ENTER, Key
from cardgames.tui.paint.ink import ACCENT, LIT, SOFT, TEXT, Colour
from cardgames.tui.paint.text import apart, width
from cardgames.words.briscola501 import words
from cardgames.words.guide import Option, Prompt
from cardgames.words.sentences import in_a_row

_PLAY = term("what a key does", "play")


class BriscolaBoard(Board[View]):
    """The table of 501 in the terminal. A letter plays its card."""

    presenter: BriscolaPresenter
    jump_word = term("what a key does", "trick")

    def keys(self, *, in_turn: bool) -> list[Key]:
        if not in_turn:
            return []
        presenter, playable = self.presenter, self.presenter.playable
        label = playable[0] if len(playable) == 1 else f"{playable[0]}-{playable[-1]}"
        keys = [Key(ENTER, _PLAY, "enter") if presenter.raised else Key(label, _PLAY)]
        if points := presenter.marriage_points:
            keys.append(Key("1", term("what a key does", "declare +{points}", points=points), "1"))
        if presenter.may_change:
            keys.append(Key("2", term("what a key does", "swap"), "2"))
        return keys

    def prompt(self) -> Prompt:
        duty, marriages = words.duty(self.view), self.presenter.marriages
        said, stands_alone = [duty.text], duty.stands_alone
        if marriages and self.presenter.may_change:
            said.append(msg("Press 1 for a marriage, or 2 to swap your 7."))
        elif len(marriages) == 1:
            said.append(msg("Press 1 for a marriage ({suit}).", suit=marriages[0].suit))
        elif marriages:
            said.append(msg("Press 1 for your marriages."))
        elif self.presenter.may_change:
            said.append(msg("Press 2 to swap your 7 for the face-up card."))
            stands_alone = True
        # The footer makes the offers too, so a long prompt can do without the last.
        shorter = joined(said[:-1], " ") if len(said) > 1 else None
        return Prompt(joined(said, " "), stands_alone, shorter)

    def press(self, key: str) -> list[Option]:
        presenter = self.presenter
        match key:
            case "left" | "right":
                presenter.raise_next(1 if key == "right" else -1)
            case "escape" | "backspace":
                presenter.raised = None
            case "1":
                return presenter.marry()
            case "2":
                return presenter.change()
            case "enter" if presenter.raised:
                return presenter.play(presenter.raised)
            case _ if len(key) == 1 and key.isalpha():
                return presenter.play(key.upper())
            case _:
                raise IllegalMove(
                    msg("Press a card's letter, or choose one with Left and Right, then Enter.")
                )
        return []

    def key_for(self, move: Move) -> Sayable:
        if isinstance(move, Play):
            return self.presenter.raised or ""
        return "1" if isinstance(move, Marriage) else "2"

    def paint(self, canvas: Canvas, body: Area, scene: Scene) -> int:
        size = size_for(canvas.width, canvas.height)
        rows = art.SHAPES[size][1] + (2 if size is Size.HUGE else 3)
        as_cards = scene.open_hands is not None and body.height >= 34
        if as_cards:
            rows, size = 18, Size.LARGE if body.height >= 39 else Size.MEDIUM
        elif size is Size.SMALL and scene.message_rows > MESSAGE_ROWS:
            # Words take the row of the suits' names, or all that open hands can spare.
            rows -= min(scene.message_rows - MESSAGE_ROWS, 1 if scene.open_hands is None else 3)
        hand = Area(0, body.bottom - rows, canvas.width, rows)
        table = Area(0, body.y, canvas.width, body.height - rows - scene.message_rows)
        Picture(canvas, table, size, self.view, scene).paint()
        if scene.open_hands is not None:
            hands = [sorted(map(Card, one), key=strongest_first) for one in scene.open_hands]
            small = (lambda card: art.picture(card, Size.SMALL, canvas.look)) if as_cards else None
            area = hand if as_cards else Area(0, hand.y + 1, hand.width, rows + 1)
            common.open_hands(canvas, area, scene, hands, art.chip, small)
        elif self.view.seat is None:
            area = Area(1, hand.y + 1, hand.width - 2, rows)
            common.face_down(
                canvas, area, back(art.SHAPES[size], canvas.look), self.view.hand_sizes[0]
            )
        else:
            self._paint_hand(canvas, hand, size, in_turn=scene.in_turn)
        return table.bottom

    def _paint_hand(self, canvas: Canvas, area: Area, size: Size, *, in_turn: bool) -> None:
        cards, (across, height) = list(self.presenter.cards.values()), art.SHAPES[size]
        breaks = [n for n in range(1, len(cards)) if cards[n].suit != cards[n - 1].suit]
        places = [1 + x for x in spread(len(cards), across, area.width - 1, breaks)]
        step = min((after - before for before, after in pairwise(places)), default=None)
        playable = self.presenter.playable if in_turn else []
        for n, (letter, card) in enumerate(self.presenter.cards.items()):
            x, is_raised = places[n], letter == self.presenter.raised
            paper = Colour.PAPER_DULL if in_turn and letter not in playable else Colour.PAPER
            face = art.picture(
                card, size, canvas.look, Colour.PAPER_LIT if is_raised else paper, step
            )
            overlaps = n > 0 and x - places[n - 1] <= across
            lay_over(canvas, x, area.y + 1 - is_raised, face, overlaps=overlaps)
            showing = min(across, places[n + 1] - x) if n + 1 < len(places) else across
            if letter in playable:
                label = (f"[{letter}]", LIT if is_raised else ACCENT)
            else:
                label = (letter.lower(), SOFT)
            canvas.centre(x + showing // 2, area.y + height + 1, label)
            canvas.button(x, area.y, across, height + 2, letter.lower())
        if area.height > height + 2:
            self._name_suits(canvas, area.bottom - 1, cards, places, across)

    def _name_suits(
        self, canvas: Canvas, y: int, cards: list[Card], places: list[int], across: int
    ) -> None:
        labels, starts = [], []
        for suit, group in groupby(range(len(cards)), key=lambda n: cards[n].suit):
            members = list(group)
            left, right = places[members[0]], places[members[-1]] + across
            is_trumps = suit == self.view.trumps
            if is_trumps:
                full: Sayable = term("under cards in the hand", "{suit} (trumps)", suit=suit)
                brief = term("under cards in the hand", "trumps")
            else:
                full = in_a_row([suit.term, art.italian_beside(suit.italian, canvas.look)], " · ")
                brief = suit.term
            text = canvas.fitted(right - left, full) or canvas.say(brief)
            labels.append((text, TEXT if is_trumps else SOFT))
            starts.append((left + right) // 2 - width(text) // 2)
        lengths = [width(text) + 1 for text, _ in labels]
        for x, label in zip(apart(starts, lengths, canvas.width + 1), labels, strict=True):
            canvas.spans(x, y, label)
