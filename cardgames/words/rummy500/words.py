"""500 in words."""

from collections.abc import Callable, Sequence

from cardgames.bots.rummy500.card_sense import cards_drawn
from cardgames.engine.events import Event
from cardgames.engine.game import Move
from cardgames.engine.rummy500 import events, legal
from cardgames.engine.rummy500.cards import (
    ACE,
    FACES,
    JOKER,
    QUEEN_IN_HAND,
    Face,
    card_of,
    rank_term,
)
from cardgames.engine.rummy500.moves import Add, Discard, Draw, Meld, Swap, Take
from cardgames.engine.rummy500.state import PILE_PENALTY, Phase
from cardgames.engine.rummy500.view import View
from cardgames.language import Message, Sayable, all_of, joined, msg, plural, term
from cardgames.words.guide import Prompt, Words
from cardgames.words.names import Names
from cardgames.words.rummy500.length import usual_rounds
from cardgames.words.rummy500.terms import DEALS, PARTS, RULES
from cardgames.words.rummy500.tips import TIPS

Spelling = Callable[[Sequence[Face]], Sayable]
"""How cards are written: in full for the ear, or as rank and suit sign for the eye."""


def in_full(faces: Sequence[Face]) -> Message:
    if len(faces) > 1 and set(faces) == {FACES[JOKER]}:
        return term("cards in a sentence", "three jokers")
    return all_of(map(_spelt, faces))


def _spelt(face: Face) -> Message:
    """With its article, since the same sentences take signs, which have none."""
    if face.card != JOKER:
        return term("cards in a sentence", "the {card:*}", card=face.card)
    if not face.rank:
        return term("cards in a sentence", "a joker")
    if face.suit is not None:
        card = card_of(face.rank, face.suit)
        return term("cards in a sentence", "a joker (as the {card})", card=card)
    if face.rank in (ACE, 8):
        return term("cards in a sentence", "a joker (as an {rank})", rank=rank_term(face.rank))
    return term("cards in a sentence", "a joker (as a {rank})", rank=rank_term(face.rank))


def tell(event: Event, names: Names, spell: Spelling = in_full) -> Message | None:
    seat: int | None = getattr(event, "seat", None)
    if seat is None:
        return None
    return _of_you(event, spell) if names.is_you(seat) else _of_another(event, names[seat], spell)


def _of_you(event: Event, spell: Spelling) -> Message | None:
    match event:
        case events.Drew(_, 0):
            return msg("You drew nothing.")
        case events.Drew(_, count):
            return plural("You drew {count} card.", "You drew {count} cards.", count)
        case events.TookPile(_, count):
            return plural(
                "You took the pile: {count} card.", "You took the pile: {count} cards.", count
            )
        case events.Melded(_, meld, faces):
            return msg("You laid meld {meld}: {cards}.", meld=meld, cards=spell(faces))
        case events.Added(_, meld, face):
            return msg("You added {card} to meld {meld}.", card=spell([face]), meld=meld)
        case events.Swapped(_, meld, card):
            return msg(
                "You swapped {card} for the joker in meld {meld}.",
                card=spell([FACES[card]]),
                meld=meld,
            )
        case events.Discarded(_, card):
            return msg("You discarded {card}.", card=spell([FACES[card]]))
        case events.Penalised(_, points):
            return msg(
                "You lost {points} points for taking the pile with no new meld.", points=points
            )
        case events.WentOut():
            return msg("You went out.")
        case events.CaughtWithQueen():
            return msg(
                "You were left with the Queen of spades, and lose {points} points.",
                points=QUEEN_IN_HAND,
            )
    return None


def _of_another(event: Event, name: Sayable, spell: Spelling) -> Message | None:
    match event:
        case events.Drew(_, 0):
            return msg("{name} drew nothing.", name=name)
        case events.Drew(_, count):
            return plural(
                "{name} drew {count} card.", "{name} drew {count} cards.", count, name=name
            )
        case events.TookPile(_, count):
            return plural(
                "{name} took the pile: {count} card.",
                "{name} took the pile: {count} cards.",
                count,
                name=name,
            )
        case events.Melded(_, meld, faces):
            return msg(
                "{name} laid meld {meld}: {cards}.", name=name, meld=meld, cards=spell(faces)
            )
        case events.Added(_, meld, face):
            return msg(
                "{name} added {card} to meld {meld}.", name=name, card=spell([face]), meld=meld
            )
        case events.Swapped(_, meld, card):
            return msg(
                "{name} swapped {card} for the joker in meld {meld}.",
                name=name,
                card=spell([FACES[card]]),
                meld=meld,
            )
        case events.Discarded(_, card):
            return msg("{name} discarded {card}.", name=name, card=spell([FACES[card]]))
        case events.Penalised(_, points):
            return msg(
                "{name} lost {points} points for taking the pile with no new meld.",
                name=name,
                points=points,
            )
        case events.WentOut():
            return msg("{name} went out.", name=name)
        case events.CaughtWithQueen():
            return msg(
                "{name} was left with the Queen of spades, and loses {points} points.",
                name=name,
                points=QUEEN_IN_HAND,
            )
    return None


def order(move: Move, spell: Spelling = in_full) -> Message:
    match move:
        case Draw():
            return term("a move, after a colon", "draw")
        case Meld(faces):
            return term("a move, after a colon", "meld {cards}", cards=spell(faces))
        case Add():
            return orders([move], spell)
        case Swap(meld, card):
            return term(
                "a move, after a colon",
                "swap {card} for the joker in meld {meld}",
                card=spell([FACES[card]]),
                meld=meld,
            )
        case Discard(card):
            return term("a move, after a colon", "discard {card}", card=spell([FACES[card]]))
    return term("a move, after a colon", "take the pile")


def orders(way: Sequence[Move], spell: Spelling = in_full) -> Message:
    """One way to lay cards, with additions gathered by meld."""
    by_meld: dict[int, list[Face]] = {}
    for move in way:
        if not isinstance(move, Add):
            return order(move, spell)
        by_meld.setdefault(move.meld, []).append(move.face)
    additions = joined(
        term(
            "one of the additions in a move",
            "{cards} to meld {meld}",
            cards=spell(faces),
            meld=meld,
        )
        for meld, faces in by_meld.items()
    )
    return term("a move, after a colon", "add {additions}", additions=additions)


def drawing_label(view: View) -> Message:
    if cards_drawn(view):
        return term("what a key does", "draw")
    return term("what a key does", "continue")


def duty(view: View) -> Prompt:
    """What the player to move must do."""
    if view.phase is Phase.OPENING:
        return Prompt(msg("You dealt, so start the pile: discard one card."), stands_alone=True)
    if view.phase is Phase.DRAW:
        if count := cards_drawn(view):
            return Prompt(
                plural(
                    "Draw {count} card, or take the pile.",
                    "Draw {count} cards, or take the pile.",
                    count,
                )
            )
        full = msg("Your hand is full, so you draw nothing. Continue, or take the pile.")
        empty = msg("The stock is empty, so you draw nothing. Continue, or take the pile.")
        return Prompt(full if view.stock_size else empty, stands_alone=True)
    if view.must_meld:
        text = msg(
            "You took the pile: lay a new meld now, or lose {points} points.", points=PILE_PENALTY
        )
        return Prompt(text, stands_alone=True)
    if len(view.hand) == 1:
        return Prompt(msg("Discard your last card to go out."))
    return Prompt(msg("Lay cards if you can, then discard a card."))


def _moment(view: View) -> Message:
    return msg("turn {number}", number=view.turns_played + 1)


def _warning(view: View, move: Move) -> Message | None:
    if move not in view.legal_moves():
        return None
    if isinstance(move, Discard):
        return _discard_warning(view, move)
    return _pile_warning(view) if isinstance(move, Take) else None


def _discard_warning(view: View, move: Discard) -> Message | None:
    if view.must_meld and move.card == JOKER:
        # Translators: two lines of 76 cells.
        return msg(
            "That is a joker. You have laid no new meld, so you also lose {points} points.",
            points=PILE_PENALTY,
        )
    if view.must_meld:
        # Translators: two lines of 76 cells.
        return msg(
            "You took the pile and laid no new meld. If you discard now, you lose {points} points.",
            points=PILE_PENALTY,
        )
    if move.card == JOKER and set(view.hand) != {JOKER}:
        # Translators: two lines of 76 cells.
        return msg("That is a joker. It stands for any card, and the next player may take it.")
    return None


def _pile_warning(view: View) -> Message | None:
    if len(view.hand) + len(view.pile) <= 3:
        # Translators: two lines of 76 cells.
        return msg(
            "You would hold too few cards for a meld, and lose {points} points.",
            points=PILE_PENALTY,
        )
    if legal.threes(view.hand + view.visible_pile):
        return None
    if view.rules.pile == "open":
        # Translators: two lines of 76 cells.
        return msg(
            "The pile gives you no meld. If you take it and lay no new meld, you lose "
            "{points} points.",
            points=PILE_PENALTY,
        )
    # Translators: two lines of 76 cells.
    return msg(
        "The top card gives you no meld. If you take the pile and lay no new meld, you "
        "lose {points} points.",
        points=PILE_PENALTY,
    )


WORDS = Words(tell, order, _moment, _warning, TIPS, DEALS, PARTS, RULES, usual_rounds)
