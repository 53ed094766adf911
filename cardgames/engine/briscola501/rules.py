"""The rules of 501."""

from collections.abc import Mapping, Sequence

from cardgames.engine.briscola501.cards import COUPLES, PACK, SEVENS, SUITS, Card, Suit
from cardgames.engine.briscola501.events import Changed, Married, Played, TrickTaken
from cardgames.engine.briscola501.moves import Change, Marriage, Play
from cardgames.engine.briscola501.state import PLAYERS, TRICKS, Public, Rules, State
from cardgames.engine.cards import Deal, without
from cardgames.engine.errors import IllegalMove
from cardgames.engine.events import DealEnded, Dealt, Event, MatchWon
from cardgames.engine.game import Move
from cardgames.engine.house_rules import RuleValue
from cardgames.engine.seats import dealer_of, outright_winner, replaced
from cardgames.language import (
    msg,
)

Outcome = tuple[State, tuple[Event, ...]]

_PLAYS = tuple(map(Play, PACK))


def start(players: int, rules: Mapping[str, RuleValue]) -> State:
    chosen = Rules(int(rules["target"]), str(rules["marriage"]), str(rules["finish"]))
    return State(chosen, deal=0, scores=(0,) * players, hands=((),) * players, face_up=PACK[0])


def deal_sizes(state: State) -> tuple[int, ...]:
    return (TRICKS,) * PLAYERS + (1,)


def deal(state: State, cards: Deal[Card]) -> Outcome:
    *hands, (face_up,) = cards.parts
    number = state.deal + 1
    dealer = dealer_of(number, PLAYERS)
    leader = (dealer + 1) % PLAYERS
    sorted_hands = tuple(tuple(sorted(hand)) for hand in hands)
    dealt = State(state.rules, number, state.scores, sorted_hands, face_up, leader, leader)
    return dealt, (Dealt(number, dealer),)


def playable(hand: Sequence[Card], trick: Sequence[Card], trumps: Suit) -> Sequence[Card]:
    """The suit led, else trumps, else anything."""
    if not trick:
        return hand
    return _of_suit(hand, trick[0].suit) or _of_suit(hand, trumps) or hand


def _of_suit(hand: Sequence[Card], suit: Suit) -> list[Card]:
    lowest = 10 * suit
    return [card for card in hand if lowest <= card < lowest + 10]


def winning_card(trick: Sequence[Card], trumps: Suit) -> Card:
    """The card that is winning a trick, finished or not."""
    return max(_of_suit(trick, trumps) or _of_suit(trick, trick[0].suit))


def marriage_points(suit: Suit, trumps: Suit) -> int:
    return 40 if suit == trumps else 20


def undeclared(hand: Sequence[Card], marriages: Sequence[Married]) -> list[Suit]:
    """The suits in which the hand holds a King and Knight that have not been declared."""
    return [
        suit
        for suit, (king, knight) in zip(SUITS, COUPLES, strict=True)
        if king in hand and knight in hand and all(done.suit != suit for done in marriages)
    ]


def _may_marry(table: Public) -> bool:
    return table.rules.marriage == "any-turn" or (bool(table.tricks) and not table.trick)


def moves_for(hand: Sequence[Card], table: Public) -> list[Move]:
    """The moves of the player to move. Only what is public on the table is read."""
    trumps = table.face_up.suit
    moves: list[Move] = [Change()] if SEVENS[trumps] in hand else []
    if _may_marry(table):
        moves += map(Marriage, undeclared(hand, table.marriages))
    moves += [_PLAYS[card] for card in playable(hand, table.trick, trumps)]
    return moves


def legal_moves(state: State) -> list[Move]:
    return [] if state.turn is None else moves_for(state.hands[state.turn], state)


def play(state: State, move: Move) -> Outcome:
    assert state.turn is not None
    match move:
        case Play():
            return _play_card(state, state.turn, move.card)
        case Marriage():
            return _marry(state, state.turn, move.suit)
        case Change():
            return _change(state, state.turn)
    raise IllegalMove(msg("That move belongs to another game."))


def _play_card(state: State, seat: int, card: Card) -> Outcome:
    hand, trumps = state.hands[seat], state.face_up.suit
    if card not in hand:
        raise IllegalMove(msg("You do not hold the {card}.", card=card))
    allowed = playable(hand, state.trick, trumps)
    if card not in allowed:
        led = state.trick[0].suit
        if allowed[0].suit == led:
            raise IllegalMove(msg("You hold {suit}, so you must play {suit}.", suit=led))
        raise IllegalMove(
            msg("You have no {suit}, so you must play a trump ({trumps}).", suit=led, trumps=trumps)
        )

    hands = replaced(state.hands, seat, without(hand, card))
    trick = (*state.trick, card)
    played = Played(seat, card)
    if len(trick) < PLAYERS:
        return state._replace(hands=hands, trick=trick, turn=(seat + 1) % PLAYERS), (played,)

    taker = (state.leader + trick.index(winning_card(trick, trumps))) % PLAYERS
    taken = TrickTaken(taker, state.leader, trick, sum(card.points for card in trick))
    state = state._replace(
        hands=hands,
        trick=(),
        tricks=(*state.tricks, taken),
        turn=taker,
        leader=taker,
        scores=replaced(state.scores, taker, state.scores[taker] + taken.points),
    )
    return _after_scoring(state, played, taken)


def _marry(state: State, seat: int, suit: Suit) -> Outcome:
    if any(done.suit == suit for done in state.marriages):
        raise IllegalMove(
            msg("The marriage of {suit} has already been declared in this deal.", suit=suit)
        )
    if suit not in undeclared(state.hands[seat], state.marriages):
        raise IllegalMove(
            msg("A marriage needs both the King and Knight of {suit} in your hand.", suit=suit)
        )
    if not _may_marry(state):
        raise IllegalMove(
            msg("At this table you may declare a marriage only just after winning a trick.")
        )
    married = Married(seat, suit, marriage_points(suit, state.face_up.suit), len(state.tricks))
    state = state._replace(
        marriages=(*state.marriages, married),
        scores=replaced(state.scores, seat, state.scores[seat] + married.points),
    )
    return _after_scoring(state, married)


def _change(state: State, seat: int) -> Outcome:
    hand, seven = state.hands[seat], SEVENS[state.face_up.suit]
    if seven not in hand:
        raise IllegalMove(
            msg("To swap for the face-up card, you need the 7 of trumps ({suit}).", suit=seven.suit)
        )
    changed = Changed(seat, state.face_up, len(state.tricks))
    hands = replaced(state.hands, seat, tuple(sorted((*without(hand, seven), state.face_up))))
    return state._replace(hands=hands, face_up=seven, change=changed), (changed,)


def _after_scoring(state: State, *events: Event) -> Outcome:
    played_out = len(state.tricks) == TRICKS
    winner = None
    if played_out or state.rules.finish == "at-once":
        winner = outright_winner(state.scores, state.rules.target)
    if played_out or winner is not None:
        state = state._replace(turn=None, winner=winner)
        parts = (("Tricks", _by_seat(state.tricks)), ("Marriages", _by_seat(state.marriages)))
        events += (DealEnded(state.deal, parts, state.scores),)
    if winner is not None:
        events += (MatchWon(winner),)
    return state, events


def _by_seat(scored: Sequence[TrickTaken | Married]) -> tuple[int, ...]:
    return tuple(sum(one.points for one in scored if one.seat == seat) for seat in range(PLAYERS))
