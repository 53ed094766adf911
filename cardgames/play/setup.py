"""The choices made before a match, and how they are remembered."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import count
from typing import Self

from cardgames.engine.errors import quoted
from cardgames.engine.games import game_named
from cardgames.engine.house_rules import HouseRule, RuleValue, typed_value
from cardgames.engine.match import Match
from cardgames.engine.players import MAX_NAME, Player, check_level, check_name, seat_players
from cardgames.language import (
    Problem,
    Sayable,
    msg,
    plural,
)
from cardgames.storage.settings import Settings
from cardgames.words.games import guide_for
from cardgames.words.names import NO_NAME

NAME_LENGTH = 16


def check_own_name(name: str) -> str:
    return check_name(name, NAME_LENGTH)


def check_friends(names: str) -> tuple[str, ...]:
    return tuple(check_own_name(name) for name in names.split(",") if name.strip())


def with_bots(game: str, people: Sequence[str], players: int, level: str) -> list[Player]:
    """The people in the first seats and bots in the rest, no two with the same name."""
    seated: list[Player] = []
    for name in people:
        numbered = (name if n == 1 else f"{name[: MAX_NAME - 2]} {n}" for n in count(1))
        seated.append(Player(next(one for one in numbered if _is_free(one, seated))))
    bots = [Player(name, level) for name in guide_for(game).bot_names if _is_free(name, seated)]
    return [*seated, *bots][:players]


def _is_free(name: str, seated: Sequence[Player]) -> bool:
    return all(name.casefold() != player.name.casefold() for player in seated)


@dataclass
class Setup:
    """The choices for a match. `friends` are the names of the other humans at the same keyboard."""

    game: str
    players: int
    name: str = NO_NAME
    friends: tuple[str, ...] = ()
    humans: int = 1
    level: str = "normal"
    rules: dict[str, RuleValue] = field(default_factory=dict)

    @classmethod
    def usual(cls, game: str, settings: Settings) -> Self:
        """The game's defaults, under the player's own name."""
        rules = game_named(game)
        return cls(
            game,
            rules.usual_players,
            settings.get("name", NO_NAME, check_own_name),
            settings.get("friends", (), check_friends),
            rules={rule.key: rule.default for rule in rules.house_rules},
        )

    @classmethod
    def remembered(cls, game: str, settings: Settings) -> Self:
        setup, rules = cls.usual(game, settings), game_named(game)
        setup.players = settings.get(f"{game}.players", setup.players, _among(rules.player_counts))
        setup.humans = settings.get(f"{game}.humans", 1, _among(range(1, setup.players + 1)))
        setup.level = settings.get(f"{game}.level", setup.level, check_level)
        for rule in rules.house_rules:
            check = partial(check_typed_rule, rule)
            setup.rules[rule.key] = settings.get(f"{game}.{rule.key}", rule.default, check)
        return setup

    def remember(self, settings: Settings) -> None:
        own: Mapping[str, object] = {
            "players": self.players,
            "humans": self.humans,
            "level": self.level,
            **self.rules,
        }
        names = {"name": self.name, "friends": ", ".join(self.friends)}
        settings.update(names | {f"{self.game}.{key}": value for key, value in own.items()})

    @property
    def length(self) -> Sayable:
        return guide_for(self.game).length(self.players, self.rules)

    @property
    def forecast(self) -> Sayable:
        return self.length and msg("A match like this takes {length}.", length=self.length)

    def new_match(self, seed: int | None = None) -> Match:
        """Raises ValueError if the choices do not make a match."""
        seat_players(self.players, game_named(self.game).player_counts)
        if not 1 <= self.humans <= self.players:
            raise Problem(
                plural(
                    "there can be 1 to {count} human, not {humans}",
                    "there can be 1 to {count} humans, not {humans}",
                    self.players,
                    humans=self.humans,
                )
            )
        people = [self.name, *self.friends][: self.humans]
        people += [f"Player {seat + 1}" for seat in range(len(people), self.humans)]
        if self.humans > 1 and self.name == NO_NAME:
            people[0] = "Player 1"
        players = with_bots(self.game, people, self.players, self.level)
        return Match(self.game, players=players, rules=self.rules, seed=seed)


def rematch(match: Match) -> Match:
    """The same players and rules with new cards, which are still repeatable if they were."""
    seed = None if match.seed is None else (match.seed + 1) % 2**64
    return Match(match.game.name, players=match.players, rules=match.rules, seed=seed)


def check_typed_rule(rule: HouseRule, text: str) -> RuleValue:
    return rule.check(typed_value(text))


def _among(allowed: range) -> Callable[[str], int]:
    def check(text: str) -> int:
        if isinstance(number := typed_value(text), int) and number in allowed:
            return number
        least, most, typed = allowed[0], allowed[-1], quoted(text, 16)
        if least == most:
            raise Problem(msg("it must be {number}, not {typed}", number=least, typed=typed))
        raise Problem(
            msg(
                "it must be from {least} to {most}, not {typed}",
                least=least,
                most=most,
                typed=typed,
            )
        )

    return check
