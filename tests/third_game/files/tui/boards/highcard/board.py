"""The cards played, and under them a hand of two: A and B."""

from cardgames.engine.highcard.game import View
from cardgames.tui.boards.highcard.art import picture

from cardgames.engine.game import Move
from cardgames.language import Sayable, msg
from cardgames.tui.boards.board import MESSAGE_ROWS, Board, Scene
from cardgames.tui.paint.canvas import Area, Canvas
from cardgames.tui.paint.cards import Size
from cardgames.tui.paint.chrome import Key
from cardgames.words.guide import Option, Prompt


class HighBoard(Board[View]):
    def paint(self, canvas: Canvas, body: Area, scene: Scene) -> int:
        for y, cards in ((body.y + 1, self.view.played), (body.y + 7, self.view.hand)):
            for place, card in enumerate(cards):
                canvas.paste(2 + 8 * place, y, picture(card, Size.SMALL, canvas.look))
        return body.bottom - MESSAGE_ROWS

    def keys(self, *, in_turn: bool) -> list[Key]:
        return [Key("A-B", msg("play"))] if in_turn else []

    def prompt(self) -> Prompt:
        return Prompt(msg("Play a card."))

    def press(self, key: str) -> list[Option]:
        lettered = zip("ab", self.view.legal_moves(), strict=False)
        return [self.presenter.option(move) for letter, move in lettered if letter == key]

    def key_for(self, move: Move) -> Sayable:
        return "A" if move == self.view.legal_moves()[0] else "B"
