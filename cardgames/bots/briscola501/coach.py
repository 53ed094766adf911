"""Hints and second opinions, from what the seat could know."""

import random

from cardgames.bots.advice import Hint, Verdict
from cardgames.bots.briscola501 import expert
from cardgames.bots.briscola501.declaring import declaration
from cardgames.engine.briscola501.moves import Marriage, Play
from cardgames.engine.briscola501.rules import marriage_points
from cardgames.engine.briscola501.view import View
from cardgames.engine.game import Move


def hint(view: View, rng: random.Random) -> Hint:
    return Hint(expert.choose(view, rng), "It looks best, given the cards seen so far.")


def judge(view: View, played: Move, rng: random.Random) -> Verdict | None:
    move = declaration(view)
    if isinstance(move, Marriage) and isinstance(played, Play):
        points = marriage_points(move.suit, view.trumps)
        return Verdict(move, points, 0.0, f"The marriage was worth {points} points.")
    return None
