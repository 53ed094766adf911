"""High card in plain mode, where moves are typed in notation."""

from cardgames.engine.highcard.game import View

from cardgames.language import Sayable, joined, msg
from cardgames.plain.board import PlainBoard
from cardgames.words.names import Names


class HighBoard(PlainBoard[View]):
    help = (msg("A move is like play 7."),)

    def describe(self, names: Names, *, whole: bool) -> list[Sayable]:
        return [msg("Your hand: {cards}.", cards=joined(map(str, self.view.hand)))]
