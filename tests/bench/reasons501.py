"""Is the reason that a hint gives in 501 the real one?

    python -m tests.bench.reasons501 [--positions N] [--seed N] [--show]

It reads the English of a hint as a claim about two cards, and has the expert's search play both
out again, on other guesses and many more. It then does its own accounts from the cards played,
and shares no code with the coach's. A claim holds as follows.

- "As good": the two differ by less than one point, or one chance in a hundred.
- A cause: the hinted card is better, and the part named is the largest in its favour, or is so
  large that without it the card would not be better.
- "Rates lower", with no cause: the hinted card is better.
- The match: the hinted card wins it more often, and in this deal where the hint says so.

What a card does in the trick, which is said where another is as good, is left to the tests.
A hint counts as right only if all of its claims hold. Marriages, changes, forced cards and certain
endings are left out, since no search decides them.
"""

import argparse
import random
import re
from collections import Counter

import numpy as np

import cardgames
from cardgames.bots.briscola501.endings import MatchOutcome, outlook
from cardgames.bots.briscola501.expert import endgame
from cardgames.bots.briscola501.expert.batch import NOBODY, POINTS, Batch
from cardgames.bots.briscola501.expert.guessing import guess
from cardgames.bots.briscola501.expert.lookahead import try_cards
from cardgames.bots.briscola501.expert.worth import points, worth
from cardgames.engine.briscola501.cards import PACK
from cardgames.engine.briscola501.moves import Play

GUESSES, SPLITS = 5000, 8000
AS_GOOD = 1.0

CARDS = {card.name: card for card in PACK}
CARD = "|".join(CARDS)
CLAIMS = {  # A group in a pattern catches the seat's own card, whose points are at stake.
    " is as good as ": "as good",
    "better chance of winning the match": "match",
    "win the match in this deal": "wins now",
    "more likely to stop them": "loses now",
    f"({CARD}) is (?:more|less) likely to score": "own",
    f"({CARD}) (?:cannot win this trick|could be trumped)": "own",
    f"({CARD}) for now": "own",
    "card that you keep": "kept",
    "points in this trick": "this trick",
    "points with your trumps": "trumps",
    "points in later tricks": "plain suits",
    "your marriage|have a better chance to declare": "marriage",
    "less chance to declare": "their marriages",
    "higher score should": "rival",
}
NO_CAUSE = re.compile(
    "computer rates|^(?!This trick goes).*gives you a better chance|should gain you nothing"
)


class Diary(Batch):
    """Keeps every card played, with its player, and whether the match was still on."""

    def play(self, cards):
        self.diary[self.played] = cards, self.turn, self.winner == NOBODY
        super().play(cards)


def played_out(view, cards, rng):
    """For each of two cards, the mean of everything that a hint may speak of."""
    belief = guess(view, rng, SPLITS)
    batch = belief.batch
    batch.__class__, batch.diary = Diary, np.zeros((39, 3, len(batch)), np.int8)
    for number, (seat, card, _) in enumerate(view.plays()):
        batch.diary[number] = [[card], [seat], [1]]
    if len(view.hand) <= endgame.LAST_TRICKS:
        ends, firsts, chances, _ = endgame.solve(view, belief, cards)
    else:
        ends = try_cards(belief.sample(GUESSES, rng)[0], cards)
        firsts, chances = np.repeat([0, 1], GUESSES), 1 / GUESSES
    figures = {
        "worth": worth(view, ends.scores),
        "wins now": 100 * (ends.winner == view.seat),
        "loses now": -100 * ((ends.winner != view.seat) & (ends.winner != NOBODY)),
    }

    def difference(values):
        better, worse = np.bincount(firsts, chances * values)
        return better - worse

    parts = {name: difference(values) for name, values in accounts(view, ends).items()}
    return {name: difference(values) for name, values in figures.items()}, parts


def accounts(view, ends):
    parts, in_tricks = Counter(), np.zeros((3, len(ends)))
    for number in range(len(view.tricks), 13):
        cards, seats, live = ends.diary[3 * number : 3 * number + 3].transpose(1, 0, 2)
        trumps = cards // 10 == view.trumps
        power = cards % 10 + 10 * (cards // 10 == cards[0] // 10) + 100 * trumps
        taker = np.take_along_axis(seats, power.argmax(axis=0)[None], 0)[0]
        stakes = POINTS[cards] * live[2]
        in_tricks += (taker == np.arange(3)[:, None]) * stakes.sum(axis=0)
        stakes = stakes * (taker == view.seat)
        for card in view.hand:
            parts[card] += (stakes * (cards == card)).sum(axis=0)
        caught = (stakes * ~np.isin(cards, view.hand)).sum(axis=0)
        if number == len(view.tricks):
            parts["this trick"] += caught
        else:
            parts["trumps"] += caught * trumps.any(axis=0)
            parts["plain suits"] += caught * ~trumps.any(axis=0)
    marriages = ends.scores - np.array(view.scores)[:, None] - in_tricks
    parts["marriage"] = marriages[view.seat] * 2 / 3
    parts["their marriages"] = -np.delete(marriages, view.seat, axis=0).sum(axis=0) / 3
    parts["rival"] = points(view, ends.scores) - sum(parts.values())
    return parts


def claims(text, other):
    """A sentence that names an idea claims nothing of the points. The one beside it must."""
    found = [(claim, m) for pattern, claim in CLAIMS.items() if (m := re.search(pattern, text))]
    if "computer rates" in text:
        found = [("match", None)]
    for claim, match in found or [("unread", None)]:
        yield CARDS[match[1]] if claim == "own" else other if claim == "kept" else claim


def holds(claim, figures, parts):
    if claim == "as good":
        return abs(figures["worth"]) < AS_GOOD
    if figures["worth"] <= 0 or claim == "unread":
        return False
    if claim == "match":
        return True
    if claim in figures:
        return figures[claim] >= figures["worth"] / 2
    return parts[claim] > 0 and parts[claim] >= min(max(parts.values()), sum(parts.values()))


def checked(view, seed):
    """The hint, and for each claim whether it holds and whether it names the largest part."""
    advice, rng = cardgames.hint(view, seed=seed), np.random.default_rng(seed)
    results, other = [], advice.options[1]
    assert advice.as_good or other.reason == advice.reason
    figures, parts = played_out(view, [advice.move.card, other.move.card], rng)
    for claim in claims(other.reason, other.move.card):
        largest = parts[claim] == max(parts.values()) if claim in parts else None
        results.append((claim, holds(claim, figures, parts), largest))
    return advice, results


def positions(seed):
    """A few from each match of `normal` players, under each way of declaring marriages."""
    rng, player = random.Random(seed), cardgames.bot("501", "normal", seed=seed)
    while True:
        rules = {"marriage": rng.choice(["any-turn", "any-turn", "after-trick"])}
        match = cardgames.Match("501", rules=rules, seed=rng.getrandbits(32))
        while match.turn is not None:
            view = match.view(match.turn)
            moves = view.legal_moves()
            cards_only = len(moves) > 1 and all(isinstance(move, Play) for move in moves)
            drawn = rng.random() < 0.05 and cards_only
            if drawn and all(outlook(view, move) == MatchOutcome.OPEN for move in moves):
                yield view
            match.play(player(view))


def main(positions_wanted, seed, show):
    right, tally = 0, Counter()
    for _, view in zip(range(positions_wanted), positions(seed), strict=False):
        advice, results = checked(view, seed)
        right += (true := all(held for _, held, _ in results))
        tally["seen", advice.as_good, not NO_CAUSE.search(advice.reason)] += 1
        for claim, held, largest in results:
            kind = "cause" if largest is not None else "as good" if claim == "as good" else "match"
            tally.update(
                {kind: 1, (kind, "held"): int(held), (kind, "largest"): int(bool(largest))}
            )
        if show:
            print(
                "+" if true else "-",
                view.trumps,
                view.trick,
                view.hand,
                advice.move,
                advice.options[1].move,
                advice.as_good,
            )
            print("   ", advice.reason)
    print(f"{right} of {positions_wanted} hints were right in all that they claimed")
    for kind in ("cause", "as good", "match"):
        print(f"{kind}: {tally[kind, 'held']} of {tally[kind]} claims held")
    print(f"{tally['cause', 'largest']} of the causes were the very largest part")
    for as_good, name in enumerate(["with a clear best card", "with a tie"]):
        seen, unseen = tally["seen", as_good, True], tally["seen", as_good, False]
        print(f"{seen} of {seen + unseen} hints {name} gave a cause that the player can see")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--positions", type=int, default=100)
    parser.add_argument("--seed", type=int, default=2027)
    parser.add_argument("--show", action="store_true", help="print each hint")
    asked = parser.parse_args()
    main(asked.positions, asked.seed, asked.show)
