"""Each player is dealt two cards and plays one. The highest card scores all that were played."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from cardgames.engine.cards import BaseCard, Deal, without
from cardgames.engine.errors import IllegalMove
from cardgames.engine.events import DealEnded, Dealt, Event, MatchWon
from cardgames.engine.game import Game, Move
from cardgames.engine.house_rules import HouseRule, RuleValue
from cardgames.engine.seats import dealer_of, outright_winner, replaced
from cardgames.language import msg


class Card(BaseCard):
    @property
    def name(self) -> str:
        return str(self)

    def __str__(self) -> str:
        return str(self + 1)


PACK = tuple(map(Card, range(12)))


@dataclass(frozen=True)
class Play(Move):
    card: Card

    def __str__(self) -> str:
        return f"play {self.card}"


@dataclass(frozen=True)
class Played(Event):
    seat: int
    card: Card


class View(NamedTuple):
    seat: int | None
    hand: tuple[Card, ...]
    played: tuple[Card, ...]
    deal: int
    turn: int | None
    scores: tuple[int, ...]
    winner: int | None

    def legal_moves(self) -> list[Play]:
        return [Play(card) for card in self.hand if self.turn == self.seat]


class State(NamedTuple):
    target: int
    scores: tuple[int, ...]
    hands: tuple[tuple[Card, ...], ...]
    played: tuple[Card, ...] = ()
    deal: int = 0
    turn: int | None = None
    winner: int | None = None


def parse_card(text: str) -> Card:
    for card in PACK:
        if str(card) == text:
            return card
    raise IllegalMove(msg("The cards are 1 to 12."))


def parse_move(text: str) -> Play:
    match text.lower().split():
        case ["play", card]:
            return Play(parse_card(card))
    raise IllegalMove(msg("A move is like play 7."))


def _start(players: int, rules: Mapping[str, RuleValue]) -> State:
    return State(int(rules["target"]), (0,) * players, ((),) * players)


def _deal_sizes(state: State) -> list[int]:
    hands = [2] * len(state.scores)
    return [*hands, len(PACK) - sum(hands)]


def _deal(state: State, deal: Deal[Card]) -> tuple[State, tuple[Event, ...]]:
    number, players = state.deal + 1, len(state.scores)
    dealer = dealer_of(number, players)
    hands = tuple(tuple(sorted(hand)) for hand in deal.parts[:players])
    dealt = state._replace(hands=hands, played=(), deal=number, turn=(dealer + 1) % players)
    return dealt, (Dealt(number, dealer),)


def _view(state: State, seat: int | None) -> View:
    hand = () if seat is None else state.hands[seat]
    return View(seat, hand, state.played, state.deal, state.turn, state.scores, state.winner)


def _legal_moves(state: State) -> list[Play]:
    return _view(state, state.turn).legal_moves()


def _play(state: State, move: Move) -> tuple[State, tuple[Event, ...]]:
    seat, players = state.turn, len(state.scores)
    if seat is None or not isinstance(move, Play) or move.card not in state.hands[seat]:
        raise IllegalMove(msg("You do not hold that card."))
    played = (*state.played, move.card)
    hands = replaced(state.hands, seat, without(state.hands[seat], move.card))
    state = state._replace(hands=hands, played=played, turn=(seat + 1) % players)
    if len(played) < players:
        return state, (Played(seat, move.card),)
    taker = (seat + 1 + played.index(max(played))) % players
    points = replaced((0,) * players, taker, sum(played) + players)
    scores = replaced(state.scores, taker, state.scores[taker] + points[taker])
    winner = outright_winner(scores, state.target)
    events = (Played(seat, move.card), DealEnded(state.deal, (("Cards", points),), scores))
    ended = state._replace(scores=scores, turn=None, winner=winner)
    return ended, events if winner is None else (*events, MatchWon(winner))


GAME = Game(
    name="high",
    player_counts=range(2, 4),
    usual_players=2,
    house_rules=(HouseRule("target", 30),),
    pack=PACK,
    parse_card=parse_card,
    parse_move=parse_move,
    start=_start,
    deal_sizes=_deal_sizes,
    deal=_deal,
    legal_moves=_legal_moves,
    play=_play,
    view=_view,
    view_type=View,
)
