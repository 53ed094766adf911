"""501 in words."""

from cardgames.bots.briscola501.declaring import is_poor_change
from cardgames.engine.briscola501.cards import COUPLES
from cardgames.engine.briscola501.events import Changed, Married, Played, TrickTaken
from cardgames.engine.briscola501.moves import Change, Marriage, Play
from cardgames.engine.briscola501.rules import undeclared
from cardgames.engine.briscola501.state import TRICKS
from cardgames.engine.briscola501.view import View
from cardgames.engine.errors import IllegalMove
from cardgames.engine.events import Event
from cardgames.engine.game import Move
from cardgames.language import Message, Sayable, msg, plural, term
from cardgames.words.briscola501.length import usual_deals
from cardgames.words.briscola501.terms import PARTS, RULES
from cardgames.words.guide import Prompt, Tip, Words
from cardgames.words.names import Names
from cardgames.words.sentences import DEALS


def _event(event: Event, names: Names) -> Sayable | None:
    match event:
        case Played(seat, card) if names.is_you(seat):
            return msg("You played the {card}.", card=card)
        case Played(seat, card):
            return msg("{name} played the {card}.", name=names[seat], card=card)
        case TrickTaken(seat, _, _, points) if names.is_you(seat):
            return plural(
                "You took the trick: {count} point.", "You took the trick: {count} points.", points
            )
        case TrickTaken(seat, _, _, points):
            return plural(
                "{name} took the trick: {count} point.",
                "{name} took the trick: {count} points.",
                points,
                name=names[seat],
            )
        case Married(seat, suit, points) if names.is_you(seat):
            return plural(
                "You declared the marriage of {suit}: {count} point.",
                "You declared the marriage of {suit}: {count} points.",
                points,
                suit=suit,
            )
        case Married(seat, suit, points):
            return plural(
                "{name} declared the marriage of {suit}: {count} point.",
                "{name} declared the marriage of {suit}: {count} points.",
                points,
                name=names[seat],
                suit=suit,
            )
        case Changed(seat, card) if names.is_you(seat):
            return msg("You swapped the 7 for the {card}.", card=card)
        case Changed(seat, card):
            return msg("{name} swapped the 7 for the {card}.", name=names[seat], card=card)
    return None


def _move(move: Move) -> Message:
    match move:
        case Play(card):
            return term("a move, after a colon", "play the {card}", card=card)
        case Marriage(suit):
            return term("a move, after a colon", "declare the marriage of {suit}", suit=suit)
    return term("a move, after a colon", "swap the 7 for the face-up card")


def _moment(view: View) -> Message:
    return msg("trick {number} of {last}", number=min(len(view.tricks) + 1, TRICKS), last=TRICKS)


def _warning(view: View, move: Move) -> Message | None:
    if isinstance(move, Play) and move in view.legal_moves():
        suit = move.card.suit
        if move.card in COUPLES[suit] and Marriage(suit) in view.legal_moves():
            # Translators: two lines of 76 cells.
            return msg(
                "That breaks up your marriage of {suit}, which you have not declared.", suit=suit
            )
    return None


def _comes_first(view: View, move: Move) -> bool:
    return not isinstance(move, Play) and not is_poor_change(view, move)


def marriages(view: View) -> list[Marriage]:
    return [move for move in view.legal_moves() if isinstance(move, Marriage)]


def marriages_to_try(view: View) -> list[Marriage]:
    """Every marriage in hand. If none may be declared now, the rules will say why."""
    suits = undeclared(view.hand, view.marriages)
    if not suits:
        raise IllegalMove(
            msg("You hold no King and Knight of one suit that you can still declare.")
        )
    return [Marriage(suit) for suit in suits]


def duty(view: View) -> Prompt:
    """What the player to move must do."""
    if not view.trick:
        return Prompt(msg("Lead any card."))
    led = view.trick[0].suit
    if _holds(view, led):
        return Prompt(msg("Follow {suit}.", suit=led))
    if _holds(view, view.trumps):
        return Prompt(msg("You have no {suit}, so play a trump.", suit=led))
    if led == view.trumps:
        return Prompt(msg("You have no {suit}: play any card.", suit=led), stands_alone=True)
    return Prompt(msg("You have no {suit} or trumps: play any card.", suit=led), stands_alone=True)


def _holds(view: View, suit: int) -> bool:
    return any(card.suit == suit for card in view.hand)


def _cannot_follow(view: View) -> bool:
    return bool(view.trick) and not _holds(view, view.trick[0].suit)


_TIPS: tuple[Tip[View], ...] = (
    Tip(
        "marriage",
        lambda view: marriages(view) or view.marriages,
        # Translators: two lines of 76 cells.
        msg(
            "The King and Knight of one suit are a marriage. Whoever holds both may "
            "declare it, and scores 20 points, or 40 points in trumps."
        ),
    ),
    Tip(
        "change",
        lambda view: Change() in view.legal_moves(),
        # Translators: two lines of 76 cells.
        msg(
            "On any of your turns, you may swap the 7 of trumps for the face-up card. "
            "Then you play a card as usual."
        ),
    ),
    Tip(
        "trumps",
        lambda view: True,
        # Translators: two lines of 76 cells.
        msg("The suit of the face-up card is trumps. A trump beats any card of another suit."),
    ),
    Tip(
        "trump-in",
        lambda view: _cannot_follow(view) and _holds(view, view.trumps),
        # Translators: two lines of 76 cells.
        msg("If you cannot follow suit, you must play a trump, even if it will lose."),
    ),
    Tip(
        "throw",
        lambda view: _cannot_follow(view) and not _holds(view, view.trumps),
        # Translators: two lines of 76 cells.
        msg(
            "If you cannot follow suit and have no trumps, play any card. It cannot win the trick."
        ),
    ),
    Tip(
        "follow",
        lambda view: view.trick and not _cannot_follow(view),
        # Translators: two lines of 76 cells.
        msg(
            "You must play the suit of the trick's first card, if you can. You need not "
            "beat the other cards."
        ),
    ),
    Tip(
        "order",
        lambda view: view.tricks,
        # Translators: two lines of 76 cells.
        msg(
            "The strongest card of a suit is the Ace. Then come the Three, King, Knight, "
            "Jack, 7, 6, 5, 4 and 2."
        ),
    ),
    Tip(
        "points",
        lambda view: view.tricks,
        # Translators: two lines of 76 cells.
        msg(
            "You score the cards in your tricks. An Ace is worth 11 points, a Three 10, "
            "a King 4, a Knight 3 and a Jack 2."
        ),
    ),
    Tip(
        "lead",
        lambda view: view.tricks and not view.trick,
        # Translators: two lines of 76 cells.
        msg("Whoever wins a trick plays the first card of the next trick."),
    ),
    Tip(
        "win",
        lambda view: view.tricks and view.rules.finish == "at-once",
        # Translators: two lines of 76 cells.
        msg("The first player to reach the target wins at once, even in the middle of a deal."),
    ),
)

WORDS = Words(
    _event, _move, _moment, _warning, _TIPS, DEALS, PARTS, RULES, usual_deals, _comes_first
)
