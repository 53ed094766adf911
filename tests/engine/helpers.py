"""Ways to reach a position, through the public interface alone."""

import random
from collections import Counter
from itertools import islice, product

import pytest

from cardgames import IllegalMove, Match
from cardgames.engine.games import GAME_NAMES, game_named

RANKS_501 = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10"]
RANKS_500 = [*RANKS_501, "J", "Q", "K"]
PACKS = {
    "501": [rank + suit for suit in "DCSB" for rank in RANKS_501],
    "500": [rank + suit for suit in "SHDC" for rank in RANKS_500] + ["*"] * 3,
}
TABLES = [(game, players) for game in GAME_NAMES for players in game_named(game).player_counts]
ENDLESS = {"target": 10_000}
CHOICES = {
    "501": {"marriage": ["any-turn", "after-trick"], "finish": ["at-once", "end-of-deal"]},
    "500": {
        "draw": ["refill", "one"],
        "empty-stock": ["play-on", "end-round"],
        "pile": ["hidden", "open"],
        "add": ["own-meld", "all-melded"],
        "swap": ["owner", "swapper"],
    },
}


def house_rules(game):
    """Every combination of the rules that are not a number."""
    choices = {rule.key: rule.choices for rule in game_named(game).house_rules if rule.choices}
    return [dict(zip(choices, values, strict=True)) for values in product(*choices.values())]


def record(game, players, moves=(), rules=None):
    return {
        "format": 1,
        "game": game,
        "rules": rules or {},
        "players": [{"name": f"Player {seat + 1}"} for seat in range(players)],
        "moves": list(moves),
    }


def deal(game, parts, sizes):
    """A deal whose parts begin with the cards named, and are filled up in the pack's order."""
    named = [part.split() for part in parts]
    rest = (Counter(PACKS[game]) - Counter(card for part in named for card in part)).elements()
    filled = [
        [*part, *islice(rest, size - len(part))] for part, size in zip(named, sizes, strict=True)
    ]
    return "deal " + " / ".join(" ".join(part) for part in filled)


def play(match, moves):
    """Plays moves that are parted by commas, and returns the last one's events."""
    return [match.play(move) for move in moves.split(",")][-1]


def refusal(match, move):
    """The reason why a move is refused, having checked that nothing changed."""
    before = snapshot(match)
    with pytest.raises(IllegalMove) as caught:
        match.play(move)
    assert snapshot(match) == before
    return str(caught.value)


def snapshot(match):
    views = [match.view(seat) for seat in range(len(match.scores))]
    return match.to_record(), match.turn, match.scores, match.winner, views


def texts(values):
    return [str(value) for value in values]


def kinds(events):
    return [type(event).__name__ for event in events]


def wander(match, moves, seed=0):
    """Plays at random, and yields each move's events. Random 500 never ends, hence the bound."""
    rng = random.Random(seed)
    for _ in range(moves):
        if match.turn is None:
            return
        yield match.play(rng.choice(match.legal_moves()))


def after(moves, game, *, seed=0, **options):
    """A seeded match, so many random moves in."""
    match = Match(game, seed=seed, **options)
    list(wander(match, moves, seed))
    return match


def deals(match):
    return [move for move in match.to_record()["moves"] if move.startswith("deal")]
