"""Reads a move of 501 as people say it."""

from functools import partial

from cardgames.engine.briscola501.cards import (
    COUPLES,
    KING,
    KNIGHT,
    SEVENS,
    SUITS,
    Card,
    card_of,
)
from cardgames.engine.briscola501.moves import Change, Marriage, Play
from cardgames.engine.briscola501.view import View
from cardgames.engine.errors import IllegalMove
from cardgames.engine.game import Move
from cardgames.language import (
    ENGLISH,
    Language,
    all_of,
    msg,
    term,
)
from cardgames.words.briscola501.vocabulary import TRUMPS, vocabulary_for
from cardgames.words.briscola501.words import WORDS, marriages_to_try
from cardgames.words.guide import Option
from cardgames.words.reading import (
    Named,
    Reading,
    held,
    possible,
    readings,
    refuse_count_of_cards,
    refuse_stray_number,
)
from cardgames.words.vocabulary import Role, Word, is_among, not_understood

_STOP = term("typed in 501: a wish to stop, which does not quit", "stop")
_WORTHS = {"twenty", "forty"}
_POINTS_OF_KINDS = {"carico": (10, 11), "liscio": (0,)}
"""What Italian players call a card outside trumps, by its points."""


def read_move(view: View, line: str, language: Language = ENGLISH) -> list[Option]:
    """Each move that a line may mean. Raises IllegalMove if there is none."""
    if is_among(line, _STOP, language):
        raise IllegalMove(msg('To stop playing, type "quit".'))
    words = [_with_trumps(word, view) for word in vocabulary_for(language).words_in(line)]
    refuse_stray_number(words)
    refuse_count_of_cards(words)
    verbs = {verb for word in words for verb in word.verbs} - {"card"}
    cards = [word for word in words if not word.verbs]
    if worths := verbs & _WORTHS:
        verbs = verbs - worths | {"marry"}
    if kind := next((one for one in _POINTS_OF_KINDS if one in verbs), None):
        if cards or verbs - {kind, "play"}:
            raise not_understood(next(word.typed for word in words if kind in word.verbs))
        return _of_a_kind(view, _POINTS_OF_KINDS[kind])
    if "take" in verbs:
        if not ("face-up" in verbs or _takes_face_up(view, cards)):
            raise IllegalMove(
                msg('To play a card, name only that card. To swap the 7 of trumps, type "swap".')
            )
        verbs = verbs - {"take"} | {"change"}
    if "face-up" in verbs and "change" not in verbs:
        raise not_understood(next(word.typed for word in words if "face-up" in word.verbs))
    if len(verbs - {"face-up"}) > 1:
        raise IllegalMove(msg("Make one move at a time."))
    if "change" in verbs:
        seven = SEVENS[view.trumps]
        # Where the words "face-up" stand for that card, one that is named alone is the other.
        ranks = sum(bool(word.as_a(Role.RANK, Role.CARD)) for word in cards)
        both = (seven,) if "face-up" in verbs and ranks < 2 else (seven, view.face_up)
        if not any(all(_names(one, *both) for one in r) for r in readings(cards)):
            raise IllegalMove(msg("You can only swap the {card} for the face-up card.", card=seven))
        return [_option(Change())]
    if "marry" in verbs:
        return possible(readings(cards), partial(_marry, view, worths))
    options = possible(readings(cards), partial(_play, view, may_marry=not verbs))
    legal = view.legal_moves()
    # With none that is legal, the rules say why.
    return [option for option in options if option.moves[0] in legal] or options[:1]


def _of_a_kind(view: View, points: tuple[int, ...]) -> list[Option]:
    plays = (move for move in view.legal_moves() if isinstance(move, Play))
    fitting = [one for one in plays if one.card.points in points and one.card.suit != view.trumps]
    if not fitting:
        raise IllegalMove(msg("You have no such card that you may play now."))
    return list(map(_option, fitting))


def _with_trumps(word: Word, view: View) -> Word:
    meanings = (
        one._replace(suit=view.trumps) if one.suit == TRUMPS else one for one in word.meanings
    )
    return word._replace(meanings=tuple(meanings))


def _takes_face_up(view: View, words: list[Word]) -> bool:
    """In "take the Knight with the 7" the Knight may also be one that lies in the trick."""
    return any(
        _fits(reading[0], view.face_up)
        and _fits(reading[1], SEVENS[view.trumps])
        and not _names(reading[0], *view.trick)
        for reading in readings(words)
        if len(reading) == 2
    )


def _marry(view: View, worths: set[str], reading: Reading) -> list[Option]:
    ranked = [named for named in reading if named.rank]
    is_mixed = len(ranked) == 2 and len({named.suit for named in ranked} - {None}) == 2
    if is_mixed or any(named.rank not in (KING, KNIGHT) for named in ranked):
        raise IllegalMove(msg("A marriage is the King and Knight of one suit."))
    suits = dict.fromkeys(SUITS[named.suit] for named in reading if named.suit is not None)
    marriages = [Marriage(suit) for suit in suits] or marriages_to_try(view)
    if not worths:
        return [_option(*marriages)]
    worth = [
        one for one in marriages if ("forty" if one.suit == view.trumps else "twenty") in worths
    ]
    if not worth:
        raise IllegalMove(msg("A marriage is worth 40 points in trumps, and 20 in other suits."))
    return [_option(*worth)] if len(worths) > 1 else [_option(one) for one in worth]


def _play(view: View, reading: Reading, *, may_marry: bool) -> list[Option]:
    if not reading:
        raise IllegalMove(msg("Say which card."))
    first = reading[0]
    if len(reading) > 1 or (first.is_plural and sum(_fits(first, card) for card in view.hand) > 1):
        for cards in held(reading, view.hand, _fits) if may_marry else ():
            if set(cards) == set(COUPLES[cards[0].suit]):
                return [_option(Marriage(cards[0].suit))]
        raise IllegalMove(msg("Play one card at a time."))
    if first.rank and first.suit is not None:
        return [_option(Play(card_of(first.rank, SUITS[first.suit])))]
    options = [_option(Play(card)) for card in view.hand if _fits(first, card)]
    if not options:
        raise IllegalMove(msg("You hold no such card."))
    if may_marry and first.suit is not None:
        options.append(_option(Marriage(SUITS[first.suit])))
    return options


def _fits(named: Named, card: Card) -> bool:
    return named.rank in (None, card.rank) and named.suit in (None, card.suit)


def _names(named: Named, *cards: Card) -> bool:
    return any(_fits(named, card) for card in cards)


def _option(*moves: Move) -> Option:
    return Option(moves, all_of(map(WORDS.move, moves)))
