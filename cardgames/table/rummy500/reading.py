"""Reads a move of 500 as people say it."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import permutations

from cardgames.engine.errors import IllegalMove
from cardgames.engine.rummy500.cards import (
    JOKER,
    SUITS,
    Card,
    Face,
    card_of,
)
from cardgames.engine.rummy500.moves import Add, Discard, Draw, Meld, Swap, Take
from cardgames.engine.rummy500.rules import check_phase
from cardgames.engine.rummy500.state import Phase
from cardgames.engine.rummy500.view import View
from cardgames.language import (
    ENGLISH,
    Language,
    msg,
)
from cardgames.table.guide import Option
from cardgames.table.reading import (
    Named,
    Reading,
    exact_readings,
    held,
    possible,
    readings,
    refuse_stray_number,
)
from cardgames.table.rummy500.vocabulary import vocabulary_for
from cardgames.table.rummy500.ways import Way, fitting, ways_to_lay
from cardgames.table.rummy500.words import orders
from cardgames.table.vocabulary import Role, Word, not_understood


def read_move(view: View, line: str, language: Language = ENGLISH) -> list[Option]:
    """Each thing that a line may ask for. Raises IllegalMove if there is none."""
    words = vocabulary_for(language).words_in(line)
    refuse_stray_number(words)
    verbs = {verb for word in words for verb in word.verbs}
    rest = [word for word in words if not word.verbs]
    if verbs & {"draw", "stock", "take", "pile"}:
        return _begin_turn(view, verbs, rest)
    if "discard" in verbs:
        if verbs - {"discard", "card"}:
            raise IllegalMove(msg("Make one move at a time."))
        return possible(readings(rest), partial(_discard, view))
    number, rest = _meld_number(rest, is_expected=bool(verbs & {"add", "swap"}))
    if "swap" in verbs:
        rest = [word for word in rest if not word.as_a(Role.JOKER)]
    attempts = [partial(_lay, view, verbs, number)]
    found = readings(rest)
    if number is None and verbs <= {"play", "card"} and _may_be_a_discard(view, found):
        attempts.append(partial(_discard, view))
    tries = (partial(attempt, reading) for attempt in attempts for reading in found)
    return possible(tries, lambda attempt: attempt())


def _may_be_a_discard(view: View, found: list[Reading]) -> bool:
    """A lone card, unless it seems meant for the table by one who may not add to it yet."""
    if any(len(one) != 1 for one in found) or all(one[0].is_plural for one in found):
        return False
    assert view.seat is not None
    if view.phase is not Phase.LAY or view.has_meld[view.seat]:
        return True
    return not any(_fits(one[0], card) for one in found for card in fitting(view))


def _begin_turn(view: View, verbs: set[str], rest: Sequence[Word]) -> list[Option]:
    """Both are offered for "take a card" and "draw the pile"."""
    for word in rest:
        if not word.as_a(Role.RANK, Role.FILLER):
            raise not_understood(word.typed)
    check_phase(view.phase, Draw)
    draws, takes = verbs & {"draw", "stock", "card"}, verbs & {"take", "pile"}
    return [_option((move,)) for move, said in ((Draw(), draws), (Take(), takes)) if said]


def _meld_number(words: list[Word], *, is_expected: bool) -> tuple[int | None, list[Word]]:
    """Takes out the 2 of "JH to 2", and after `add` or `swap` that of "2 JH" and "JH 2"."""
    for place, word in enumerate(words[:-1]):
        if word.as_a(Role.TO) and (number := _number(words[place + 1])) is not None:
            return number, words[:place] + words[place + 2 :]
    if is_expected and len(words) > 1 and not exact_readings(words):
        for word, rest in ((words[0], words[1:]), (words[-1], words[:-1])):
            if word.as_a(Role.NUMBER) and exact_readings(rest):
                return _number(word), rest
    return None, words


def _number(word: Word) -> int | None:
    return next((meaning.rank for meaning in word.as_a(Role.NUMBER, Role.RANK)), None)


def _discard(view: View, reading: Reading) -> list[Option]:
    check_phase(view.phase, Discard)
    if len(reading) > 1:
        raise IllegalMove(msg("Discard one card only."))
    if any(named.is_joker and named.rank for named in reading):
        raise IllegalMove(msg("A discarded joker stands for nothing."))
    single = tuple(named._replace(is_plural=False) for named in reading)
    return [_option((Discard(card),)) for (card,) in _in_hand(view, single)]


def _lay(view: View, verbs: set[str], number: int | None, reading: Reading) -> list[Option]:
    check_phase(view.phase, Meld)

    def lay(cards: Sequence[Card]) -> list[Option]:
        ways = ways_to_lay(view, cards)
        if number is not None:
            ways = [way for way in ways if all(_goes_to(move, number) for move in way)]
            if not 1 <= number <= len(view.melds):
                raise IllegalMove(msg("There is no meld {number} on the table.", number=number))
            if not ways:
                raise IllegalMove(msg("That does not fit meld {number}.", number=number))
        for verb, kind, refusal in (
            ("swap", Swap, msg("No joker there stands for that card.")),
            ("add", Add, msg("That cannot be added to a meld.")),
        ):
            if verb in verbs and not (ways := [w for w in ways if isinstance(w[0], kind)]):
                raise IllegalMove(refusal)
        if "meld" in verbs:
            ways = [way for way in ways if isinstance(way[0], Meld)] or ways
        if not (ways := [way for way in ways if _has_jokers_as_named(way, reading)]):
            raise IllegalMove(msg("The joker cannot stand for that here."))
        return [_option(way) for way in ways]

    return possible(_in_hand(view, reading), lay)


def _goes_to(move: object, number: int) -> bool:
    return isinstance(move, Add | Swap) and move.meld == number


def _has_jokers_as_named(way: Way, reading: Reading) -> bool:
    wanted = [named for named in reading if named.is_joker and named.rank]
    jokers = [face for face in _faces(way) if face.card == JOKER]
    return any(
        all(
            face.rank == named.rank and (None in (face.suit, named.suit) or face.suit == named.suit)
            for face, named in zip(faces, wanted, strict=True)
        )
        for faces in permutations(jokers, len(wanted))
    )


def _faces(way: Way) -> Iterator[Face]:
    for move in way:
        if isinstance(move, Meld):
            yield from move.faces
        elif isinstance(move, Add):
            yield move.face


def _in_hand(view: View, reading: Reading) -> list[tuple[Card, ...]]:
    if not reading:
        raise IllegalMove(msg("Say which card."))
    if found := held(reading, view.hand, _fits):
        return found
    for named in reading:
        if named.is_joker and JOKER not in view.hand:
            raise IllegalMove(msg("You hold no joker."))
        if not named.is_joker and named.rank and named.suit is not None:
            card = card_of(named.rank, SUITS[named.suit])
            if card not in view.hand:
                raise IllegalMove(msg("You do not hold the {card}.", card=card))
    if len(reading) > 1:
        raise IllegalMove(msg("You hold no such cards."))
    raise IllegalMove(msg("You hold no such card."))


def _fits(named: Named, card: Card) -> bool:
    if named.is_joker or card == JOKER:
        return named.is_joker and card == JOKER
    return named.rank in (None, card.rank) and named.suit in (None, card.suit)


def _option(way: Way) -> Option:
    return Option(way, orders(way))
