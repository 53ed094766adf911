"""Why one turn is better than another that lays other cards."""

from collections.abc import Iterator

from cardgames.bots.rummy500.card_sense import rivals
from cardgames.bots.rummy500.coach.reasons.causes import Cause, Reason, as_in
from cardgames.bots.rummy500.coach.reasons.keeping import QUEEN_IN_HAND, kept_by, laid_by
from cardgames.bots.rummy500.expert.plans import Plan
from cardgames.bots.rummy500.expert.positions import Positions
from cardgames.engine.rummy500.cards import EVIL_QUEEN, JOKER
from cardgames.engine.rummy500.legal import threes
from cardgames.engine.rummy500.moves import Meld, Swap
from cardgames.engine.rummy500.state import PILE_PENALTY
from cardgames.engine.rummy500.view import View
from cardgames.language import Message, msg, plural

_PLACES = ("fits", "swaps", "own_swaps", "run_ends")


def for_going_out(better: Plan, worse: Plan) -> Reason | None:
    if better.goes_out and not worse.goes_out:
        return Reason(
            msg("You can go out in this turn: lay every card but one, then discard that card."),
            msg("You could go out instead, and the others would lose points for their cards."),
        )
    if worse.goes_out and not better.goes_out:
        return Reason(msg("Do not go out yet: you should gain more if the round continues."))
    return None


def for_laying(view: View, at: Positions, better: Plan, worse: Plan) -> Iterator[Cause]:
    ours, theirs = better.layout, worse.layout
    hand, other_hand = kept_by(better), kept_by(worse)
    gap, more = better.outlook.edge - worse.outlook.edge, ours.gained - theirs.gained
    if theirs.must_meld and not ours.must_meld:
        said = msg(
            "You took the pile. Lay a new meld, or you lose {points} points.", points=PILE_PENALTY
        )
        first = msg(
            "You took the pile. Start with this move, and then lay a new meld, or you lose "
            "{points} points.",
            points=PILE_PENALTY,
        )
        is_now = isinstance(better.moves[0], Meld)
        yield Cause(Reason(said if is_now else first, said), PILE_PENALTY)
    if EVIL_QUEEN not in hand and EVIL_QUEEN in other_hand:
        yield Cause(
            Reason(QUEEN_IN_HAND, about=EVIL_QUEEN), [as_in(0, "hand")] if more <= 0 else gap - more
        )
    if more > 0:
        yield Cause(_for_points(better, worse), more)
    if theirs.gave > ours.gave:
        count = theirs.gave - ours.gave
        reason = Reason(
            plural(
                "This leaves your opponents {count} point fewer on the table.",
                "This leaves your opponents {count} points fewer on the table.",
                count,
            ),
            plural(
                "That leaves your opponents {count} point more on the table.",
                "That leaves your opponents {count} points more on the table.",
                count,
            ),
        )
        yield Cause(reason, count / len(rivals(view)))
    if hand.count(JOKER) > other_hand.count(JOKER):
        if hand.count(JOKER) > view.hand.count(JOKER):
            reason = Reason(
                msg("You gain a joker, which can complete a new meld later."),
                msg("You would miss a joker, which could complete a new meld later."),
            )
        else:
            reason = Reason(
                msg("This way you keep a joker, which can complete a new meld later.")
                if ours.lays
                else msg("Do not lay a joker yet: it can complete a new meld later."),
                msg("That would use up a joker, which could complete a new meld later."),
            )
        yield Cause(reason, [as_in(1, "jokers")])
    elif threes(hand) and not threes(other_hand) and _melds(worse) > _melds(better):
        # Nothing in a position stands for the right to take the pile, so it is what is left over.
        said = msg("Keep your meld in your hand: then you can take the pile later with no penalty.")
        yield Cause(Reason(said), gap)
    if (at.fits[1] | at.swaps[1]) & ~(at.fits[0] | at.swaps[0]):
        reason = Reason(
            msg(
                "This gives your opponents fewer chances to add cards than the next best "
                "move would."
            )
            if ours.lays
            else msg("Hold your cards back: on the table, opponents could add to them."),
            msg("That gives your opponents more chances to add cards to melds."),
        )
        yield Cause(reason, [as_in(0, *_PLACES)])
    if (at.fits[0] | at.swaps[0]) & ~(at.fits[1] | at.swaps[1]) and more <= 0 and ours.lays:
        reason = Reason(
            msg("This leaves more room in the melds for cards that you may get later."),
            msg("That gives you fewer chances to add cards to melds later."),
        )
        yield Cause(reason, [as_in(1, *_PLACES)])


def _melds(plan: Plan) -> int:
    return sum(isinstance(lay, Meld) for lay in plan.layout.lays)


def _for_points(better: Plan, worse: Plan) -> Reason:
    ours, theirs = better.layout.gained, worse.layout.gained
    missed = plural(
        "You would lay {count} point fewer in this turn than you could.",
        "You would lay {count} points fewer in this turn than you could.",
        ours - theirs,
    )
    if EVIL_QUEEN in laid_by(better) - laid_by(worse) and ours - theirs >= EVIL_QUEEN.points:
        return Reason(
            msg(
                "Lay the {card} while you can: she scores {points} points on the table.",
                card=EVIL_QUEEN,
                points=EVIL_QUEEN.points,
            ),
            about=EVIL_QUEEN,
        )
    swaps = [lay for lay in worse.layout.lays if isinstance(lay, Swap)]
    if theirs < 0 and len(swaps) == 1 and not better.layout.lays:
        return Reason(
            plural(
                "Do not swap the {card} for your own joker: "
                "your score would go down by {count} point.",
                "Do not swap the {card} for your own joker: "
                "your score would go down by {count} points.",
                -theirs,
                card=swaps[0].card,
            )
        )
    if min(ours, theirs) < 0:
        return Reason(
            plural(
                "This leaves you {count} point more on the table.",
                "This leaves you {count} points more on the table.",
                ours - theirs,
            ),
            missed,
        )
    return Reason(points_laid(better), missed)


def points_laid(plan: Plan, *, after_taking: bool = False) -> Message:
    if len(plan.layout.lays) > 1 or after_taking:
        return plural(
            "Start with this move, and you can add {count} point to your score in this turn.",
            "Start with this move, and you can add {count} points to your score in this turn.",
            plan.layout.gained,
        )
    return plural(
        "This move adds {count} point to your score.",
        "This move adds {count} points to your score.",
        plan.layout.gained,
    )
