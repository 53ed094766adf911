"""A match: the one authority on whose turn it is and what has been played."""

import random
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, Self

from cardgames.engine.cards import Deal
from cardgames.engine.daily import day_of
from cardgames.engine.errors import BadRecord, IllegalMove, described, quoted
from cardgames.engine.events import Event
from cardgames.engine.game import Game, Move, State
from cardgames.engine.games import game_named
from cardgames.engine.house_rules import RuleValue, settle
from cardgames.engine.players import Player, seat_players
from cardgames.engine.record import FORMAT, Record, check_seed, read_record
from cardgames.language import (
    msg,
    plural,
)

MAX_NOTATION = 1000


class Step(NamedTuple):
    """One entry of the record, with what came of it. A deal has no seat."""

    seat: int | None
    move: Move | Deal[Any]
    events: tuple[Event, ...]
    state: State


class Match:
    """A match of one game. It deals by itself, never asks for a move and does no I/O.

    With a seed, the n-th deal depends on the seed and n alone. Without one, cards are shuffled
    by the system's secure generator.
    """

    def __init__(
        self,
        game: str,
        *,
        players: int | Sequence[Mapping[str, str] | Player] | None = None,
        rules: Mapping[str, RuleValue] | None = None,
        seed: int | None = None,
    ) -> None:
        chosen = game_named(game)
        seated = chosen.usual_players if players is None else players
        self._set_up(
            Record(
                chosen,
                settle(chosen.house_rules, {} if rules is None else rules),
                seat_players(seated, chosen.player_counts),
                moves=[],
                seed=check_seed(seed),
                notes={},
            )
        )

    @classmethod
    def from_record(cls, record: Mapping[str, object]) -> Self:
        """Replays a record through the same checks as live play, or raises BadRecord."""
        match = cls.__new__(cls)
        match._set_up(read_record(record))
        return match

    def _set_up(self, record: Record) -> None:
        self.game: Game[Any] = record.game
        self.rules: Mapping[str, RuleValue] = record.rules
        self.players = record.players
        self.seed = record.seed
        self.notes = record.notes
        """Keys of the record that mean nothing to the rules. They are written back as they are."""
        self.day = day_of(record)
        """The date of a daily deal, which is a match of one deal."""
        self.last_deal = 1 if self.day else None
        """No deal follows this one: the match is then over, and may have no winner."""
        self.steps: list[Step] = []
        self._notation: list[str] = []
        self._deals: dict[int, Deal[Any]] = {}
        self._state = self._opening(record)
        for number, text in enumerate(record.moves, 1):
            try:
                self._replay(text)
            except IllegalMove as refusal:
                raise BadRecord(
                    msg(
                        "move {number} ({typed}): {reason}",
                        number=number,
                        typed=described(text),
                        reason=refusal.message,
                    )
                ) from None
        self._deal_if_due()

    def _opening(self, record: Record) -> State:
        state: State = record.game.start(len(record.players), record.rules)
        return state

    def to_record(self) -> dict[str, Any]:
        """The match so far, ready for `json.dump`. It tells every hidden card."""
        self._notation += (str(step.move) for step in self.steps[len(self._notation) :])
        return {
            "format": FORMAT,
            "game": self.game.name,
            "rules": dict(self.rules),
            "players": [player.to_record() for player in self.players],
            **({} if self.seed is None else {"seed": self.seed}),
            **self.notes,
            "moves": list(self._notation),
        }

    @property
    def turn(self) -> int | None:
        """The seat to move, or None once the match is over."""
        return self._state.turn

    @property
    def scores(self) -> tuple[int, ...]:
        return self._state.scores

    @property
    def winner(self) -> int | None:
        return self._state.winner

    def view(self, seat: int) -> Any:
        """An immutable value: what that seat sees, or has seen in this deal, and nothing else."""
        if type(seat) is not int or not 0 <= seat < len(self.players):
            raise ValueError(f"the seats are 0 to {len(self.players) - 1}, not {quoted(seat)}")
        return self.game.view(self._state, seat)

    def legal_moves(self) -> list[Move]:
        """Each legal move once, in a repeatable order."""
        return list(self.game.legal_moves(self._state))

    def play(self, move: Move | str) -> tuple[Event, ...]:
        """Returns the public events that followed, or raises IllegalMove and changes nothing."""
        return self._move(move) + self._deal_if_due()

    def rewind(self, steps: int) -> None:
        """Keeps only the first steps. A deal that is taken back comes again with the same cards."""
        if type(steps) is not int or not 1 <= steps <= len(self.steps):
            raise ValueError(f"the steps are 1 to {len(self.steps)}, not {quoted(steps)}")
        del self.steps[steps:], self._notation[steps:]
        self._state = self.steps[-1].state
        self._deal_if_due()

    def _move(self, move: object) -> tuple[Event, ...]:
        seat = self._state.turn
        if seat is None:
            raise IllegalMove(
                msg("The cards must be dealt first.")
                if self._deal_is_due()
                else msg("The match is over.")
            )
        # Even a move object is read from its notation: one that was put together by hand could
        # otherwise bring a foreign value into the state, and leave a record that does not load.
        parsed = self.game.parse_move(_checked_text(str(move) if isinstance(move, Move) else move))
        self._state, events = self.game.play(self._state, parsed)
        self.steps.append(Step(seat, parsed, events, self._state))
        return events

    def _replay(self, text: object) -> None:
        match _checked_text(text).split(maxsplit=1):
            case [word, cards] if word.lower() == "deal" and self._deal_is_due():
                deal = Deal.parse(cards, self.game.parse_card)
                deal.check(self.game.pack, self.game.deal_sizes(self._state))
                self._deal(deal)
            case _:
                self._move(text)

    def _deal_is_due(self) -> bool:
        state = self._state
        return state.turn is None and state.winner is None and state.deal != self.last_deal

    def _deal_if_due(self) -> tuple[Event, ...]:
        if not self._deal_is_due():
            return ()
        number = self._state.deal + 1
        return self._deal(self._deals.get(number) or self._shuffle(number))

    def _shuffle(self, number: int) -> Deal[Any]:
        shuffler: random.Random = random.SystemRandom()
        if self.seed is not None:
            shuffler = random.Random(f"deal {number} of {self.seed}")
        cards = list(self.game.pack)
        shuffler.shuffle(cards)
        return Deal.cut(cards, self.game.deal_sizes(self._state))

    def _deal(self, deal: Deal[Any]) -> tuple[Event, ...]:
        self._state, events = self.game.deal(self._state, deal)
        self._deals[self._state.deal] = deal
        self.steps.append(Step(None, deal, events, self._state))
        return events


def _checked_text(text: object) -> str:
    if not isinstance(text, str):
        raise IllegalMove(
            msg("A move must be a listed move or its notation, not {typed}.", typed=described(text))
        )
    if len(text) > MAX_NOTATION:
        raise IllegalMove(
            plural(
                "A move has {count:,} character at most.",
                "A move has {count:,} characters at most.",
                MAX_NOTATION,
            )
        )
    return text
