"""Positions that several tests and the screenshots start from."""

import json
from pathlib import Path

from cardgames import Match
from cardgames.engine.rummy500.cards import PACK
from tests.support.app import new_match, played_until

HAND_WITH_MARRIAGES = (
    "deal AD 2D 3D 4D 5D 6D 7D 8D 9D 10D 7S 9S 2C / AS 2S 3S 4S 5S 6S 8S AC 4C 2B 4B 5B 6B"
    " / 3C 5C 6C 7C 8C 9C 10C AB 3B 7B 8B 9B 10B / 10S"
)


def from_moves(game, moves, **options):
    record = new_match(game, **options).to_record()
    return Match.from_record(record | {"moves": moves})


def with_marriages(**options):
    """A is the Ace of coins, C and D their King and Knight, and M the 7 of trumps."""
    return from_moves("501", [HAND_WITH_MARRIAGES], **options)


def three_marriages(**options):
    """Your lead, with three marriages declared. You may declare a fourth, or change the 7."""
    deal = (
        "deal AD 2D 3D 4D 9D 10D 9C 10C 9B 10B 7S 9S 10S / 5D 6D 2S 3S 4S 5S 6S AC 4C 2B 4B 5B 6B"
        " / 7D 8D 2C 3C 5C 6C 7C 8C 8S AB 3B 7B 8B / AS"
    )
    return from_moves("501", [deal, "marriage D", "marriage C", "marriage S"], **options)


def against_three_marriages(**options):
    """The second player must follow suit, after the first has married and swapped the 7."""
    match = three_marriages(**options)
    for move in ("change", "play AD"):
        match.play(move)
    return match


def marriage_thrown_away():
    """A short match that is over. A marriage would have won it at the first move."""
    match = with_marriages(target=15)
    match.play("play 10D")
    return played_until(match, lambda match: match.winner is not None)


def rummy(hands, stock="", moves=(), **options):
    """The given hands, the dealer's last, and a stock that starts with the given cards."""
    rest = [str(card) for card in PACK]
    for card in " ".join([*hands, stock]).split():
        rest.remove(card)
    deal = f"deal {' / '.join(hands)} / {stock} {' '.join(rest)}"
    return from_moves("500", [deal, *moves], players=len(hands), **options)


def with_a_swap(**options):
    """Your turn, with a meld laid, the Queen in hand, and a 7 that fits three ways."""
    yours = ["discard 9D", "draw", "meld 4H 5H 6H", "discard 2C"]
    return rummy(
        ["4H 5H 6H 7H QS *", "7S 7C * KD 2D 9C 9D"],
        "2C 3D 8H JC 5S 10D 4C 6S AH",
        [*yours, "draw", "meld 7S 7C *=7", "discard 3D", "draw"],
        **options,
    )


def mid_501(**options):
    def stop(match):
        view = match.view(0)
        return match.turn == 0 and view.deal == 3 and len(view.trick) == 2 and view.tricks

    return played_until(new_match("501", seed=3, **options), stop)


def mid_500(players=4, **rules):
    def stop(match):
        view = match.view(0)
        return match.turn == 0 and view.deal > 1 and len(view.melds) > 3 and view.phase == "draw"

    return played_until(new_match("500", players=players, seed=3, **rules), stop)


def crowded(**rules):
    """Six players and sixteen melds, in the middle of your turn."""
    moves = json.loads(Path(__file__).with_name("sixteen_melds.json").read_text())
    return from_moves("500", moves, players=6, **rules)


def crowded_and_fined(**options):
    """The same a turn later, with an empty stock, and every other player fined."""
    match = crowded(**options)
    for move in ("discard 10C", *("take", "discard 10C") * 5):
        match.play(move)
    return match


def six_in_a_second_round(**options):
    """Your turn, with a round on the score sheet."""
    match = new_match("500", players=6, seed=3, **options)
    return played_until(match, lambda match: match.turn == 0 and match.view(0).deal > 1)


def huge_pile(**rules):
    """Your turn, with a pile of forty cards to take."""
    match = new_match("500", players=2, seed=2, **rules)
    while not (len(match.view(0).pile) > 40 and match.turn == 0):
        moves = match.legal_moves()
        match.play("draw" if match.view(0).phase == "draw" else moves[-1])
    return match


def about_to_be_caught(**options):
    """Your turn, with the Queen in hand. After your discard, the other player goes out."""
    return rummy(
        ["QS 2H 5D 8C JH KD", "2C 3C 4C 5C 6C 7C 9D"], "4H 10S", ["discard 9D", "draw"], **options
    )


def about_to_win(**options):
    """Your turn, with one card left. Discarding it wins a short match."""
    moves = ["discard 9D", "draw", "meld 2C 3C 4C 5C 6C 7C"]
    hands = ["2C 3C 4C 5C 6C 7C", "QS 2H 5D 9C JH KD 9D"]
    return rummy(hands, "8C 4H 10S", moves, target=20, **options)


def caught_with_the_queen():
    match = about_to_be_caught()
    for move in ("discard 4H", "draw", "meld 2C 3C 4C 5C 6C 7C", "discard 10S"):
        match.play(move)
    return match
