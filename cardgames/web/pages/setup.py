"""Opening a table."""

from collections.abc import Iterator
from functools import partial

from cardgames.engine.games import game_named
from cardgames.engine.house_rules import HouseRule
from cardgames.host.tables import clocks
from cardgames.language import Problem, msg, term
from cardgames.play.setup import Setup, check_typed_rule
from cardgames.web.nodes import Child, Fields, Node, field, form, h, submit
from cardgames.web.pages.page import Page, SessionState, folded, switch
from cardgames.words.games import guide_for
from cardgames.words.levels import LEVEL_WORDS
from cardgames.words.sentences import as_sentence

HOUSE_RULES = term("heading", "House rules")


def rule_choice(game: str, rule: HouseRule, rules: dict[str, int | str]) -> Node:
    """A switch changes `rules` at once. A number comes with the form, for `with_typed`."""
    words, value = guide_for(game).rule_words[rule.key], str(rules[rule.key])
    if not rule.choices:
        return field(words.label, rule.key, value=value, inputmode="numeric", maxlength=6)
    names = {key: choice.name for key, choice in words.choices.items()}
    choose = partial(rules.__setitem__, rule.key)
    return switch(rule.key, words.label, names, value, choose, words.choices[value].meaning)


def with_typed(game: str, rules: dict[str, int | str], fields: Fields) -> dict[str, int | str]:
    """Raises Problem."""
    numbers = [r for r in game_named(game).house_rules if not r.choices and r.key in fields]
    try:
        return rules | {rule.key: check_typed_rule(rule, fields[rule.key]) for rule in numbers}
    except Problem as error:
        raise Problem(as_sentence(error.message)) from None


class OpenTable(Page):
    def __init__(self, session: SessionState, game: str) -> None:
        super().__init__(session)
        self._setup = Setup.remembered(game, session.settings)
        self._is_private, self._takes_latecomers = False, True
        self._clock = session.host.limits.turn_clock

    def draw(self) -> list[Child]:
        game = self._setup.game
        heading = msg("Open a {game} table", game=game)
        page = self.sheet(heading, *self._choices(), foot=[submit(msg("Open the table"))])
        return [form(".whole", "open", self._open, *page)]

    def _choices(self) -> Iterator[Child]:
        setup, game = self._setup, game_named(self._setup.game)
        if len(game.player_counts) > 1:
            yield switch(
                "players",
                term("set-up", "Players"),
                {count: str(count) for count in game.player_counts},
                setup.players,
                partial(setattr, setup, "players"),
                msg("How many sit at the table, people and computers together."),
            )
        yield switch(
            "level",
            term("set-up", "Computer"),
            {level: words.name for level, words in LEVEL_WORDS.items()},
            setup.level,
            partial(setattr, setup, "level"),
            LEVEL_WORDS[setup.level].meaning,
        )
        yield switch(
            "private",
            msg("Who may join"),
            {False: term("who may join", "public"), True: term("who may join", "private")},
            self._is_private,
            partial(setattr, self, "_is_private"),
            msg("Only those you give its link or its code to can join or watch.")
            if self._is_private
            else msg("Everyone in the lobby sees it, and may join or watch."),
        )
        rules = [rule_choice(game.name, rule, setup.rules) for rule in game.house_rules]
        yield folded(HOUSE_RULES, *rules, *self._manners())
        yield h("p.soft", setup.forecast)

    def _manners(self) -> Iterator[Node]:
        times = sorted({*clocks.CHOICES, self.session.host.limits.turn_clock})
        yield switch(
            "clock",
            msg("Turn clock"),
            {seconds: clocks.clock_in_words(seconds) for seconds in times},
            self._clock,
            partial(setattr, self, "_clock"),
        )
        yield switch(
            "latecomers",
            msg("Latecomers"),
            {True: term("latecomers", "may play"), False: term("latecomers", "only watch")},
            self._takes_latecomers,
            partial(setattr, self, "_takes_latecomers"),
            msg("Whether someone who comes late may take a bot's seat, at the next deal."),
        )

    def _open(self, fields: Fields) -> None:
        session, setup = self.session, self._setup
        setup.rules = with_typed(setup.game, setup.rules, fields)
        session.lobby.open(
            session.visit,
            setup,
            private=self._is_private,
            clock=self._clock,
            latecomers=self._takes_latecomers,
        )
        setup.remember(session.settings)
