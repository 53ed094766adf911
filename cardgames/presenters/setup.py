"""The forms before a match."""

from functools import partial

from cardgames.engine.games import game_named
from cardgames.engine.house_rules import HouseRule, RuleValue
from cardgames.language import msg, term
from cardgames.play.setup import NAME_LENGTH, Setup, check_friends, check_own_name, check_typed_rule
from cardgames.presenters.fields import Field, in_sentences, numbers
from cardgames.storage.settings import Settings
from cardgames.words.games import guide_for
from cardgames.words.levels import LEVEL_WORDS
from cardgames.words.names import NO_NAME, shown_name

LEVEL = term("set-up", "Computer")

_LONGEST_NUMBER = 6
_MOST_FIELDS_BEFORE_HUMANS = 6
"""Further house rules come last, so that adding one does not change the letter of "Humans"."""


class MatchForm:
    """The choices that any match has, whoever plays it. They start as they were last time."""

    def __init__(self, game: str, settings: Settings) -> None:
        self.setup, self._settings = Setup.remembered(game, settings), settings

    def fields(self) -> list[Field]:
        setup, counts = self.setup, game_named(self.setup.game).player_counts
        level = Field(
            "level",
            LEVEL,
            setup.level,
            partial(setattr, setup, "level"),
            {level: words.name for level, words in LEVEL_WORDS.items()},
            LEVEL_WORDS[setup.level].meaning,
        )
        players = Field(
            "players",
            term("set-up", "Players"),
            str(setup.players),
            self._set_players,
            numbers(counts),
            msg("How many sit at the table, people and computers together."),
        )
        opponents = [level, players] if len(counts) > 1 else [level]
        return [*opponents, *rule_fields(setup.game, setup.rules)]

    def remember(self) -> None:
        self.setup.remember(self._settings)

    def _set_players(self, count: str) -> None:
        self.setup.players = int(count)
        self.setup.humans = min(self.setup.humans, self.setup.players)


class KeyboardForm(MatchForm):
    """The choices for a match, and who plays it at this keyboard."""

    def fields(self) -> list[Field]:
        setup, match = self.setup, super().fields()
        name = Field(
            "name",
            term("set-up", "Your name"),
            "" if setup.name == NO_NAME else setup.name,
            self._set_name,
            note=msg("What the score sheet calls you."),
            limit=NAME_LENGTH,
            if_empty=shown_name(NO_NAME),
        )
        humans = Field(
            "humans",
            term("set-up", "Humans"),
            str(setup.humans),
            lambda count: setattr(setup, "humans", int(count)),
            numbers(range(1, setup.players + 1)),
            msg("How many people share this keyboard. Each hand is hidden between turns."),
        )
        friends = Field(
            "friends",
            term("set-up", "Their names"),
            ", ".join(setup.friends),
            self._set_friends,
            note=msg("The other people's names, with commas between."),
            limit=5 * (NAME_LENGTH + 2),
            is_hidden=setup.humans == 1,
        )
        split = _MOST_FIELDS_BEFORE_HUMANS
        return [name, *match[:split], humans, friends, *match[split:]]

    @in_sentences()
    def _set_name(self, name: str) -> None:
        self.setup.name = check_own_name(name)

    @in_sentences()
    def _set_friends(self, names: str) -> None:
        self.setup.friends = check_friends(names)


def rule_fields(game: str, rules: dict[str, RuleValue]) -> list[Field]:
    """One for each house rule. They change `rules`."""

    @in_sentences()
    def change(rule: HouseRule, typed: str) -> None:
        rules[rule.key] = check_typed_rule(rule, typed)

    def field(rule: HouseRule) -> Field:
        words, value = guide_for(game).rule_words[rule.key], str(rules.get(rule.key, rule.default))
        return Field(
            rule.key,
            words.label,
            value,
            partial(change, rule),
            {key: choice.name for key, choice in words.choices.items()},
            words.choices[value].meaning if words.choices else words.meaning or "",
            _LONGEST_NUMBER,
            is_advanced=True,
        )

    return list(map(field, game_named(game).house_rules))
