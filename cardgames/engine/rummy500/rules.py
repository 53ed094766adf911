"""The rules of 500: what each move does, and why one is refused."""

from collections.abc import Mapping, Sequence

from cardgames.engine.cards import Deal, without
from cardgames.engine.errors import IllegalMove
from cardgames.engine.events import DealEnded, Dealt, Event, MatchWon
from cardgames.engine.game import Move
from cardgames.engine.house_rules import RuleValue
from cardgames.engine.rummy500 import events
from cardgames.engine.rummy500.cards import EVIL_QUEEN, FACES, JOKER, QUEEN_IN_HAND, Card, Face
from cardgames.engine.rummy500.legal import open_melds
from cardgames.engine.rummy500.melds import Kind, TableMeld, kind_of, points_on_table
from cardgames.engine.rummy500.moves import Add, Discard, Draw, Meld, Swap, Take
from cardgames.engine.rummy500.state import PILE_PENALTY, Phase, Public, Rules, State
from cardgames.engine.seats import dealer_of, outright_winner, replaced
from cardgames.language import (
    any_of,
    msg,
)

Outcome = tuple[State, tuple[Event, ...]]

_PACK_SIZE = 55
_HAND = 6


def start(players: int, rules: Mapping[str, RuleValue]) -> State:
    choices = (str(rules[key]) for key in ("draw", "empty-stock", "pile", "add", "swap"))
    return _cleared(Rules(int(rules["target"]), *choices), 0, (0,) * players)


def _cleared(rules: Rules, number: int, scores: tuple[int, ...]) -> State:
    players = len(scores)
    empty: tuple[tuple[Card, ...], ...] = ((),) * players
    return State(rules, number, scores, empty, empty, empty, (False,) * players, (0,) * players)


def deal_sizes(state: State) -> tuple[int, ...]:
    players = len(state.hands)
    hands = replaced((_HAND,) * players, dealer_of(state.deal + 1, players), _HAND + 1)
    return (*hands, _PACK_SIZE - sum(hands))


def deal(state: State, cards: Deal[Card]) -> Outcome:
    *hands, stock = cards.parts
    number = state.deal + 1
    dealer = dealer_of(number, len(hands))
    dealt = _cleared(state.rules, number, state.scores)._replace(
        hands=tuple(tuple(sorted(hand)) for hand in hands), stock=stock, turn=dealer
    )
    return dealt, (Dealt(number, dealer),)


def draw_count(rules: Rules, held: int, has_meld: bool, stock: int) -> int:
    """How many cards a draw gives."""
    room = max(0, (_HAND if has_meld else _HAND + 1) - held)
    return min(room, stock, 1 if rules.draw == "one" else room)


def play(state: State, move: Move) -> Outcome:
    seat = state.turn
    assert seat is not None
    if not isinstance(move, Draw | Take | Meld | Add | Swap | Discard):
        raise IllegalMove(msg("That move belongs to another game."))
    check_phase(state.phase, type(move))
    match move:
        case Discard():
            return _discard(state, seat, move.card)
        case Draw():
            return _draw(state, seat)
        case Take():
            return _take(state, seat)
        case Meld():
            return _meld(state, seat, move.faces)
        case Add():
            return _add(state, seat, move.meld, move.face)
        case Swap():
            return _swap(state, seat, move.meld, move.card)


def check_phase(phase: Phase, kind: type[Move]) -> None:
    starts_turn = kind in (Draw, Take)
    if phase is Phase.OPENING and kind is not Discard:
        raise IllegalMove(msg("On the first turn, the dealer only discards a card."))
    if phase is Phase.DRAW and not starts_turn:
        raise IllegalMove(msg("First draw, or take the pile."))
    if phase is Phase.LAY and starts_turn:
        raise IllegalMove(msg("You have already drawn. Lay cards, or discard a card."))


def check_card_left(held: int, laid: int) -> None:
    if laid >= held:
        raise IllegalMove(msg("You must keep a card to discard."))


def check_has_meld(has_meld: bool) -> None:
    if not has_meld:
        raise IllegalMove(msg("Lay a meld of your own before you add to a meld or swap a joker."))


def check_open(is_open: bool) -> None:
    if not is_open:
        raise IllegalMove(msg("Until everyone has a meld, you may only change your own melds."))


def swap_scorer(table: Public, seat: int, swap: Swap) -> int:
    """The seat that would score for the card swapped in."""
    meld = table.melds[swap.meld - 1]
    return seat if table.rules.swap == "swapper" else meld.owners[meld.joker_place(swap.card)]


def _draw(state: State, seat: int) -> Outcome:
    hand = state.hands[seat]
    count = draw_count(state.rules, len(hand), state.has_meld[seat], len(state.stock))
    state = state._replace(
        hands=_joined(state.hands, seat, state.stock[:count]),
        stock=state.stock[count:],
        phase=Phase.LAY,
    )
    return state, (events.Drew(seat, count),)


def _take(state: State, seat: int) -> Outcome:
    taken = _shown(state, seat, state.pile)._replace(pile=(), phase=Phase.LAY, must_meld=True)
    return taken, (events.TookPile(seat, len(state.pile)),)


def _meld(state: State, seat: int, faces: tuple[Face, ...]) -> Outcome:
    rest = _given_up(state, seat, [face.card for face in faces])
    meld = TableMeld(kind_of(faces), faces, (seat,) * len(faces))
    check_card_left(len(state.hands[seat]), len(faces))
    state = rest._replace(
        melds=(*state.melds, meld),
        starters=(*state.starters, seat),
        has_meld=replaced(state.has_meld, seat, True),
        must_meld=False,
    )
    return state, (events.Melded(seat, len(state.melds), faces),)


def _add(state: State, seat: int, number: int, face: Face) -> Outcome:
    meld = _open_meld(state, seat, number)
    rest = _given_up(state, seat, [face.card])
    if face not in (fitting := meld.additions()):
        if not fitting:
            raise IllegalMove(msg("Meld {number} is full.", number=number))
        if face == FACES[JOKER]:
            raise IllegalMove(
                msg(
                    'Say which card the joker stands for, such as "{notation}".',
                    notation=str(fitting[-1]),
                )
            )
        wanted = any_of(fit for fit in fitting if (fit.card == JOKER) == (face.card == JOKER))
        # Translators: {wanted} is one card or several, joined by "or".
        raise IllegalMove(
            msg(
                "The {card} does not fit meld {number}, which needs the {wanted}.",
                card=face,
                number=number,
                wanted=wanted,
            )
        )
    check_card_left(len(state.hands[seat]), 1)
    melds = replaced(state.melds, number - 1, meld.added(face, seat))
    return rest._replace(melds=melds), (events.Added(seat, number, face),)


def _swap(state: State, seat: int, number: int, card: Card) -> Outcome:
    meld = _open_meld(state, seat, number)
    rest = _given_up(state, seat, [card])
    if card not in meld.swaps():
        raise IllegalMove(
            msg("No joker in meld {number} stands for the {card}.", number=number, card=card)
        )
    owner = swap_scorer(state, seat, Swap(number, card))
    melds = replaced(state.melds, number - 1, meld.swapped(card, owner))
    swapped = events.Swapped(seat, number, card, owner)
    return _shown(rest, seat, (JOKER,))._replace(melds=melds), (swapped,)


def _open_meld(state: State, seat: int, number: int) -> TableMeld:
    check_has_meld(state.has_meld[seat])
    if not 1 <= number <= len(state.melds):
        raise IllegalMove(msg("There is no meld {number} on the table.", number=number))
    meld = state.melds[number - 1]
    if meld.kind is Kind.JOKERS:
        raise IllegalMove(msg("You cannot add to a meld of three jokers, or swap its jokers."))
    check_open(number in open_melds(state, seat))
    return meld


def _discard(state: State, seat: int, card: Card) -> Outcome:
    state = _given_up(state, seat, [card])
    happened: tuple[Event, ...] = (events.Discarded(seat, card),)
    penalties, discarded = state.penalties, state.discarded
    if state.must_meld:
        penalties = replaced(penalties, seat, penalties[seat] + PILE_PENALTY)
        happened += (events.Penalised(seat, PILE_PENALTY),)
    if card not in discarded[seat]:
        discarded = replaced(discarded, seat, (*discarded[seat], card))
    state = state._replace(
        pile=(*state.pile, card),
        discarded=discarded,
        penalties=penalties,
        turn=(seat + 1) % len(state.hands),
        phase=Phase.DRAW,
        must_meld=False,
        turns_played=state.turns_played + 1,
    )
    if not state.hands[seat]:
        return _score_round(state, *happened, events.WentOut(seat))
    if not state.stock and state.rules.empty_stock == "end-round":
        return _score_round(state, *happened)
    return state, happened


def _score_round(state: State, *happened: Event) -> Outcome:
    hands = state.hands
    parts = (
        ("On the table", points_on_table(state.melds, len(hands))),
        ("Left in hand", tuple(-sum(c.points for c in hand if c != EVIL_QUEEN) for hand in hands)),
        ("The Queen", tuple(-QUEEN_IN_HAND if EVIL_QUEEN in hand else 0 for hand in hands)),
        ("Penalties", tuple(-penalty for penalty in state.penalties)),
    )
    scores = tuple(map(sum, zip(state.scores, *(points for _, points in parts), strict=True)))
    winner = outright_winner(scores, state.rules.target)
    caught = (events.CaughtWithQueen(seat) for seat, hand in enumerate(hands) if EVIL_QUEEN in hand)
    happened += (*caught, DealEnded(state.deal, parts, scores, hands))
    if winner is not None:
        happened += (MatchWon(winner),)
    return state._replace(scores=scores, turn=None, winner=winner), happened


def _joined(
    hands: tuple[tuple[Card, ...], ...], seat: int, cards: tuple[Card, ...]
) -> tuple[tuple[Card, ...], ...]:
    return replaced(hands, seat, tuple(sorted(hands[seat] + cards)))


def _shown(state: State, seat: int, cards: tuple[Card, ...]) -> State:
    """With cards gained in everyone's sight."""
    return state._replace(
        hands=_joined(state.hands, seat, cards), known=_joined(state.known, seat, cards)
    )


def _given_up(state: State, seat: int, cards: Sequence[Card]) -> State:
    hand, known = state.hands[seat], state.known[seat]
    for card in cards:
        if card not in hand:
            if card == JOKER:
                raise IllegalMove(msg("You do not hold enough jokers for that."))
            if card in state.hands[seat]:
                raise IllegalMove(msg("You do not hold the {card} twice.", card=card))
            raise IllegalMove(msg("You do not hold the {card}.", card=card))
        hand = without(hand, card)
        if card in known:
            known = without(known, card)
    return state._replace(
        hands=replaced(state.hands, seat, hand), known=replaced(state.known, seat, known)
    )
