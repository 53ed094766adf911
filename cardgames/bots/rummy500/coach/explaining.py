"""What a hint of 500 says for its move: the reason, and what else a player would wonder about."""

from collections.abc import Iterator

from cardgames.bots.rummy500.card_sense import Lay, cards_drawn, cards_of, outs, partners
from cardgames.bots.rummy500.coach.choices import PLAY_ON, WINS, Candidate, Candidates
from cardgames.bots.rummy500.coach.reasons import SMALL_THINGS
from cardgames.bots.rummy500.coach.reasons.causes import Reason
from cardgames.bots.rummy500.coach.reasons.keeping import (
    QUEEN_IN_HAND,
    goes_with_nothing,
    laid_by,
    worth_little,
)
from cardgames.bots.rummy500.coach.reasons.laying import points_laid
from cardgames.bots.rummy500.endings import is_last_turn
from cardgames.engine.rummy500.cards import EVIL_QUEEN, JOKER, Card, card_of
from cardgames.engine.rummy500.moves import Add, Discard, Draw, Meld
from cardgames.engine.rummy500.state import Phase
from cardgames.engine.rummy500.view import View
from cardgames.language import Message, joined, msg, plural

_MOST_REASONS = 2


def in_favour(choices: Candidates, warning: Message | None = None) -> Message:
    best, others = choices.best, choices.others
    if best.wins:
        return WINS.why
    if not others and isinstance(best.move, Discard) and len(choices.view.hand) == 1:
        return msg("Discard your last card to go out, which ends the round.")
    if not others:
        return msg("This is your only move.")
    reason = _reason_over(choices, others[0])
    said = [reason.why] if reason else []
    if isinstance(best.move, Discard):
        said = list(dict.fromkeys([*said, *_for_discard(choices, best.move.card)]))[:_MOST_REASONS]
    elif isinstance(best.move, Lay):
        said = list(_for_lay(choices, best.move, reason))
    elif not reason:
        said += _for_start(choices)
    if too_soon := _against_going_out(choices):
        said.append(too_soon)
    if warning:
        said.append(warning)
    return joined(said or [msg("It makes little difference what you choose here.")], " ")


def _reason_over(choices: Candidates, other: Candidate | None) -> Reason | None:
    """None where no one fact sets the best move above the other. A plain fact is told instead."""
    if other is None or choices.as_good(other):
        return None
    return None if (reason := choices.reason(other)) == SMALL_THINGS else reason


def _for_start(choices: Candidates) -> Iterator[Message]:
    best = choices.best
    if best.move != Draw():
        if best.plan.layout.gained > 0:
            yield points_laid(best.plan, after_taking=True)
    elif drawn := cards_drawn(choices.view):
        yield plural(
            "Drawing gives you {count} new card.", "Drawing gives you {count} new cards.", drawn
        )
    else:
        yield msg("The pile would only add to the cards that you must get rid of.")


def _for_lay(choices: Candidates, lay: Lay, reason: Reason | None) -> Iterator[Message]:
    """A reason that is about some other card makes sense only after what the turn does."""
    plan = choices.best.plan
    if (reason is None or reason.about not in (None, *cards_of(lay))) and plan.layout.gained > 0:
        yield points_laid(plan)
    if reason and reason.about == EVIL_QUEEN and EVIL_QUEEN in laid_by(plan) - {*cards_of(lay)}:
        yield msg("That includes the {card}, which you lay later in this turn.", card=EVIL_QUEEN)
    elif reason:
        if reason.about == plan.discard.card:
            yield msg("Then discard the {card}.", card=plan.discard.card)
        yield reason.why
    elif isinstance(choices.others[0].move, Discard) and choices.as_good(choices.others[0]):
        yield msg("You could also wait, and lay the cards later.")
    for card in set(choices.view.hand) & _played_by_jokers(lay):
        if card in laid_by(plan):
            yield msg("The joker leaves your {card} free for another meld.", card=card)
        elif card != plan.discard.card:
            yield msg("You keep the {card}, and can swap it for the joker later.", card=card)


def _played_by_jokers(lay: Lay) -> set[Card]:
    faces = lay.faces if isinstance(lay, Meld) else [lay.face] if isinstance(lay, Add) else []
    jokers = (face for face in faces if face.card == JOKER)
    return {card_of(face.rank, face.suit) for face in jokers if face.suit is not None}


def _for_discard(choices: Candidates, card: Card) -> Iterator[Message]:
    """One who is told to discard with cards to lay wonders both why to wait, and why this card."""
    lay = next((other for other in choices.others if isinstance(other.move, Lay)), None)
    if to_wait := _reason_over(choices, lay):
        yield to_wait.why
    elif lay and choices.as_good(lay) and lay != choices.others[0]:
        yield msg("You could also lay cards before you discard, which is about as good.")
    discard = next((other for other in choices.others if isinstance(other.move, Discard)), None)
    if to_choose := _reason_over(choices, discard):
        yield to_choose.why
    elif card == JOKER:
        return
    elif fact := _against_keeping(choices.view, card):
        yield fact
    else:
        # Points are a weak reason for giving up a card that could yet make a meld.
        if not lay:
            yield msg("No card stands out as the one to discard.")
        yield from _of_its_points(choices.view, card)


def _against_keeping(view: View, card: Card) -> Message | None:
    if card == EVIL_QUEEN:
        return QUEEN_IN_HAND
    if not (company := partners(card, view.hand)):
        return goes_with_nothing(card)
    if outs(card, view.hand).isdisjoint((*view.hand, *view.pile, *view.unseen())):
        return msg(
            "The {card} goes with your {other_card}, but you can no longer draw a card "
            "that joins them.",
            card=card,
            other_card=company[0],
        )
    return None


def _of_its_points(view: View, card: Card) -> Iterator[Message]:
    if card.points == min(other.points for other in view.hand):
        yield worth_little(card)
    elif card.penalty == max(other.penalty for other in view.hand):
        yield msg(
            "Left in your hand, the {card} would lose you {points} points.",
            card=card,
            points=card.penalty,
        )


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
