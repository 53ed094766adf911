"""What a hint of 500 says for its move: the reason, and what else a player would wonder about."""

from collections.abc import Iterator

from cardgames.bots.rummy500.card_sense import Lay, cards_drawn, partners
from cardgames.bots.rummy500.coach.choices import PLAY_ON, WINS, Candidates
from cardgames.bots.rummy500.coach.reasons import SMALL_THINGS
from cardgames.bots.rummy500.coach.reasons.keeping import worth_little
from cardgames.bots.rummy500.endings import is_last_turn
from cardgames.engine.rummy500.cards import JOKER, Card
from cardgames.engine.rummy500.moves import Discard, Draw
from cardgames.engine.rummy500.state import Phase
from cardgames.language import Message, joined, msg, plural

_MOST_REASONS = 2


def in_favour(choices: Candidates, warning: Message | None = None) -> Message:
    best, others = choices.best, choices.others
    if best.wins:
        return WINS.why
    if not others:
        return msg("This is your only move.")
    said = [] if choices.as_good(others[0]) else [choices.reason(others[0]).why]
    if isinstance(best.move, Discard):
        more = (each for each in _for_discard(choices, best.move.card) if each != SMALL_THINGS.why)
        said = list(dict.fromkeys([*said, *more]))[:_MOST_REASONS]
    elif not said:
        said += _what_it_brings(choices)
    if too_soon := _against_going_out(choices):
        said.append(too_soon)
    if warning:
        said.append(warning)
    return joined(said or [msg("It makes little difference what you choose here.")], " ")


def _for_discard(choices: Candidates, card: Card) -> Iterator[Message]:
    """One who is told to discard with cards to lay wonders both why to wait, and why this card."""
    lay = next((other for other in choices.others if isinstance(other.move, Lay)), None)
    if lay and not choices.as_good(lay):
        yield choices.reason(lay).why
    elif lay:
        yield msg("You can lay cards now or later: it makes little difference.")
    discard = next((other for other in choices.others if isinstance(other.move, Discard)), None)
    if discard and not choices.as_good(discard):
        yield choices.reason(discard).why
    elif card != JOKER and not partners(card, choices.view.hand):
        yield msg("The {card} goes with no other card in your hand.", card=card)
    elif card.points == min(other.points for other in choices.view.hand):
        yield worth_little(card)
    elif card.penalty == max(other.penalty for other in choices.view.hand):
        yield msg("No card in your hand would lose you more points than the {card}.", card=card)


def _against_going_out(choices: Candidates) -> Message | None:
    """Near the target, one who could go out and is told to play on wonders why."""
    best, view = choices.best, choices.view
    if not choices.stakes.near or view.phase is not Phase.LAY or is_last_turn(view):
        return None
    # A choice that goes out has its own reason.
    if any(each.plan.goes_out for each in (best, *choices.others)):
        return None
    if (out := choices.going_out()) is None:
        return None
    if out.loses:
        return msg("Going out now would lose you the match, whatever the others hold.")
    return PLAY_ON.why if round(out.chance) < round(best.chance) else None


def _what_it_brings(choices: Candidates) -> Iterator[Message]:
    """Nothing sets it above a move that is as good, so this is a plain fact about it."""
    if choices.best.move == Draw():
        if drawn := cards_drawn(choices.view):
            yield plural(
                "Drawing gives you {count} new card.", "Drawing gives you {count} new cards.", drawn
            )
    elif (gained := choices.best.plan.layout.gained) > 0:
        yield plural(
            "This way you lay {count} point in this turn.",
            "This way you lay {count} points in this turn.",
            gained,
        )
        if isinstance(choices.others[0].move, Discard):
            yield msg("You could also wait, and lay the cards later.")
