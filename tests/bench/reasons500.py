"""Is the reason in a hint of 500 the real one?

    python -m tests.bench.reasons500 --positions 400 --seed 1

It reads only what `cardgames.hint` says, and uses none of the code that picks a reason. It lists
every fact that might part the best move from the runner-up, changes the game so that the fact no
longer holds, and asks the expert's search for the gap again. Mostly that means exchanging a card
for others that are like it in every other way. Points laid and penalties are plain arithmetic.

The first sentence is real if its fact accounts for half of the gap, or for more than any other.
A hint with no such fact counts as a miss. Moves that are called as good are counted apart.
To show that the test can be failed, it is also put to the true facts that were not stated.
"""

import argparse
import random
import re
from collections import Counter
from statistics import fmean

import cardgames
from cardgames.bots import chance
from cardgames.bots.rummy500 import endings, normal
from cardgames.bots.rummy500.card_sense import (
    Lay,
    cards_of,
    completes_meld,
    partners,
    wanted_on_table,
)
from cardgames.bots.rummy500.expert import expert
from cardgames.bots.rummy500.expert.plans import (
    best_plans,
    outlooks_of_drawing,
    plan_of,
    ranked_plans,
)
from cardgames.bots.rummy500.expert.stakes import Stakes
from cardgames.bots.rummy500.worlds import after, imagine, view_after
from cardgames.engine.cards import without
from cardgames.engine.rummy500.cards import EVIL_QUEEN, JOKER, PACK
from cardgames.engine.rummy500.legal import threes
from cardgames.engine.rummy500.melds import Kind
from cardgames.engine.rummy500.moves import Discard, Draw, Take
from cardgames.engine.rummy500.state import Phase
from cardgames.engine.rummy500.view import view_of

CARDS = {card.name: card for card in PACK}
CARD = r"(\w+ of (?:spades|hearts|diamonds|clubs)|joker)"
STAND_INS, WORLDS, AS_GOOD = 5, 16, 2

# The fact that each sentence states. One that names a card is a fact about the first card named.
FACTS = {
    "No card stands out|no longer draw|only add to the cards": "nothing",
    "little difference|about as good": "nothing",
    "Left in your hand, .* would lose|Drawing gives you \\d+ new cards?\\.": "nothing",
    "wins you the match": "wins",
    "keeps you in the match|lose you the match": "loses",
    "Ending the round now|go out|would end the round": "ending",
    "scores at least as much": "match",
    "<card>: it can be added": "fits",
    "<card>: you can add it to a run": "near a run",
    "<card>: it goes with your": "partners",
    "goes with no other card": "alone",
    "<card> is a riskier discard: the next": "feeds",
    "<card>: (?:with the pile|it goes with a card in the pile)": "piled",
    "<card> is a riskier discard: an opponent picked": "picked up",
    "you get the <card> back": "comes back",
    "may not want the <card>": "thrown",
    "has a card that goes with the <card>": "piled",
    "<card> goes with your .* not lost": "partners",
    "<card> is harder to use": "picked up",
    "<card>: it is more likely": "live",
    "picks up the <card>, it is worth|<card> is a riskier discard: an opponent could": "value",
    "Left in your hand, the <card>|ends with the <card>|would get the <card>": "value",
    "Keep the joker|gain a joker|keep a joker|lay a joker yet|use up a joker": "joker",
    "[Ll]ay a new meld|gives you no meld": "penalty",
    r"to your score|scores 50 points|leaves you \d+ points more|your own joker": "points",
    "leaves your opponents": "rivals' points",
    "Keep your meld": "pile later",
    "chances to add cards|room in the melds|could add to them": "places",
    "is on top of the pile": "top card",
    "pile has cards that you need|already hold a meld": "pile's cards",
    "fill your hand|that you do not need": "clutter",
    "Drawing gives you": "new cards",
}


# What a turn does, where that only leads up to a reason about one card.
PREAMBLE = re.compile(
    r"^You took the pile\. "
    r"|^[^.]* points to your score[^.]*\. (Then [^.]*\. |(?=Keep|Do not|The|Lay the|You lose))"
)


def fact_in(reason, runner_up):
    sentence = re.split(r"(?<=\.) ", PREAMBLE.sub("", reason))[0]
    for pattern, fact in FACTS.items():
        if found := re.search(pattern.replace("<card>", CARD), sentence):
            named = [CARDS[name] for name in found.groups() if name]
            if fact == "alone":  # It is said of the discard, and the other card has the partners.
                return "partners", getattr(runner_up, "card", None)
            return (fact, *named)
    raise ValueError(f"no test for {sentence!r}")


def traits(view, card, others):
    """What a player would notice about a card, if it were held with these others."""
    seat, players = view.seat, len(view.scores)
    known = [each for rival in range(players) if rival != seat for each in view.known[rival]]
    ends = wanted_on_table(meld for meld in view.melds if meld.kind is Kind.RUN)
    fits = card in wanted_on_table(view.melds)
    return {
        "value": card.penalty,
        "fits": fits,
        "near a run": not fits
        and any(e.suit == card.suit and abs(e.rank - card.rank) in (1, 12) for e in ends),
        "partners": len(partners(card, others)),
        "piled": len(partners(card, view.pile)),
        "picked up": len(partners(card, known)),
        "feeds": completes_meld(card, view.known[(seat + 1) % players] + view.pile),
        "comes back": completes_meld(card, (*others, *view.pile)),
        "thrown": bool(partners(card, view.discarded[(seat + 1) % players])),
        "live": len(partners(card, view.unseen())),
    }


def stand_ins(view, card, others, **changed):
    """The cards out of play that have the changed traits, and are otherwise most like this one."""
    wanted = traits(view, card, others) | changed
    seen = {*view.hand, *view.pile, *(each for hand in view.known for each in hand)}

    def distance(other):
        has = traits(view, other, others)
        unit = {"value": 5, "live": 3}
        return sum(
            min(abs(has[key] - value) / unit.get(key, 1), 3) * (10 if key in changed else 1)
            for key, value in wanted.items()
        )

    return sorted(set(PACK) - seen - {JOKER, EVIL_QUEEN}, key=distance)[:STAND_INS]


def exchanged(cards, old, new):
    place = cards.index(old)
    return (*cards[:place], new, *cards[place + 1 :])


class Trial:
    def __init__(self, view, best, other, seed):
        self.view, self.best, self.other = view, best, other
        self.stakes, self.rng = Stakes(view), random.Random(seed)
        if view.phase is Phase.DRAW:
            _, self.with_pile, drawing = expert.decide(self.stakes, chance(seed, view))
            self.lead = 1 if best == Take() else -1
            self.gap = self.lead * (self.with_pile.outlook.edge - drawing.edge)
            self.drawing = drawing.edge
        else:
            self.plans = [expert.plan_turn(self.stakes, view), self.plan_after(other)]
            self.gap = self.plans[0].outlook.edge - self.plans[1].outlook.edge

    def plan_after(self, move):
        if isinstance(move, Discard):
            return plan_of(self.stakes, self.view, (), move)
        rest = expert.plan_turn(self.stakes, view_after(self.view, move, self.rng))
        return plan_of(self.stakes, self.view, (move, *rest.layout.lays), rest.discard)

    def effects(self):
        """By fact, how much of the gap goes with it."""
        found = dict(self.of_drawing() if self.view.phase is Phase.DRAW else self.of_laying())
        if endings.wins(self.view, self.best):
            return {("wins",): max(self.gap, 1)}
        if endings.loses(self.view, self.other) and not endings.loses(self.view, self.best):
            return {("loses",): max(self.gap, 1)}
        if self.gap <= 0 and self.stakes.near:
            return {("ending",) if ("ending",) in found else ("match",): 1}
        return found

    def of_laying(self):
        view, seat = self.view, self.view.seat
        world = imagine(view, self.rng)
        ends = [after(world, plan.moves) for plan in self.plans]
        ours, theirs = (view_of(end, seat) for end in ends)
        if (ends[0].turn is None) != (ends[1].turn is None):
            yield ("ending",), self.gap
            return
        more = ours.on_table[seat] - theirs.on_table[seat]
        less = sum(theirs.on_table) - sum(ours.on_table) + more
        sums = {
            "points": more,
            "rivals' points": less / (len(view.scores) - 1),
            "penalty": theirs.penalties[seat] - ours.penalties[seat],
        }
        yield from (((fact,), effect) for fact, effect in sums.items() if effect > 0)
        if threes(ours.hand) and not threes(theirs.hand):
            yield ("pile later",), self.pile_later(self.best) - self.pile_later(self.other)
        if wanted_on_table(ours.melds) != wanted_on_table(theirs.melds):
            yield ("places",), self.places()
        if ours.hand.count(JOKER) > theirs.hand.count(JOKER):
            yield (
                ("joker",),
                self.a_joker(
                    view, self.plans[0], ours.hand.count(JOKER) - theirs.hand.count(JOKER)
                ),
            )
        yield from self.of_cards(ours.hand, theirs.hand)

    def of_cards(self, ours, theirs):
        view, thrown = self.view, [plan.discard.card for plan in self.plans]
        for card in sorted((set(ours) ^ set(theirs)) - {JOKER}):
            others = without(view.hand, card)
            has = traits(view, card, others)
            versus = traits(view, thrown[card == thrown[0]], others)
            changes = {
                key: 0 for key, value in has.items() if value and key not in ("value", "live")
            }
            if card == EVIL_QUEEN:
                changes["value"] = 10
            elif card in thrown and has["value"] != versus["value"]:
                changes["value"] = min(versus["value"], 25) if JOKER not in thrown else 5
            if card == thrown[1] and has["live"] > versus["live"]:
                changes["live"] = versus["live"]
            for key, value in changes.items():
                if instead := stand_ins(view, card, others, **{key: value}):
                    yield (key, card), self.gap - fmean(self.gap_with(card, c) for c in instead)

    def gap_with(self, card, stand_in):
        """A turn that lays the card has to keep it as it is."""
        edges = []
        for plan in self.plans:
            if any(card in cards_of(lay) for lay in plan.layout.lays):
                edges.append(plan.outlook.edge)
                continue
            view = self.view._replace(hand=tuple(sorted(exchanged(self.view.hand, card, stand_in))))
            discard = Discard(stand_in) if plan.discard.card == card else plan.discard
            edges.append(plan_of(self.stakes, view, plan.layout.lays, discard).outlook.edge)
        return edges[0] - edges[1]

    def edge_of(self, view, plan, **changes):
        plans = ranked_plans(self.stakes, view, [plan.layout._replace(**changes)])
        return next(each for each in plans if each.discard == plan.discard).outlook.edge

    def places(self):
        ours, theirs = self.plans
        return self.edge_of(self.view, theirs, spots=ours.layout.spots) - theirs.outlook.edge

    def a_joker(self, view, plan, count):
        """What the jokers kept are worth over a card that goes with nothing."""
        kept = [card for card in PACK[:JOKER] if plan.layout.cards >> card & 1]
        duds = stand_ins(view, JOKER, kept, value=5, fits=0, partners=0) or [JOKER]
        return plan.outlook.edge - fmean(
            self.edge_of(
                view,
                plan,
                jokers=plan.layout.jokers - count,
                cards=plan.layout.cards | (dud != JOKER) << dud,
            )
            for dud in duds
        )

    def pile_later(self, move):
        """What it will be worth, a turn from now, to have the choice of taking the pile."""
        rng, seat, worth = random.Random(0), self.view.seat, 0
        for _ in range(WORLDS):
            world = after(imagine(self.view, rng), [move])
            while world.turn == seat:
                world = after(world, expert.plan_turn(self.stakes, view_of(world, seat), 0.1).moves)
            while world.turn not in (seat, None):
                world = after(world, [normal.choose(view_of(world, world.turn), rng)])
            if world.turn == seat:
                (drawing,) = outlooks_of_drawing(self.stakes, [view_of(world, seat)])
                worth += max(0, self.taking(view_of(world, seat)) - drawing.edge)
        return worth / WORLDS

    def taking(self, view, **changes):
        taken = view_after(view._replace(**changes), Take(), self.rng)
        return expert.plan_turn(self.stakes, taken, 0.25).outlook.edge

    def of_drawing(self):
        view, plan, edge = self.view, self.with_pile, self.with_pile.outlook.edge
        laid = [card for lay in plan.layout.lays for card in cards_of(lay)]
        drawn = view_after(view, Draw(), self.rng)
        last = view.rules.empty_stock == "end-round" and not drawn.stock_size
        if (len(drawn.hand) == 1 or last) != plan.goes_out or (
            plan.goes_out and self.best == Draw() and len(drawn.hand) == 1
        ):
            yield ("ending",), self.gap
        if self.best == Take():
            yield ("top card",), edge - self.taking_duds(view.pile[-1:])
            yield (
                ("pile's cards",),
                edge - self.taking_duds([c for c in view.pile if c in laid] or view.pile),
            )
            return
        if plan.layout.must_meld:
            yield ("penalty",), 50
        if view.pile[-1] == EVIL_QUEEN:
            yield ("value", EVIL_QUEEN), self.taking_duds([EVIL_QUEEN]) - edge
        useful = tuple(card for card in view.pile if card in laid) or view.pile[-1:]
        if useful != view.pile:
            yield ("clutter",), self.taking(view, pile=useful) - edge
        if plan.layout.jokers < view.hand.count(JOKER):
            taken = view_after(view, Take(), self.rng)
            yield ("joker",), self.edge_of(taken, plan, jokers=plan.layout.jokers + 1) - 15 - edge
        if len(drawn.hand) > len(view.hand):
            draws = [view_after(view, Draw(), self.rng) for _ in range(WORLDS)]
            nothing, *plans = best_plans(self.stakes, [view._replace(phase=Phase.LAY), *draws], 10)
            yield ("new cards",), fmean(p.outlook.edge for p in plans) - nothing.outlook.edge
        if not plan.layout.must_meld:
            yield ("pile later",), self.pile_later(Draw()) - self.pile_later(Take())

    def taking_duds(self, cards):
        view = self.view
        for card in cards:
            duds = stand_ins(view, card, view.hand, value=5, fits=0, partners=0, piled=0)
            view = view._replace(pile=exchanged(view.pile, card, duds[0]) if duds else view.pile)
        return self.taking(view)


def positions(count, seed):
    """Real choices from matches between `normal` and `expert`, at tables of two to six."""
    rng = random.Random(seed)
    while True:
        players = rng.choice([2, 2, 3, 4, 4, 5, 6])
        rules = {"draw": rng.choice(["refill"] * 3 + ["one"]), "target": rng.choice([200, 500])}
        match = cardgames.Match("500", players=players, rules=rules, seed=rng.getrandbits(32))
        while match.turn is not None and (view := match.view(match.turn)).deal <= 2:
            if len(view.legal_moves()) > 1 and rng.random() < 0.1:
                yield view
                if not (count := count - 1):
                    return
            level = expert if view.seat == 0 else normal
            match.play(level.choose(view, rng))


def check(count, seed, show=False):
    tally = Counter()
    for view in positions(count, seed):
        advice = cardgames.hint(view, seed=seed)
        trial = Trial(view, advice.move, advice.options[1].move, seed)
        if advice.as_good and not endings.wins(view, advice.move):
            tally["as good", abs(trial.gap) < AS_GOOD] += 1
            continue
        fact, effects = fact_in(advice.reason, advice.options[1].move), trial.effects()
        most = max(effects.values(), default=0)
        passing = {k for k, effect in effects.items() if 0 < effect >= min(trial.gap / 2, most)}
        real = fact in passing
        kind = (
            "start"
            if view.phase is Phase.DRAW
            else "lay"
            if isinstance(advice.move, Lay)
            else "discard"
        )
        for name in ("all reasons", f"  to {kind}", f"    {fact[0]}"):
            tally[name, real] += 1
        tally["stated fact is the weightiest", effects.get(fact) == most] += 1
        for other in effects.keys() - {fact}:
            tally["control: true facts not stated", other in passing] += 1
        if show and not real:
            shown = {" ".join(map(str, key)): round(effect, 1) for key, effect in effects.items()}
            print(
                *view.hand,
                "|",
                advice.move,
                "/",
                advice.options[1].move,
                f"{trial.gap:.1f}",
                advice.reason,
                shown,
            )
    return tally


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=400)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--show", action="store_true", help="print each miss")
    args = parser.parse_args()
    tally = check(args.positions, args.seed, args.show)
    for name in sorted({name for name, _ in tally}, reverse=True):
        passed, total = tally[name, True], tally[name, True] + tally[name, False]
        print(f"{name:34} {passed:4} of {total:4}  {passed / total:.0%}")


if __name__ == "__main__":
    main()
