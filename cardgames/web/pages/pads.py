"""A guest's score pads: going on with one, or starting one."""

from collections.abc import Iterator
from functools import partial
from itertools import islice
from pathlib import Path

from cardgames.engine.errors import BadRecord
from cardgames.engine.games import game_named
from cardgames.language import Problem, msg, term
from cardgames.play.setup import Setup
from cardgames.scorepad import words
from cardgames.scorepad.games import PAD_GAMES, counting_for
from cardgames.scorepad.pad import Pad
from cardgames.scorepad.store import each_pad, names_in, new_pad, open_pad
from cardgames.scorepad.tally import Tally
from cardgames.web.nodes import Child, Fields, field, form, h, submit
from cardgames.web.pages.pad import PadPage
from cardgames.web.pages.page import Page, SessionState, alert, entry, folded, switch
from cardgames.web.pages.setup import HOUSE_RULES, rule_choice, with_typed
from cardgames.words.games import guide_for
from cardgames.words.sentences import as_sentence

_PADS_SHOWN = 5


class Pads(Page):
    def __init__(self, session: SessionState) -> None:
        super().__init__(session)
        self._folder = session.visit.profile.pads
        self._latest: list[tuple[Path, Tally | BadRecord]] | None = None
        self._choose_game(PAD_GAMES[0])

    def draw(self) -> list[Child]:
        return self.sheet(words.PAD, *self._old(), form(".stack", "new", self._start, *self._new()))

    def _old(self) -> Iterator[Child]:
        if self._latest is None:
            self._latest = list(islice(each_pad(self._folder), _PADS_SHOWN))
        for place, (path, tally) in enumerate(self._latest):
            if isinstance(tally, BadRecord):
                yield alert(msg("Cannot open {problem}", problem=tally.message))
            else:
                go_on = partial(self._go_on, path)
                yield entry(f"pad {place}", go_on, words.goal(tally), words.standing(tally))

    def _new(self) -> Iterator[Child]:
        game, games = self._game, {name: name for name in PAD_GAMES}
        yield h("h2", msg("A new pad"))
        yield switch("game", "", games, game, self._choose_game, guide_for(game).about)
        yield field(words.ASK_NAMES, "names", maxlength=300)
        counted = counting_for(game).rules
        rules = (rule for rule in game_named(game).house_rules if rule.key in counted)
        choices = [rule_choice(game, rule, self._rules) for rule in rules]
        yield h("", folded(HOUSE_RULES, *choices), id=f"rules of {game}")
        yield submit(term("set-up", "Start"))

    def _choose_game(self, game: str) -> None:
        self._game, self._rules = game, Setup.usual(game, self.session.settings).rules

    def _start(self, fields: Fields) -> None:
        rules = with_typed(self._game, self._rules, fields)
        try:
            pad = new_pad(self._folder, self._game, names_in(fields.get("names", "")), rules)
        except Problem as error:
            raise Problem(as_sentence(error.message)) from None
        self._show(pad)

    def _go_on(self, path: Path) -> None:
        self._show(open_pad(self._folder, path))

    def _show(self, pad: Pad) -> None:
        self._latest = None
        self.session.open(PadPage(self.session, pad))
