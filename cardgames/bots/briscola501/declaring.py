"""Marriages and the change, which cost no turn and so come before any card."""

from collections.abc import Sequence

from cardgames.engine.briscola501.cards import SEVENS
from cardgames.engine.briscola501.moves import Change, Marriage
from cardgames.engine.briscola501.view import View
from cardgames.engine.game import Move


def declaration(view: View, moves: Sequence[Move] | None = None) -> Move | None:
    """Of these moves or of all: the richest marriage, else a change that gains a stronger card.

    A change for a weaker card is made only where the moves leave nothing else.
    """
    moves = view.legal_moves() if moves is None else moves
    marriages = [move for move in moves if isinstance(move, Marriage)]
    if marriages:
        return max(marriages, key=lambda marriage: marriage.suit == view.trumps)
    if Change() in moves and (view.face_up > SEVENS[view.trumps] or len(moves) == 1):
        return Change()
    return None


def is_poor_change(view: View, move: Move) -> bool:
    """Whether it gives the 7 for a weaker card."""
    return move == Change() and view.face_up < SEVENS[view.trumps]
