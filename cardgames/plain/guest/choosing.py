"""The choices before a match, with friends or against the computer."""

from functools import partial

from cardgames.engine.games import game_named
from cardgames.engine.house_rules import HouseRule
from cardgames.host.tables import clocks
from cardgames.language import Problem, Sayable, any_of, joined, msg, term
from cardgames.plain.commands import Dial, turned
from cardgames.plain.guest.context import GuestContext
from cardgames.plain.guest.words import CLOCK, LEVEL
from cardgames.plain.play import HELP, LOOK
from cardgames.play.setup import Setup, check_typed_rule
from cardgames.words.games import GUIDES, guide_for
from cardgames.words.levels import LEVEL_WORDS
from cardgames.words.sentences import as_sentence

_DONE = term("typed: to accept the choices for a match", "ok, done, open, start")
_YES_OR_NO = {"yes": term("value of a choice", "yes"), "no": term("value of a choice", "no")}


async def which_game(context: GuestContext, typed: str) -> str:
    games = [guide.game for guide in GUIDES]
    while typed not in games:
        typed = await context.console.ask(msg("Which game: {games}?", games=any_of(games)))
    return typed


class MatchChoices:
    def __init__(self, context: GuestContext, game: str) -> None:
        self._context, self._console = context, context.console
        self._settings = context.visit.profile.settings
        self.setup = Setup.remembered(game, self._settings)

    async def ask(self) -> None:
        """Until the guest is content. The set-up is then remembered."""
        console = self._console
        self._show()
        while (line := await console.ask()) and not console.means(line, _DONE):
            forecast = self.setup.forecast
            try:
                if console.means(line, LOOK) or console.means(line, HELP):
                    self._show()
                elif not turned(console, line, self._dials()):
                    self._explain()
            except Problem as refusal:
                console.say(refusal.message)
            if console.language(self.setup.forecast) != console.language(forecast):
                console.say(self.setup.forecast)
        self.setup.remember(self._settings)
        console.say(*self._settings.take_problems())

    def _show(self) -> None:
        self._console.say(*(dial.offer for dial in self._dials()), self.setup.forecast)
        self._explain()

    def _explain(self) -> None:
        example = self._console.language(joined([LEVEL, LEVEL_WORDS["expert"].name], " ")).lower()
        self._console.say(
            msg("To change one, type its name and a value, as in: {example}", example=example),
            msg("Type ok when you are ready, or menu."),
        )

    def _dials(self) -> list[Dial]:
        setup, game = self.setup, game_named(self.setup.game)
        counts: dict[str, Sayable] = {str(count): str(count) for count in game.player_counts}
        levels = {key: level.name for key, level in LEVEL_WORDS.items()}
        players = term("choice for a table", "Players")
        return [
            Dial("players", players, str(setup.players), counts, self._set_players),
            Dial("level", LEVEL, setup.level, levels, partial(setattr, setup, "level")),
            *map(self._rule, game.house_rules),
        ]

    def _rule(self, rule: HouseRule) -> Dial:
        def turn(typed: str) -> None:
            try:
                self.setup.rules[rule.key] = check_typed_rule(rule, typed)
            except Problem as problem:
                raise Problem(as_sentence(problem.message)) from None

        words = guide_for(self.setup.game).rule_words[rule.key]
        names = {key: choice.name for key, choice in words.choices.items()}
        return Dial(rule.key, words.label, str(self.setup.rules[rule.key]), names, turn)

    def _set_players(self, count: str) -> None:
        self.setup.players = int(count)
        self.setup.humans = min(self.setup.humans, self.setup.players)


class TableChoices(MatchChoices):
    def __init__(self, context: GuestContext, game: str) -> None:
        super().__init__(context, game)
        self._usual_clock = context.host.limits.turn_clock
        self._chosen = {"private": "no", "clock": str(self._usual_clock), "latecomers": "yes"}

    def open(self) -> None:
        """Raises Refused."""
        self._context.host.lobby.open(
            self._context.visit,
            self.setup,
            private=self._chosen["private"] == "yes",
            clock=int(self._chosen["clock"]),
            latecomers=self._chosen["latecomers"] == "yes",
        )

    def _dials(self) -> list[Dial]:
        seconds = sorted({*clocks.CHOICES, self._usual_clock})
        own = (
            ("private", term("choice for a table", "Private"), _YES_OR_NO),
            ("clock", CLOCK, {str(one): clocks.clock_in_words(one) for one in seconds}),
            ("latecomers", term("choice for a table", "Latecomers"), _YES_OR_NO),
        )
        return super()._dials() + [
            Dial(key, label, self._chosen[key], names, partial(self._chosen.__setitem__, key))
            for key, label, names in own
        ]
