"""The choices before a match."""

from collections.abc import Sequence
from functools import partial

from cardgames.engine.games import game_named
from cardgames.engine.house_rules import HouseRule
from cardgames.engine.players import LEVELS
from cardgames.table.games import guide_for
from cardgames.table.setup import (
    NAME_LENGTH,
    Setup,
    check_friends,
    check_own_name,
    check_typed_rule,
)
from cardgames.tui.app import CardGamesApp
from cardgames.tui.boards.games import side_cover
from cardgames.tui.paint.canvas import Area, Canvas
from cardgames.tui.screens.form import Entry, Field, Form, stepped

_LEVELS = {
    "easy": "Plays like a beginner.",
    "normal": "Counts cards, and looks after its best ones.",
    "expert": "Thinks ahead. Like the others, it sees no card that you could not.",
}


class SetupScreen(Form):
    def __init__(self, app: CardGamesApp, game: str) -> None:
        super().__init__(app)
        self.help_page = game
        self.heading = (game, str(guide_for(game).about))
        self.rules = game_named(game)
        self.setup = Setup.remembered(game, self.settings)
        self.notice = " ".join(map(str, self.settings.take_problems()))

    def entries(self) -> Sequence[Entry]:
        start = Entry("Start", "", "Deal the cards. These choices are remembered.", self._start)
        return [start, self._own_name(), *self.table_entries(), *self._people()]

    def draw(self, canvas: Canvas, body: Area) -> None:
        cards = side_cover(self.setup.game, canvas)
        canvas.paste(canvas.width // 2 + 13, body.y + (body.height - cards.height) // 2 - 2, cards)
        super().draw(canvas, body)

    def table_entries(self) -> list[Entry]:
        """The choices that any table has, whoever sits at it."""
        setup = self.setup
        entries = [Entry("Computer", setup.level, _LEVELS[setup.level], step=self._step_level)]
        if len(self.rules.player_counts) > 1:
            note = "How many sit at the table, people and computers together."
            entries.append(Entry("Players", str(setup.players), note, step=self._step_players))
        return entries + [self._rule(rule) for rule in self.rules.house_rules]

    def _start(self) -> None:
        self.setup.remember(self.settings)
        self.app.start(self.setup.new_match())

    def _own_name(self) -> Entry:
        def accept(name: str) -> None:
            self.setup.name = check_own_name(name)

        note = "What the score sheet calls you."
        return Entry("Your name", self.setup.name, note, field=Field(accept, NAME_LENGTH))

    def _people(self) -> list[Entry]:
        setup = self.setup

        def step(by: int) -> None:
            setup.humans = stepped(range(1, setup.players + 1), setup.humans, by)

        def accept(names: str) -> None:
            setup.friends = check_friends(names)

        note = "How many share this keyboard. A curtain hides each hand between turns."
        entries = [Entry("Humans", str(setup.humans), note, step=step)]
        if setup.humans > 1:
            note = "The other people's names, with commas between."
            field = Field(accept, 5 * (NAME_LENGTH + 2))
            entries.append(Entry("Their names", ", ".join(setup.friends), note, field=field))
        return entries

    def _rule(self, rule: HouseRule) -> Entry:
        label, value = rule.key.replace("-", " ").capitalize(), str(self.setup.rules[rule.key])
        if not rule.choices:
            field = Field(partial(self._set_rule, rule), 6)
            return Entry(label, value, "The points needed to win.", field=field)
        meanings = dict(rule.choices)

        def step(by: int) -> None:
            self._set_rule(rule, stepped(list(meanings), value, by))

        return Entry(label, value, f"{meanings[value]}.", step=step)

    def _set_rule(self, rule: HouseRule, text: str) -> None:
        self.setup.rules[rule.key] = check_typed_rule(rule, text)

    def _step_level(self, by: int) -> None:
        self.setup.level = stepped(LEVELS, self.setup.level, by)

    def _step_players(self, by: int) -> None:
        self.setup.players = stepped(self.rules.player_counts, self.setup.players, by)
        self.setup.humans = min(self.setup.humans, self.setup.players)
