"""Marriages and the change, which cost no turn and so come before any card."""

from cardgames.engine.briscola501.cards import SEVENS
from cardgames.engine.briscola501.moves import Change, Marriage
from cardgames.engine.briscola501.view import View
from cardgames.engine.game import Move


def declaration(view: View) -> Move | None:
    """The richest marriage on offer, else a change that gains a stronger card."""
    moves = view.legal_moves()
    marriages = [move for move in moves if isinstance(move, Marriage)]
    if marriages:
        return max(marriages, key=lambda marriage: marriage.suit == view.trumps)
    if Change() in moves and view.face_up > SEVENS[view.trumps]:
        return Change()
    return None
