"""How many points a player of 501 gives away in the last four tricks.

    python -m tests.bench.endgame501 [BOT] [--deals N] [--seed N]

Deals are played by `normal`. At each choice of card in the last four tricks, every split of the
unseen cards that agrees with the view is played out through the engine, in every way. All three
players then see the cards, and each picks by chance among those that score most for itself.
A card's loss is how far its mean over the splits falls below the best card's.
"""

import argparse
from itertools import combinations
from statistics import fmean, stdev

from cardgames import Match, bot
from cardgames.bots.arena.entrants import entrant
from cardgames.bots.briscola501.declaring import declaration
from cardgames.engine.briscola501 import rules
from cardgames.engine.briscola501.moves import Play
from cardgames.engine.briscola501.state import State
from cardgames.engine.briscola501.view import view_of

LAST_TRICKS = 4


def possible_states(view):
    """Every position that would give this view, judged by the suits and cards shown."""
    after, before = (view.seat + 1) % 3, (view.seat + 2) % 3
    public = {name: getattr(view, name) for name in State._fields if name != "hands"}
    unseen = view.unseen()
    shown = {seat: (set(view.known(seat)), view.voids(seat)) for seat in (after, before)}
    for some in combinations(unseen, view.hand_sizes[after]):
        hands = {view.seat: view.hand, after: some}
        hands[before] = tuple(card for card in unseen if card not in some)
        if all(
            known <= set(hands[seat]) and not any(card.suit in voids for card in hands[seat])
            for seat, (known, voids) in shown.items()
        ):
            yield State(hands=tuple(hands[seat] for seat in range(3)), **public)


def values(view):
    """The seat's mean total at the end of the deal, after each card."""

    def totals(state):
        if state.turn is None:
            return state.scores
        moves = rules.legal_moves(state)
        if not isinstance(moves[0], Play):
            declaring = declaration(view_of(state, state.turn))
            moves = [declaring] if declaring else [m for m in moves if isinstance(m, Play)]
        ends = [totals(rules.play(state, move)[0]) for move in moves]
        if len(ends) == 1:
            return ends[0]
        most = max(end[state.turn] for end in ends)
        best = [end for end in ends if end[state.turn] > most - 1e-9]
        return tuple(sum(column) / len(best) for column in zip(*best, strict=True))

    states = list(possible_states(view))
    return {
        move: fmean(totals(rules.play(state, move)[0])[view.seat] for state in states)
        for move in view.legal_moves()
        if isinstance(move, Play)
    }


def choices(deals, seed):
    player = bot("501", "normal", seed=seed)
    for number in range(deals):
        match = Match("501", seed=seed * 1_000_000 + number)
        while (view := match.view(match.turn)).deal == 1:
            cards = [move for move in view.legal_moves() if isinstance(move, Play)]
            if len(view.hand) <= LAST_TRICKS and len(cards) > 1 and not declaration(view):
                yield view
            match.play(player(view))


def losses(player, views):
    for view in views:
        found = values(view)
        yield max(found.values()) - found[player(view)]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("bot", nargs="?", default="expert")
    parser.add_argument("--deals", type=int, default=25)
    parser.add_argument("--seed", type=int, default=2028)
    asked = parser.parse_args()
    lost = list(losses(entrant("501", asked.bot, asked.seed), choices(asked.deals, asked.seed)))
    error = stdev(lost) / len(lost) ** 0.5
    print(f"{len(lost)} decisions: {fmean(lost):.3f} +/- {error:.3f} points lost in each")
