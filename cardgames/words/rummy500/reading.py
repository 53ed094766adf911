"""Reads a move of 500 as people say it."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from enum import Enum, auto
from functools import partial
from itertools import islice, permutations, product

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
    term,
)
from cardgames.words.counts import as_a_plural, with_sizes_as_counts
from cardgames.words.guide import Option
from cardgames.words.reading import (
    MAX_READINGS,
    Named,
    Reading,
    as_ranges,
    exact_readings,
    filled_in,
    held,
    held_meanings,
    is_article,
    possible,
    readings,
    refuse_count_of_cards,
    refuse_stray_number,
)
from cardgames.words.rummy500.lays import Way, fitting, ways_to_lay
from cardgames.words.rummy500.targets import shares_in, target_in
from cardgames.words.rummy500.vocabulary import ranks_between, vocabulary_for
from cardgames.words.rummy500.words import orders
from cardgames.words.vocabulary import Role, Word, is_among, not_understood

_LAYING = {"lay", "meld", "run", "set", "three", "four", "add", "swap"}
_FOUR = 4
_GO_OUT = term("typed in 500: to go out", "go out, out")
_PASS = term("typed in 500: to pass", "pass")


def read_move(view: View, line: str, language: Language = ENGLISH) -> list[Option]:
    """Each thing that a line may ask for. Raises IllegalMove if there is none."""
    _refuse_what_is_no_move(line, language)
    words = vocabulary_for(language).words_in(line)
    refuse_stray_number(words)
    words, kinds, lacks_number = target_in(words, language)
    verbs = {verb for word in words for verb in word.verbs} | kinds
    if "set" not in verbs:
        words = with_sizes_as_counts(words, {"three": 3})
    rest = [word for word in words if not word.verbs]
    if verbs & {"draw", "pull", "stock", "take"} or (verbs - {"discard"} == {"pile"} and not rest):
        return _begin_turn(view, verbs, rest)
    refuse_count_of_cards(words)
    rest = held_meanings(rest, lambda named: any(_fits(named, card) for card in view.hand))
    if is_for_the_pile(verbs):
        rest = [word for word in rest if not ("pile" in verbs and word.as_a(Role.TO))]
        return possible(_cards_in(rest), partial(_discard, view))
    if "swap" in verbs:
        rest = [word for word in rest if not word.as_a(Role.JOKER, Role.AS)]
    elif len(shares := shares_in(rest)) > 1:
        return _add_to_several(view, shares)
    if verbs & {"set", "four"} and len(rest) == 1 and rest[0].as_a(Role.RANK) and not lacks_number:
        rest = [as_a_plural(rest[0])]
    aims = _aims(words, verbs)
    if lacks_number and aims == [_Aim.MELD]:
        aims = [_Aim.TABLE]
    return possible(aims, lambda aim: _lay_or_discard(view, verbs, rest, aim))


def _refuse_what_is_no_move(line: str, language: Language) -> None:
    """The Finnish for going out is also "stop", so it never plays the last card."""
    if is_among(line, _GO_OUT, language):
        raise IllegalMove(
            msg('To go out, lay your other cards and discard the last card. To stop, type "quit".')
        )
    if is_among(line, _PASS, language):
        raise IllegalMove(msg("You cannot pass. Every turn ends with a discard."))


def is_for_the_pile(verbs: set[str]) -> bool:
    """Whether these verbs ask for a discard. Raises IllegalMove if they ask for more."""
    is_discard = bool(verbs & {"discard", "pile"})
    if (is_discard and verbs & _LAYING) or verbs >= {"add", "swap"}:
        raise IllegalMove(msg("Make one move at a time."))
    return is_discard


class _Aim(Enum):
    """What a word such as "to" may be there for."""

    MELD = auto()
    RANGE = auto()
    TABLE = auto()


def _aims(words: Sequence[Word], verbs: set[str]) -> list[_Aim]:
    """In "3 to 5 of hearts" it is a range, in "add 3h to 5" a meld, and in "3h to 5" either."""
    for place, word in enumerate(words[:-1]):
        after, rest = words[place + 1], words[place + 2 : place + 3]
        if word.as_a(Role.TO) and after.verbs == {"lay"}:
            return [_Aim.TABLE]
        if word.as_a(Role.THROUGH) and not after.verbs:
            if after.as_a(Role.CARD) or any(one.as_a(Role.SUIT) for one in rest):
                return [_Aim.RANGE]
            if not verbs & {"add", "swap"}:
                return [_Aim.MELD, _Aim.RANGE]
    return [_Aim.MELD]


def _lay_or_discard(view: View, verbs: set[str], words: list[Word], aim: _Aim) -> list[Option]:
    if aim is _Aim.MELD:
        splits = _meld_numbers(words, is_expected=bool(verbs & {"add", "swap"}))
    elif aim is _Aim.RANGE:
        splits = [(None, as_ranges(words))]
    else:
        splits = [(None, [word for word in words if not word.as_a(Role.TO)])]
    return possible(splits, lambda split: _with_cards(view, verbs, *split))


def _with_cards(view: View, verbs: set[str], number: int | None, words: list[Word]) -> list[Option]:
    found = _cards_in(words)
    attempts = [partial(_lay, view, verbs, number)]
    if number is None and verbs <= {"play", "card"} and _may_be_a_discard(view, found):
        attempts.append(partial(_discard, view))
    tries = (partial(attempt, reading) for attempt in attempts for reading in found)
    return possible(tries, lambda attempt: attempt())


def _cards_in(words: Sequence[Word]) -> list[Reading]:
    return [cards for one in readings(words) for cards in filled_in(one, ranks_between)]


def _may_be_a_discard(view: View, found: list[Reading]) -> bool:
    """A lone card, unless it seems meant for the table by one who may not add to it yet."""
    if any(len(one) != 1 for one in found) or all(one[0].is_plural for one in found):
        return False
    assert view.seat is not None
    if view.phase is not Phase.LAY or view.has_meld[view.seat]:
        return True
    return not any(_fits(one[0], card) for one in found for card in fitting(view))


def _begin_turn(view: View, verbs: set[str], rest: Sequence[Word]) -> list[Option]:
    """Both are offered where the words point both ways, as in "take a card" and "draw the pile"."""
    if verbs & {*_LAYING, "play", "put"} or ("discard" in verbs and "pile" not in verbs):
        raise IllegalMove(msg("Make one move at a time."))
    is_count = len(rest) == 1 and _number(rest[0]) in range(1, 8)
    is_top_card = "card" not in verbs and _names_top_of_pile(view, rest)
    if rest and not (is_count or is_top_card or all(w.as_a(Role.FILLER, Role.ALL) for w in rest)):
        raise not_understood(rest[-1].typed)
    check_phase(view.phase, Draw)
    is_count = is_count and not rest[0].as_a(Role.FILLER)
    is_pulled = "pull" in verbs and "pile" not in verbs
    draws = verbs & {"draw", "stock", "card"} or is_count or is_pulled
    is_all = any(word.as_a(Role.ALL) for word in rest)
    takes = "pile" in verbs or is_top_card or is_all or ("take" in verbs and "stock" not in verbs)
    return [_option((move,)) for move, said in ((Draw(), draws), (Take(), takes)) if said]


def _names_top_of_pile(view: View, words: Sequence[Word]) -> bool:
    with suppress(IllegalMove):
        named = [one[0] for one in readings(words) if len(one) == 1]
        return any(_fits(one, card) for one in named for card in view.visible_pile[-1:])
    return False


def _meld_numbers(words: list[Word], *, is_expected: bool) -> list[tuple[int | None, list[Word]]]:
    """Takes out the 2 of "JH to 2", and after `add` or `swap` that of "2 JH" and "JH 2".

    Among cards with no suit, a last number may be a card or a meld's.
    """
    for place, word in enumerate(words[:-1]):
        if word.as_a(Role.TO) and (number := _number(words[place + 1])) is not None:
            return [(number, words[:place] + words[place + 2 :])]
    splits: list[tuple[int | None, list[Word]]] = [(None, words)]
    if is_expected and len(words) > 1 and (_is_meld_one(words) or not exact_readings(words)):
        for word, rest in ((words[0], words[1:]), (words[-1], words[:-1])):
            if word.as_a(Role.NUMBER) and exact_readings(rest):
                return [(_number(word), rest)]
        if words[-1].as_a(Role.NUMBER):
            # The Italian "a" is "to".
            is_to = len(words) > 2 and words[-2].as_a(Role.FILLER)
            splits.append((_number(words[-1]), words[: -2 if is_to else -1]))
    return splits


def _is_meld_one(words: Sequence[Word]) -> bool:
    """In "add 1 joker" the 1 is no count."""
    return words[0].typed == "1" and is_article(words)


def _number(word: Word) -> int | None:
    return next((meaning.rank for meaning in word.as_a(Role.NUMBER, Role.RANK)), None)


def _discard(view: View, reading: Reading) -> list[Option]:
    check_phase(view.phase, Discard)
    is_all = [sum(_fits(one, card) for card in view.hand) > 1 for one in reading if one.is_plural]
    if len(reading) > 1 or any(is_all):
        raise IllegalMove(msg("Discard one card only."))
    if any(named.is_joker and named.rank for named in reading):
        raise IllegalMove(msg("A discarded joker stands for nothing."))
    return [_option((Discard(card),)) for (card,) in _in_hand(view, reading)]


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
        if "own" in verbs and not (ways := [way for way in ways if _is_own(view, way)]):
            raise IllegalMove(msg("That does not fit any of your own melds."))
        if verbs & {"meld", "run", "set", "three", "four"}:
            ways = [way for way in ways if isinstance(way[0], Meld)] or ways
        for said, is_a_set, refusal in (
            ({"run"}, False, msg("Those cards are not a run.")),
            ({"set", "three", "four"}, True, msg("Those cards are not a set.")),
        ):
            if verbs & said and not (ways := [w for w in ways if _is_set(view, w) == {is_a_set}]):
                raise IllegalMove(refusal)
        if not (ways := [way for way in ways if _has_jokers_as_named(way, reading)]):
            raise IllegalMove(msg("The joker cannot stand for that here."))
        return [_option(way) for way in ways]

    choices = _in_hand(view, reading)
    if "four" in verbs and not (whole := [cards for cards in choices if len(cards) == _FOUR]):
        # A joker could make up the four, which is for the player to say.
        spare = [
            (*cards, JOKER) for cards in choices if view.hand.count(JOKER) > cards.count(JOKER)
        ]
        options = possible([*(one for one in spare if len(one) == _FOUR), *choices], lay)
        if len(options) == 1 or not spare:
            raise IllegalMove(msg("You hold no such cards."))
        return options
    return possible(whole if "four" in verbs else choices, lay)


def _add_to_several(view: View, shares: list[tuple[int, list[Word]]]) -> list[Option]:
    check_phase(view.phase, Meld)

    def is_shared(way: Way, named: Sequence[Reading]) -> bool:
        for (number, _), reading in zip(shares, named, strict=True):
            adds = tuple(move for move in way if _goes_to(move, number))
            cards = sorted(face.card for face in _faces(adds))
            is_named = tuple(cards) in held(reading, cards, _fits)
            if not (is_named and _has_jokers_as_named(adds, reading)):
                return False
        return True

    def add(named: Sequence[Reading]) -> list[Option]:
        choices = _in_hand(view, sum(named, ()))
        ways = (way for cards in choices for way in ways_to_lay(view, cards))
        if not (options := [_option(way) for way in ways if is_shared(way, named)]):
            raise IllegalMove(msg("Those cards do not fit those melds."))
        return options

    return possible(islice(product(*(_cards_in(words) for _, words in shares)), MAX_READINGS), add)


def _is_own(view: View, way: Way) -> bool:
    melds = (view.melds[one.meld - 1] for one in way if isinstance(one, Add | Swap))
    return all(view.seat in meld.owners for meld in melds)


def _is_set(view: View, way: Way) -> set[bool]:
    """For each meld that it makes or goes to."""
    melds = [one.faces for one in way if isinstance(one, Meld)]
    melds += [view.melds[one.meld - 1].faces for one in way if isinstance(one, Add | Swap)]
    return {len({face.rank for face in faces}) == 1 for faces in melds}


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
    if len(reading) > 1 and all(any(_fits(one, card) for card in view.hand) for one in reading):
        raise IllegalMove(msg("You do not hold that many of those cards."))
    if len(reading) > 1:
        raise IllegalMove(msg("You hold no such cards."))
    raise IllegalMove(msg("You hold no such card."))


def _fits(named: Named, card: Card) -> bool:
    if named.is_joker or card == JOKER:
        return named.is_joker and card == JOKER
    return named.rank in (None, card.rank) and named.suit in (None, card.suit)


def _option(way: Way) -> Option:
    return Option(way, orders(way))
