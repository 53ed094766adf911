"""501 in words."""

from collections.abc import Sequence

from cardgames.engine.briscola501.cards import COUPLES
from cardgames.engine.briscola501.events import Changed, Married, Played, TrickTaken
from cardgames.engine.briscola501.moves import Change, Marriage, Play
from cardgames.engine.briscola501.rules import undeclared
from cardgames.engine.briscola501.state import TRICKS
from cardgames.engine.briscola501.view import View
from cardgames.engine.errors import IllegalMove
from cardgames.engine.events import Event
from cardgames.engine.game import Move
from cardgames.table.guide import Tip, Words
from cardgames.table.sentences import counted


def _event(event: Event, names: Sequence[str]) -> str | None:
    match event:
        case Played(seat, card):
            return f"{names[seat]} played the {card.name}."
        case TrickTaken(seat, _, _, points):
            return f"{names[seat]} took the trick: {counted(points, 'point')}."
        case Married(seat, suit, points):
            return f"{names[seat]} declared the marriage of {suit.word}: {points} points."
        case Changed(seat, card):
            return f"{names[seat]} changed the 7 for the {card.name}."
    return None


def _move(move: Move) -> str:
    match move:
        case Play(card):
            return f"play the {card.name}"
        case Marriage(suit):
            return f"declare the marriage of {suit.word}"
    return "change the 7 for the face-up card"


def _moment(view: View) -> str:
    return f"trick {min(len(view.tricks) + 1, TRICKS)} of {TRICKS}"


def _warning(view: View, move: Move) -> str | None:
    if isinstance(move, Play) and move in view.legal_moves():
        suit = move.card.suit
        if move.card in COUPLES[suit] and Marriage(suit) in view.legal_moves():
            return f"That breaks up your marriage of {suit.word}, which you have not declared."
    return None


def marriages(view: View) -> list[Marriage]:
    return [move for move in view.legal_moves() if isinstance(move, Marriage)]


def marriages_to_try(view: View) -> list[Marriage]:
    """Every marriage in hand. If none may be declared now, the rules will say why."""
    suits = undeclared(view.hand, view.marriages)
    if not suits:
        raise IllegalMove("You hold no King and Knight of one suit that are still to declare.")
    return [Marriage(suit) for suit in suits]


def duty(view: View) -> str:
    """What the player to move must do."""
    if not view.trick:
        return "Lead any card."
    led = view.trick[0].suit
    if _holds(view, led):
        return f"Follow {led.word}."
    if _holds(view, view.trumps):
        return f"You have no {led.word}, so play a trump."
    return f"You have no {led.word}{'' if led == view.trumps else ' or trumps'}: play any card."


def _holds(view: View, suit: int) -> bool:
    return any(card.suit == suit for card in view.hand)


def _cannot_follow(view: View) -> bool:
    return bool(view.trick) and not _holds(view, view.trick[0].suit)


_TIPS = (
    Tip(
        "marriage",
        marriages,
        "King and Knight of a suit are a marriage: 20 points, or 40 in trumps.",
    ),
    Tip(
        "change",
        lambda view: Change() in view.legal_moves(),
        "The 7 of trumps may be changed for the face-up card, before you play.",
    ),
    Tip(
        "trumps",
        lambda view: True,
        "The face-up card's suit is trumps: any trump beats every other suit.",
    ),
    Tip(
        "trump-in",
        lambda view: _cannot_follow(view) and _holds(view, view.trumps),
        "With none of the suit led you must trump, even under a higher trump.",
    ),
    Tip(
        "throw",
        lambda view: _cannot_follow(view) and not _holds(view, view.trumps),
        "With neither the suit led nor a trump, any card goes, and cannot win.",
    ),
    Tip(
        "follow",
        lambda view: view.trick and not _cannot_follow(view),
        "You must follow the suit led, but you need not beat the cards played.",
    ),
    Tip(
        "order",
        lambda view: view.tricks,
        "From the top, a suit runs Ace, Three, King, Knight, Jack, 7, 6, 5, 4, 2.",
    ),
    Tip(
        "points",
        lambda view: view.tricks,
        "A trick scores its cards: Ace 11, Three 10, King 4, Knight 3, Jack 2.",
    ),
    Tip(
        "lead",
        lambda view: view.tricks and not view.trick,
        "Whoever takes a trick leads to the next one.",
    ),
    Tip(
        "win",
        lambda view: view.tricks and view.rules.finish == "at-once",
        "The first to reach the target wins at once, even in the middle of a deal.",
    ),
)

WORDS = Words(_event, _move, _moment, _warning, _TIPS)
