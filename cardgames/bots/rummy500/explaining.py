"""What a hint of 500 says for its move: the reason, and what else a player would wonder about."""

from itertools import islice

from cardgames.bots.rummy500.choices import WINS, Choice, Choices
from cardgames.bots.rummy500.reasons import SMALL_THINGS
from cardgames.bots.rummy500.sense import Lay, cards_drawn, completes_meld, partners
from cardgames.engine.rummy500.cards import JOKER
from cardgames.engine.rummy500.moves import Discard, Draw
from cardgames.language import Message, joined, msg, plural


def in_favour(choices: Choices, warning: Message | None = None) -> Message:
    best, others = choices.best, choices.others
    if best.wins:
        return WINS.why
    if not others:
        return msg("This is your only move.")
    said = [_against(choices, others[0])]
    more = (_against(choices, other) for other in _also_wondered_about(choices))
    said += islice((each for each in more if each not in (said[0], SMALL_THINGS.why)), 1)
    if warning:
        said.append(warning)
    if choices.stakes.near and len(said) == 1 and not best.loses:
        chance = round(best.chance)
        said.append(msg("Your chance of winning the match is about {chance}%.", chance=chance))
    return joined(said, " ")


def _also_wondered_about(choices: Choices) -> list[Choice]:
    """One who is told to discard with cards to lay wonders both why to wait, and why this card."""
    runner_up, *rest = choices.others
    worse = [other for other in rest if not choices.as_good(other)]
    if isinstance(choices.best.move, Discard):
        if isinstance(runner_up.move, Lay):
            return [other for other in rest if isinstance(other.move, Discard)]
        if lays := [other for other in worse if isinstance(other.move, Lay)]:
            return lays
    return worse if choices.as_good(runner_up) else []


def _against(choices: Choices, other: Choice) -> Message:
    if choices.as_good(other):
        return _what_it_does(choices)
    return choices.reason(choices.best, other).why


def _what_it_does(choices: Choices) -> Message:
    """Nothing sets it above a move that is as good, so this is a plain fact about it."""
    view, move, gained = choices.view, choices.best.move, choices.best.plan.layout.gained
    if isinstance(move, Discard):
        if move.card != JOKER and not partners(move.card, view.hand):
            return msg("The {card} has no partner in your hand.", card=move.card)
        if move.card != JOKER and not completes_meld(move.card, view.hand):
            return msg("The {card} makes no meld in your hand.", card=move.card)
    elif move == Draw():
        if drawn := cards_drawn(view):
            return plural(
                "A draw brings {count} new card.", "A draw brings {count} new cards.", drawn
            )
    elif gained > 0:
        return plural(
            "This way you lay {count} point in this turn.",
            "This way you lay {count} points in this turn.",
            gained,
        )
    return msg("Little depends on this choice.")
