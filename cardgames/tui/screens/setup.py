"""The choices before a match."""

from collections.abc import Callable, Sequence
from functools import partial

from cardgames.engine.games import game_named
from cardgames.engine.house_rules import HouseRule
from cardgames.engine.players import LEVELS
from cardgames.language import Problem, message_of, msg, term
from cardgames.play.setup import NAME_LENGTH, Setup, check_friends, check_own_name, check_typed_rule
from cardgames.tui import requests
from cardgames.tui.boards.games import cover
from cardgames.tui.paint.canvas import Canvas
from cardgames.tui.paint.cards import Size, size_for
from cardgames.tui.screens.form import FormScreen
from cardgames.tui.viewer import Viewer
from cardgames.tui.widgets.bars import Heading
from cardgames.tui.widgets.entry_list import Field, ListEntry, lettered, stepped
from cardgames.words.games import guide_for
from cardgames.words.levels import LEVEL_WORDS
from cardgames.words.names import NO_NAME, shown_name
from cardgames.words.sentences import as_sentence

_CARDS_ROOM = 36
_LONGEST_NUMBER = 6
_BEFORE_HUMANS = 6
"""Any further house rules come after the people, whose entries keep their letters."""


class SetupScreen(FormScreen):
    def __init__(self, viewer: Viewer, game: str) -> None:
        super().__init__(viewer)
        self.help_page = game
        self.guide, self.rules = guide_for(game), game_named(game)
        self.setup = Setup.remembered(game, self.settings)

    def heading(self) -> Heading:
        return Heading(self.guide.game, self.guide.about)

    def shown(self) -> None:
        self.say_settings_problems()

    def cards(self) -> Canvas:
        size = min(Size.LARGE, max(Size.MEDIUM, size_for(*self.app.size)))
        return cover(self.guide.game, size, self.app.look, _CARDS_ROOM)

    def entries(self) -> Sequence[ListEntry]:
        start = ListEntry(
            term("set-up", "Start"),
            self.setup.length,
            note=msg("Deal the cards. These choices are remembered."),
            act=self._start,
            verb=term("what a key does", "start"),
        )
        table, (humans, names) = self.table_entries(), self._people()
        early, late = table[:_BEFORE_HUMANS], table[_BEFORE_HUMANS:]
        entries = lettered([start, self._own_name(), *early, humans, names, *late])
        return [one for one in entries if one.label != names.label or self.setup.humans > 1]

    def table_entries(self) -> list[ListEntry]:
        """The choices that any table has, whoever sits at it."""
        entries = [
            ListEntry(
                term("set-up", "Computer"), *LEVEL_WORDS[self.setup.level], step=self._step_level
            )
        ]
        if len(self.rules.player_counts) > 1:
            note = msg("How many sit at the table, people and computers together.")
            count = str(self.setup.players)
            entries.append(
                ListEntry(term("set-up", "Players"), count, note, step=self._step_players)
            )
        return entries + [self._rule(rule) for rule in self.rules.house_rules]

    def _start(self) -> None:
        self.setup.remember(self.settings)
        self.post_message(requests.StartMatch(self.setup.new_match()))

    def _own_name(self) -> ListEntry:
        setup = self.setup

        def accept(name: str) -> None:
            setup.name = check_own_name(name)

        field = _field(accept, NAME_LENGTH, "" if setup.name == NO_NAME else setup.name)
        note = msg("What the score sheet calls you.")
        return ListEntry(term("set-up", "Your name"), shown_name(setup.name), note, field=field)

    def _people(self) -> tuple[ListEntry, ListEntry]:
        setup = self.setup

        def step(by: int) -> None:
            setup.humans = stepped(range(1, setup.players + 1), setup.humans, by)

        def accept(names: str) -> None:
            setup.friends = check_friends(names)

        note = msg("How many share this keyboard. A curtain hides each hand between turns.")
        humans = ListEntry(term("set-up", "Humans"), str(setup.humans), note, step=step)
        note = msg("The other people's names, with commas between.")
        field = _field(accept, 5 * (NAME_LENGTH + 2), ", ".join(setup.friends))
        return humans, ListEntry(term("set-up", "Their names"), field.text, note, field=field)

    def _rule(self, rule: HouseRule) -> ListEntry:
        words, value = self.guide.rule_words[rule.key], str(self.setup.rules[rule.key])
        if not rule.choices:
            field = _field(partial(self._set_rule, rule), _LONGEST_NUMBER, value)
            return ListEntry(words.label, value, words.meaning or "", field=field)

        def step(by: int) -> None:
            self._set_rule(rule, stepped(list(words.choices), value, by))

        return ListEntry(words.label, *words.choices[value], step=step)

    def _set_rule(self, rule: HouseRule, text: str) -> None:
        self.setup.rules[rule.key] = check_typed_rule(rule, text)

    def _step_level(self, by: int) -> None:
        self.setup.level = stepped(LEVELS, self.setup.level, by)

    def _step_players(self, by: int) -> None:
        self.setup.players = stepped(self.rules.player_counts, self.setup.players, by)
        self.setup.humans = min(self.setup.humans, self.setup.players)


def _field(check: Callable[[str], object], limit: int, text: str) -> Field:
    """The checks are those of the command line, whose refusals are not yet sentences."""

    def accept(typed: str) -> None:
        try:
            check(typed)
        except ValueError as refusal:
            raise Problem(as_sentence(message_of(refusal))) from None

    return Field(accept, limit, text)
