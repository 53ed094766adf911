"""Why one turn is better than another that lays other cards."""

from collections.abc import Iterator

from cardgames.bots.rummy500.card_sense import rivals
from cardgames.bots.rummy500.coach.reasons.causes import Cause, Reason, as_in
from cardgames.bots.rummy500.coach.reasons.keeping import QUEEN_IN_HAND, kept_by, laid_by
from cardgames.bots.rummy500.expert.plans import Plan
from cardgames.bots.rummy500.expert.positions import Positions
from cardgames.engine.rummy500.cards import EVIL_QUEEN, JOKER
from cardgames.engine.rummy500.legal import threes
from cardgames.engine.rummy500.moves import Meld
from cardgames.engine.rummy500.state import PILE_PENALTY
from cardgames.engine.rummy500.view import View
from cardgames.language import msg, plural

_PLACES = ("fits", "swaps", "own_swaps", "run_ends")


def for_going_out(better: Plan, worse: Plan) -> Reason | None:
    if better.goes_out and not worse.goes_out:
        return Reason(
            msg("You can go out, and the cards in other hands count against them."),
            msg("It passes up going out, with the cards in other hands counting against them."),
        )
    if worse.goes_out and not better.goes_out:
        return Reason(msg("Do not go out yet: you stand to gain more if the round goes on."))
    return None


def for_laying(view: View, at: Positions, better: Plan, worse: Plan) -> Iterator[Cause]:
    ours, theirs = better.layout, worse.layout
    hand, other_hand = kept_by(better), kept_by(worse)
    gap, more = better.outlook.edge - worse.outlook.edge, ours.gained - theirs.gained
    if theirs.must_meld and not ours.must_meld:
        said = msg(
            "You took the pile, so you owe a new meld or {points} points.", points=PILE_PENALTY
        )
        yield Cause(Reason(said), PILE_PENALTY)
    if EVIL_QUEEN not in hand and EVIL_QUEEN in other_hand:
        yield Cause(Reason(QUEEN_IN_HAND), [as_in(0, "hand")] if more <= 0 else gap - more)
    if more > 0:
        yield Cause(_for_points(better, worse), more)
    if theirs.gave > ours.gave:
        count = theirs.gave - ours.gave
        reason = Reason(
            plural(
                "It leaves your rivals {count} point fewer on the table.",
                "It leaves your rivals {count} points fewer on the table.",
                count,
            ),
            plural(
                "It leaves your rivals {count} point more on the table.",
                "It leaves your rivals {count} points more on the table.",
                count,
            ),
        )
        yield Cause(reason, count / len(rivals(view)))
    if hand.count(JOKER) > other_hand.count(JOKER):
        if hand.count(JOKER) > view.hand.count(JOKER):
            reason = Reason(
                msg("You gain a joker, which can complete a new meld later."),
                msg("It passes up a joker, which could complete a new meld later."),
            )
        else:
            reason = Reason(msg("Keep a joker: it can complete a new meld later."))
        yield Cause(reason, [as_in(1, "jokers")])
    elif threes(hand) and not threes(other_hand) and _melds(worse) > _melds(better):
        # Nothing in a position stands for the right to take the pile, so it is what is left over.
        said = msg("Keep your meld: it lets you take the pile later with no penalty.")
        yield Cause(Reason(said), gap)
    if (at.fits[1] | at.swaps[1]) & ~(at.fits[0] | at.swaps[0]):
        reason = Reason(
            msg("It opens fewer places on the table for your rivals' cards.")
            if ours.lays
            else msg("Lay nothing yet: it would open places on the table for your rivals."),
            msg("It opens places on the table for your rivals' cards."),
        )
        yield Cause(reason, [as_in(0, *_PLACES)])
    if (at.fits[0] | at.swaps[0]) & ~(at.fits[1] | at.swaps[1]) and more <= 0:
        reason = Reason(
            msg("It leaves places on the table that you may fill later."),
            msg("It leaves fewer places on the table for you to fill later."),
        )
        yield Cause(reason, [as_in(1, *_PLACES)])


def _melds(plan: Plan) -> int:
    return sum(isinstance(lay, Meld) for lay in plan.layout.lays)


def _for_points(better: Plan, worse: Plan) -> Reason:
    ours, theirs = better.layout.gained, worse.layout.gained
    missed = plural(
        "It lays {count} point fewer in this turn than you could.",
        "It lays {count} points fewer in this turn than you could.",
        ours - theirs,
    )
    if EVIL_QUEEN in laid_by(better) - laid_by(worse) and ours - theirs >= EVIL_QUEEN.points:
        return Reason(
            msg("The {card} scores 50 on the table, and costs 200 in your hand.", card=EVIL_QUEEN)
        )
    if min(ours, theirs) < 0:
        return Reason(
            plural(
                "It leaves you {count} point more on the table.",
                "It leaves you {count} points more on the table.",
                ours - theirs,
            ),
            missed,
        )
    if worse.layout.lays:
        said = plural(
            "This way you lay {count} point in this turn, not {fewer}.",
            "This way you lay {count} points in this turn, not {fewer}.",
            ours,
            fewer=theirs,
        )
    else:
        said = plural(
            "You can bank {count} point in this turn before you discard.",
            "You can bank {count} points in this turn before you discard.",
            ours,
        )
    return Reason(said, missed)
