"""The board of 500: what each key does, and what the footer and the prompt say of it."""

from cardgames.engine.errors import IllegalMove
from cardgames.engine.game import Move
from cardgames.engine.rummy500.cards import FACES
from cardgames.engine.rummy500.moves import Discard, Draw, Take
from cardgames.engine.rummy500.state import PILE_PENALTY, Phase
from cardgames.engine.rummy500.view import View
from cardgames.language import Message, Sayable, msg, term
from cardgames.presenters.rummy500.board import RummyPresenter
from cardgames.presenters.rummy500.letters import PAGE, letter_of
from cardgames.tui.boards.board import Board, Scene
from cardgames.tui.boards.rummy500 import art
from cardgames.tui.boards.rummy500.hand import HandPicture
from cardgames.tui.boards.rummy500.layout import paint_table
from cardgames.tui.paint.canvas import Area, Canvas
from cardgames.tui.paint.chrome import ENTER, SPACE, Key
from cardgames.words.guide import Option, Prompt
from cardgames.words.rummy500 import words
from cardgames.words.sentences import in_a_row


class RummyBoard(Board[View]):
    """The table of 500 in the terminal. Letters pick cards, and Enter and Space use them."""

    presenter: RummyPresenter
    jump_word = term("what a key does", "turn")

    def __init__(self, presenter: RummyPresenter) -> None:
        super().__init__(presenter)
        presenter.spelling = art.in_signs

    def paint(self, canvas: Canvas, body: Area, scene: Scene) -> int:
        hand = HandPicture(self.presenter, in_turn=scene.in_turn)
        return paint_table(canvas, body, self.view, scene, hand)

    def keys(self, *, in_turn: bool) -> list[Key]:
        if self.view.seat is None:
            return []
        presenter, keys = self.presenter, []
        if in_turn and self.view.phase is Phase.DRAW:
            keys += [
                Key(SPACE, words.drawing_label(self.view), "space"),
                Key("3", term("what a key does", "take pile"), "3"),
            ]
        elif in_turn:
            letters = sorted(map(letter_of, filter(presenter.is_on_page, presenter.hand.slots)))
            span = letters[0] if len(letters) == 1 else f"{letters[0]}-{letters[-1]}"
            keys.append(Key(span, term("what a key does", "pick")))
            if presenter.ways:
                keys.append(Key(ENTER, term("what a key does", "lay"), "enter"))
            if len(presenter.picked) == 1:
                keys.append(Key(SPACE, term("what a key does", "discard"), "space"))
        if page := presenter.page_in_words:
            keys.append(Key(", .", page, "."))
        return [*keys, Key("4", term("what a key does", "sort"), "4")]

    def prompt(self) -> Prompt:
        faces, ways = [FACES[card] for card in self.presenter.picked_cards], self.presenter.ways
        if not faces or self.view.phase is Phase.DRAW:
            return words.duty(self.view)
        discard = self._discarding(art.in_signs(faces)) if len(faces) == 1 else ""
        if not ways:
            nothing = msg("{cards}: nothing to lay yet.", cards=art.in_signs(faces))
            return Prompt(discard or nothing, stands_alone=True)
        if len(ways) == 1:
            lay = msg("Enter: {move}.", move=ways[0].label)
        else:
            lay = msg("Enter: choose how to lay.")
        shorter = in_a_row([msg("Enter: lay."), discard], "  ")
        return Prompt(in_a_row([lay, discard], "  "), stands_alone=True, shorter=shorter)

    def _discarding(self, card: str) -> Message:
        if self.view.must_meld:
            return msg(
                "Space: discard {card}, and lose {points} points.", card=card, points=PILE_PENALTY
            )
        return msg("Space: discard {card}.", card=card)

    def browse(self, key: str) -> bool:
        if self.view.seat is None:
            return False
        if key == "4":
            self.presenter.sort()
        elif key in (",", ".") and self.presenter.page_in_words:
            self.presenter.turn_page(1 if key == "." else -1)
        else:
            return False
        return True

    def press(self, key: str) -> list[Option]:
        presenter = self.presenter
        match key:
            case "enter":
                return presenter.lay()
            case "space" if self.view.phase is Phase.DRAW:
                return [presenter.option(Draw())]
            case "space":
                return presenter.discard(
                    msg("To discard, pick exactly one card by its letter, then press Space.")
                )
            case "3":
                return [presenter.option(Take())]
            case "left" | "right":
                presenter.move_cursor(1 if key == "right" else -1)
            case "up" | "down" if presenter.cursor is not None:
                presenter.toggle(presenter.cursor)
            case "escape":
                presenter.pick([])
            case "backspace":
                presenter.pick(presenter.picked[:-1])
            case _:
                presenter.toggle(self._slot_for(key))
        return []

    def key_for(self, move: Move) -> Sayable:
        if isinstance(move, Take):
            return "3"
        return SPACE if isinstance(move, Draw | Discard) else ENTER

    def _slot_for(self, key: str) -> int:
        if key.startswith("slot "):
            return int(key.removeprefix("slot "))
        if len(key) == 1 and "a" <= key <= "z":
            return self.presenter.page * PAGE + ord(key) - ord("a")
        raise IllegalMove(msg("Letters pick cards, Enter lays them, and Space draws or discards."))
