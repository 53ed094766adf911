"""The board of 501: a hand to play from, under the table."""

from collections.abc import Sequence
from itertools import groupby, pairwise

from cardgames.engine.briscola501.cards import COUPLES, Card
from cardgames.engine.briscola501.events import Married, TrickTaken
from cardgames.engine.briscola501.moves import Change, Marriage, Play
from cardgames.engine.briscola501.rules import marriage_points
from cardgames.engine.briscola501.view import View
from cardgames.engine.errors import IllegalMove
from cardgames.engine.events import Event
from cardgames.engine.game import Move
from cardgames.language import Sayable, all_of, joined, msg, term
from cardgames.presenters.briscola501.letters import lettered, strongest_first
from cardgames.tui.boards import common
from cardgames.tui.boards.board import (
    BANNER_BEATS,
    MESSAGE_ROWS,
    Banner,
    Board,
    Moment,
    Scene,
    with_key,
)
from cardgames.tui.boards.briscola501 import art
from cardgames.tui.boards.briscola501.picture import SWEEP_STAGES, Picture
from cardgames.tui.paint.canvas import Area, Canvas
from cardgames.tui.paint.cards import Size, back, lay_over, size_for, spread
from cardgames.tui.paint.chrome import ENTER, Key
from cardgames.tui.paint.ink import ACCENT, LIT, SOFT, TEXT, Colour
from cardgames.tui.paint.text import apart, width
from cardgames.words.briscola501 import words
from cardgames.words.guide import Option, Prompt
from cardgames.words.names import Names
from cardgames.words.sentences import in_a_row, no_such_letter

_PLAY = term("what a key does", "play")
_TRICK_BEATS = (1.8, *(0.12,) * SWEEP_STAGES)


class BriscolaBoard(Board[View]):
    jump_word = term("what a key does", "trick")

    def follow(self, view: View) -> None:
        self.view = view
        self._cards = lettered(view)
        self._legal = view.legal_moves()
        self._cursor: str | None = None
        self._is_suggested = False

    def keys(self, *, in_turn: bool) -> list[Key]:
        if not in_turn:
            return []
        playable = self._playable()
        label = playable[0] if len(playable) == 1 else f"{playable[0]}-{playable[-1]}"
        keys = [Key(label, _PLAY)]
        if self._cursor:
            keys = [Key(ENTER, _PLAY, "enter")]
        if marriages := words.marriages(self.view):
            points = sum(marriage_points(one.suit, self.view.trumps) for one in marriages)
            keys.append(Key("1", term("what a key does", "marriage +{points}", points=points), "1"))
        if Change() in self._legal:
            keys.append(Key("2", term("what a key does", "change"), "2"))
        return keys

    def prompt(self) -> Prompt:
        duty, marriages = words.duty(self.view), words.marriages(self.view)
        said, stands_alone = [duty.text], duty.stands_alone
        if len(marriages) == 1:
            # Translators: 30 cells.
            said.append(msg("Press 1 to marry {suit}.", suit=marriages[0].suit))
        elif marriages:
            # Translators: 30 cells.
            said.append(msg("Press 1 for your marriages."))
        if Change() in self._legal and marriages:
            said.append(msg("2 changes, if you like."))
        elif Change() in self._legal:
            said.append(msg("You may change the 7: press 2."))
            stands_alone = True
        # The footer makes the offers too, so a long prompt can do without the last.
        shorter = joined(said[:-1], " ") if len(said) > 1 else None
        return Prompt(joined(said, " "), stands_alone, shorter)

    def browse(self, key: str) -> bool:
        return False

    def press(self, key: str) -> list[Option]:
        if key in ("left", "right"):
            self._move_cursor(1 if key == "right" else -1)
            return []
        if key in ("escape", "backspace"):
            self._cursor = None
            return []
        if key == "1":
            return [_choice(*words.marriages_to_try(self.view))]
        if key == "2":
            return [_choice(Change())]
        letter = self._cursor if key == "enter" else key.upper()
        if letter in self._cards:
            return [_choice(Play(self._cards[letter]))]
        if len(key) == 1 and key.isalpha():
            raise IllegalMove(no_such_letter(key.upper()))
        raise IllegalMove(
            msg("Press a card's letter, or choose one with Left and Right, then Enter.")
        )

    def label(self, move: Move) -> Sayable:
        return words.WORDS.move(move)

    def in_mind(self) -> Move | None:
        return Play(self._cards[self._cursor]) if self._cursor and not self._is_suggested else None

    def suggest(self, move: Move) -> Sayable:
        self._is_suggested = True
        key = "1" if isinstance(move, Marriage) else "2"
        if isinstance(move, Play):
            key = self._cursor = next(k for k, card in self._cards.items() if card == move.card)
        return with_key(self.label(move), key)

    def needs_confirming(self, choice: Option) -> bool:
        return isinstance(choice.moves[0], Play)

    def tell(self, events: Sequence[Event], names: Names) -> Sayable:
        told = [sentence for event in events if (sentence := words.WORDS.event(event, names))]
        return told[-1] if told else ""

    def moment(self, events: Sequence[Event], names: Names) -> Moment | None:
        for event in events:
            match event:
                case TrickTaken():
                    return Moment(_TRICK_BEATS)
                case Married():
                    return Moment(BANNER_BEATS, _wedding(event, names))
        return None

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
        cards, (across, height) = list(self._cards.values()), art.SHAPES[size]
        breaks = [n for n in range(1, len(cards)) if cards[n].suit != cards[n - 1].suit]
        places = [1 + x for x in spread(len(cards), across, area.width - 1, breaks)]
        step = min((after - before for before, after in pairwise(places)), default=None)
        playable = self._playable() if in_turn else []
        for n, (letter, card) in enumerate(self._cards.items()):
            x, is_raised = places[n], letter == self._cursor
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

    def _playable(self) -> list[str]:
        cards = {move.card for move in self._legal if isinstance(move, Play)}
        return [letter for letter, card in self._cards.items() if card in cards]

    def _move_cursor(self, by: int) -> None:
        playable, self._is_suggested = self._playable(), False
        if self._cursor in playable:
            self._cursor = playable[(playable.index(self._cursor) + by) % len(playable)]
        else:
            self._cursor = playable[0 if by > 0 else -1]


def _choice(*moves: Move) -> Option:
    return Option(moves, all_of(map(words.WORDS.move, moves)))


def _wedding(married: Married, names: Names) -> Banner:
    return Banner(
        msg(
            "{name}: a marriage of {suit}! +{points}",
            name=names.label(married.seat),
            suit=married.suit,
            points=married.points,
        ),
        lambda size, look: [art.picture(card, size, look) for card in COUPLES[married.suit]],
    )
