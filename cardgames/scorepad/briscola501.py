"""Counts a deal of 501 that was played with real cards."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import product
from operator import attrgetter

from cardgames.engine.briscola501.cards import COUPLES, PACK, SUITS, Card, card_of, parse_card
from cardgames.engine.briscola501.rules import marriage_points
from cardgames.engine.briscola501.state import PLAYERS
from cardgames.engine.errors import IllegalMove
from cardgames.language import Language, Message, Problem, all_of, msg, term
from cardgames.scorepad.counting import Counting, Doubt, Evidence, Part, Scored, doubled
from cardgames.words.briscola501.vocabulary import TRUMPS, vocabulary_for
from cardgames.words.reading import Named
from cardgames.words.vocabulary import Meaning, Role

_WHOLE_PACK = sum(card.points for card in PACK)
_TRUMPS = SUITS[0]  # Which suit it is makes no difference to what a deal can come to.
_WORTHS = {"twenty": marriage_points(SUITS[1], _TRUMPS), "forty": marriage_points(_TRUMPS, _TRUMPS)}
_IN_TRUMPS = Meaning(Role.SUIT, suit=TRUMPS)
_FACE_UP = {card.points: card for card in PACK if card.suit == _TRUMPS}


def _cards(named: Named) -> list[Card]:
    assert named.rank is not None
    return [card_of(named.rank, suit) for suit in SUITS if named.suit in (None, TRUMPS, suit)]


def _no_ranges(first: int, last: int) -> list[list[int]]:
    """The cards have two orders, of number and of strength."""
    raise Problem(msg("Name the cards one by one."))


@cache
def _marriages(face_up: Card) -> set[tuple[int, ...]]:
    """What each seat may have scored by marriages. A King or Knight left face up weds nobody."""
    worth = [marriage_points(suit, _TRUMPS) for suit in SUITS if face_up not in COUPLES[suit]]
    return {
        tuple(
            sum(points for points, owner in zip(worth, owners, strict=True) if owner == seat)
            for seat in range(PLAYERS)
        )
        for owners in product(range(PLAYERS + 1), repeat=len(worth))
    }


def _declared(one: Scored) -> int | None:
    """None where only a total is known."""
    return None if isinstance(one.entry, int) else _MARRIAGES.points(one.entry[1])


def _trick_totals(scored: Sequence[Scored], face_up: Card) -> Iterator[int]:
    """What the tricks would come to, for each way in which the marriages may have fallen."""
    for married in _marriages(face_up):
        pairs = list(zip(scored, married, strict=False))
        if all(_declared(one) in (None, by) and by <= one.points for one, by in pairs):
            yield sum(one.points - by for one, by in pairs)


def _doubts(deal: Evidence) -> Iterator[Doubt]:
    found = [*doubled(deal.scored), *map(Doubt, _impossible(deal.scored))]
    yield from found
    if not found and (text := _not_adding_up(deal)):
        yield Doubt(text)


def _impossible(scored: Sequence[Scored]) -> Iterator[Message]:
    for one in scored:
        if one.points < 0:
            yield msg("{name}: nobody loses points in 501.", name=one.name)
    declared = tuple(_declared(one) or 0 for one in scored)
    if declared + (0,) * (PLAYERS - len(declared)) not in _marriages(_FACE_UP[0]):
        yield msg(
            "Marriages cannot come to {points} points. A deal has at most one of 40 and "
            "three of 20.",
            points=all_of(points for points in declared if points),
        )


def _not_adding_up(deal: Evidence) -> Message | None:
    scored, is_whole = deal.scored, deal.is_complete and not deal.may_be_short
    if is_whole and not any(isinstance(one.entry, int) or not one.cards for one in scored):
        taken = {card for one in scored for card in one.cards}
        if len(missing := [card for card in PACK if card.points and card not in taken]) > 1:
            return msg(
                "Only one card stays face up, but nobody has these cards: {cards}.",
                cards=all_of(missing),
            )
    for points, face_up in _FACE_UP.items():
        for tricks in _trick_totals(scored, face_up):
            if tricks == _WHOLE_PACK - points or (tricks < _WHOLE_PACK - points and not is_whole):
                return None
    total = sum(one.points for one in scored)
    if None in map(_declared, scored):
        return msg(
            "The scores add up to {points}. A deal has 120 points, minus the face-up "
            "card (0, 2, 3, 4, 10 or 11). Each marriage adds 20 or 40.",
            points=total,
        )
    tricks = total - sum(_declared(one) or 0 for one in scored)
    if _WHOLE_PACK - tricks in (card.points for card in COUPLES[_TRUMPS]):
        return msg(
            "The tricks add up to {points}, so the face-up card was the King or Knight. "
            "Nobody can have scored 40 for a marriage.",
            points=tricks,
        )
    return msg(
        "The tricks add up to {points}. They should make 120, minus the face-up card (0, "
        "2, 3, 4, 10 or 11).",
        points=tricks,
    )


def _marriages_in_words(text: str, language: Language) -> int | None:
    """Only "twenty", "forty" and "trumps" tell the points: the pad does not know the trumps."""
    try:
        words = vocabulary_for(language).words_in(text)
    except IllegalMove:
        return None
    said = [verb for word in words for verb in word.verbs]
    others = [word for word in words if not word.verbs and word.typed.casefold() != "a"]
    worths = [_WORTHS[verb] for verb in said if verb in _WORTHS]
    if not said or not set(said) <= {"marry", *_WORTHS}:
        return None
    if not others and len(worths) >= said.count("marry"):
        return sum(worths)
    if said == ["marry"] and [word.meanings for word in others] == [(_IN_TRUMPS,)]:
        return _WORTHS["forty"]
    raise Problem(msg('Type the points of each marriage: "40" in trumps, and "20" in other suits.'))


_MARRIAGES = Part(
    "marriages",
    term("part of a score", "Marriages"),
    step=_WORTHS["twenty"],
    read_words=_marriages_in_words,
)

COUNTING = Counting(
    parts=(Part("tricks", term("part of a score", "Tricks"), 1, attrgetter("points")), _MARRIAGES),
    rules=("target", "finish"),
    rows=tuple(tuple(card for card in reversed(PACK) if card.suit == suit) for suit in SUITS),
    vocabulary=vocabulary_for,
    cards=_cards,
    between=_no_ranges,
    parse_card=parse_card,
    doubts=_doubts,
    is_a_race=lambda rules: rules["finish"] == "at-once",
    # Translators: 76 cells. The examples are notation, and stay as they are.
    how_to_type=msg('Type a total, or tricks / marriages: "54 / 20" or "AD 3D 10C / 40"'),
    examples=msg('For example "74", "54 + 20", "54 / 20" or "two aces, king / 40".'),
    step_key=term("what a key does", "marriages"),
    dealer_line=lambda number, name: msg(
        "Deal {number}. Dealer: {name}.", number=number, name=name
    ),
)
