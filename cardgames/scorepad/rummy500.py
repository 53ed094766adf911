"""Counts a round of 500 that was played with real cards."""

from collections.abc import Iterator
from operator import attrgetter

from cardgames.engine.rummy500.cards import JOKER, PACK, RANKS, SUITS, Card, card_of, parse_card
from cardgames.engine.rummy500.state import PILE_PENALTY
from cardgames.language import all_of, msg, plural, term
from cardgames.scorepad.counting import Counting, Doubt, Evidence, Part, Scored, doubled
from cardgames.words.reading import Named
from cardgames.words.rummy500.vocabulary import ranks_between, vocabulary_for

_JOKERS = PACK.count(JOKER)
_WHOLE_PACK = sum(card.points for card in PACK)
_LEAST_CARD = min(card.points for card in PACK)
_LEAST_MELD = 3


def _cards(named: Named) -> list[Card]:
    if named.is_joker:
        return [JOKER]
    assert named.rank is not None
    return [card_of(named.rank, suit) for suit in SUITS if named.suit in (None, suit)]


def _doubts(deal: Evidence) -> Iterator[Doubt]:
    yield from doubled(deal.scored, but=JOKER)
    if (jokers := sum(one.cards.count(JOKER) for one in deal.scored)) > _JOKERS:
        yield Doubt(
            plural(
                "That makes {count} joker, and the pack has three.",
                "That makes {count} jokers, and the pack has three.",
                jokers,
            )
        )
    for one in deal.scored:
        yield from _doubts_of_one(one, keeps_swapped=deal.rules["swap"] == "owner")
    if (laid := sum(map(_least_laid, deal.scored))) > _WHOLE_PACK:
        text = msg(
            "The points on the table add up to {points}, but the whole pack is worth only {most}.",
            points=laid,
            most=_WHOLE_PACK,
        )
        yield Doubt(text, is_slight=True)
    yield from _doubts_of_going_out(deal)


def _doubts_of_one(one: Scored, *, keeps_swapped: bool) -> Iterator[Doubt]:
    table, _, penalty = ((), (), 0) if isinstance(one.entry, int) else one.entry
    if isinstance(penalty, int) and penalty % PILE_PENALTY:
        yield Doubt(
            msg(
                "{name}: penalties come in steps of {step}, so they cannot be {points}.",
                name=one.name,
                step=PILE_PENALTY,
                points=penalty,
            )
        )
    elif one.points % _LEAST_CARD:
        text = msg(
            "{name}: scores come in steps of {step}, so the score cannot be {points}.",
            name=one.name,
            step=_LEAST_CARD,
            points=one.points,
        )
        yield Doubt(text, is_slight=True)
    if keeps_swapped and not isinstance(table, int) and 0 < len(table) < _LEAST_MELD:
        text = msg("{name}: a meld takes at least three cards on the table.", name=one.name)
        yield Doubt(text, is_slight=True)


def _least_laid(one: Scored) -> int:
    return max(0, one.entry) if isinstance(one.entry, int) else _TABLE.points(one.entry[0])


def _doubts_of_going_out(deal: Evidence) -> Iterator[Doubt]:
    hands = [(one.name, one.entry[1]) for one in deal.scored if not isinstance(one.entry, int)]
    out = [name for name, hand in hands if not hand]
    if len(out) > 1:
        text = msg(
            "Only one player goes out, but these players hold no cards: {names}.", names=all_of(out)
        )
        yield Doubt(text, is_slight=True)
    are_all_known = deal.is_complete and len(hands) == len(deal.scored)
    if are_all_known and not out and deal.rules["empty-stock"] == "play-on":
        yield Doubt(msg("Everyone still holds cards, so nobody went out."), is_slight=True)


_TABLE = Part("table", term("part of a score", "On the table"), worth=attrgetter("points"))

COUNTING = Counting(
    parts=(
        _TABLE,
        Part("hand", term("part of a score", "Left in hand"), -1, attrgetter("penalty")),
        Part("penalty", term("part of a score", "Pile penalty"), -1, step=PILE_PENALTY),
    ),
    rules=("target", "empty-stock", "swap"),
    rows=tuple(
        (*(card_of(rank, suit) for rank in RANKS), *([JOKER] if suit < _JOKERS else []))
        for suit in SUITS
    ),
    vocabulary=vocabulary_for,
    cards=_cards,
    between=ranks_between,
    parse_card=parse_card,
    doubts=_doubts,
    jokers=_JOKERS,
    is_a_race=lambda _: False,
    # Translators: 76 cells. The example is notation, and stays as it is.
    how_to_type=msg('Type a total, or table / hand / penalty: "3D 4D 5D / QS 7H / 50"'),
    examples=msg('For example "85", "65 - 200", "A A A 7 8 9 / K" or "5-9 of hearts / QS / 50".'),
    which_card=msg('Which Queen is it? Give her suit, as in "queen of spades".'),
    step_key=term("what a key does", "penalty"),
    dealer_line=lambda number, name: msg(
        "Round {number}. Dealer: {name}.", number=number, name=name
    ),
)
