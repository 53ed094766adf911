"""Starts a score pad, or goes back to an earlier one."""

from collections.abc import Sequence
from functools import partial
from itertools import islice
from pathlib import Path
from typing import ClassVar

from textual import events
from textual.binding import BindingType

from cardgames.engine.errors import BadRecord
from cardgames.engine.games import game_named
from cardgames.engine.house_rules import HouseRule, RuleValue
from cardgames.language import Problem, joined, msg, term
from cardgames.play.setup import check_typed_rule
from cardgames.scorepad import words
from cardgames.scorepad.games import PAD_GAMES, counting_for
from cardgames.scorepad.store import each_pad, names_in, new_pad, open_pad
from cardgames.scorepad.tally import Tally
from cardgames.storage.files import cause
from cardgames.tui import requests
from cardgames.tui.bindings import KEEP, shown
from cardgames.tui.screens.form import FormScreen
from cardgames.tui.viewer import Viewer
from cardgames.tui.widgets.bars import Heading
from cardgames.tui.widgets.entry_list import Field, ListEntry, lettered, stepped
from cardgames.words.games import guide_for
from cardgames.words.sentences import as_sentence

MOST_LISTED = 10

_LONGEST_NAMES = 250
_LONGEST_NUMBER = 6
_DELETE = term("what a key does", "delete")
_WHILE_ASKING = ("delete", "keep")


class PadsScreen(FormScreen):
    """The choices start as those of the latest pad, since the same people tend to play again."""

    BINDINGS: ClassVar[list[BindingType]] = [
        shown("2", "ask", _DELETE),
        shown("enter", "delete", _DELETE, first=True),
        shown("escape", "keep", KEEP),
        *FormScreen.BINDINGS,
    ]

    def __init__(self, viewer: Viewer) -> None:
        super().__init__(viewer)
        self._folder = viewer.profile.pads
        self._is_asking = False
        self._pads = self._listed()
        latest = next((one for _, one in self._pads if isinstance(one, Tally)), None)
        self._game = latest.game if latest else PAD_GAMES[0]
        self._names = list(latest.players) if latest else []
        self._rules: dict[str, dict[str, RuleValue]] = {game: {} for game in PAD_GAMES}
        self._rules[self._game].update(latest.rules if latest else {})
        if latest and latest.winner is None:
            self.cursor = len(self._choices())

    def _listed(self) -> list[tuple[Path, Tally | BadRecord]]:
        return list(islice(each_pad(self._folder), MOST_LISTED))

    def heading(self) -> Heading:
        return Heading(words.PAD, words.ABOUT)

    def entries(self) -> Sequence[ListEntry]:
        return lettered([*self._choices(), *(self._saved(*pad) for pad in self._pads)])

    def _choices(self) -> list[ListEntry]:
        guide, names = guide_for(self._game), ", ".join(self._names)
        matter = counting_for(self._game).rules
        note = msg("A new pad with these choices. It is saved after every entry.")
        return [
            ListEntry(term("set-up", "Start"), "", note, act=self._start),
            ListEntry(term("set-up", "Game"), guide.game, guide.about, step=self._step_game),
            ListEntry(
                term("set-up", "Players"),
                names or msg("Type their names"),
                words.ASK_NAMES,
                field=Field(self._set_names, _LONGEST_NAMES, names),
            ),
            *(self._rule(one) for one in game_named(self._game).house_rules if one.key in matter),
        ]

    def _rule(self, rule: HouseRule) -> ListEntry:
        said, rules = guide_for(self._game).rule_words[rule.key], self._rules[self._game]
        value = str(rules.get(rule.key, rule.default))

        def accept(text: str) -> None:
            try:
                rules[rule.key] = check_typed_rule(rule, text)
            except Problem as refusal:
                raise Problem(as_sentence(refusal.message)) from None

        def step(by: int) -> None:
            accept(stepped(list(said.choices), value, by))

        if rule.choices:
            return ListEntry(said.label, *said.choices[value], step=step)
        field = Field(accept, _LONGEST_NUMBER, value)
        return ListEntry(said.label, value, said.meaning or "", field=field)

    def _saved(self, path: Path, tally: Tally | BadRecord) -> ListEntry:
        act = partial(self._open, path)
        if isinstance(tally, BadRecord):
            return ListEntry(term("a score pad", "Damaged"), "", tally.message, act=act)
        standing = words.standing(tally)
        is_over = tally.winner is not None
        return ListEntry(
            term("a score pad", "Finished") if is_over else term("menu", "Continue"),
            joined([tally.game, standing], ": "),
            joined([words.goal(tally), standing], ": "),
            act=act,
        )

    def _step_game(self, by: int) -> None:
        self._game = stepped(PAD_GAMES, self._game, by)

    def _set_names(self, line: str) -> None:
        self._names = names_in(line)

    def _start(self) -> None:
        if not self._names:
            self.choose(next(n for n, entry in enumerate(self.entries()) if entry.field))
            return
        try:
            pad = new_pad(self._folder, self._game, self._names, self._rules[self._game])
        except Problem as refusal:
            self.say(as_sentence(refusal.message))
        else:
            self.post_message(requests.OpenPad(pad))

    def _open(self, path: Path) -> None:
        try:
            self.post_message(requests.OpenPad(open_pad(self._folder, path)))
        except BadRecord as error:
            self.say(msg("Cannot open {problem}", problem=error.message))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if self._is_asking or action in _WHILE_ASKING:
            return self._is_asking and action in _WHILE_ASKING
        if action == "ask" and self.cursor < len(self._choices()):
            return False
        return super().check_action(action, parameters)

    def on_key(self, event: events.Key) -> None:
        if self._is_asking:
            event.stop()
            event.prevent_default()
            self.action_keep()

    def move_to(self, place: int) -> None:
        self._is_asking = False
        super().move_to(place)

    def action_ask(self) -> None:
        self._is_asking = True
        self.say(msg("Delete this pad for good?"))
        self.guard()

    def action_keep(self) -> None:
        self._is_asking = False
        self.redraw()

    def action_delete(self) -> None:
        self._is_asking = False
        try:
            self._folder.delete(self._pads[self.cursor - len(self._choices())][0])
        except OSError as error:
            self.say(msg("Not deleted: {cause}.", cause=cause(error)))
        self._pads = self._listed()
