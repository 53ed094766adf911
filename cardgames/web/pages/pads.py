"""A guest's score pads: going on with one, or starting one."""

from collections.abc import Iterator
from functools import partial
from itertools import islice
from pathlib import Path

from cardgames.engine.errors import BadRecord
from cardgames.language import msg, term
from cardgames.presenters.pad_setup import PadForm
from cardgames.scorepad import words
from cardgames.scorepad.pad import Pad
from cardgames.scorepad.store import each_pad, open_pad
from cardgames.scorepad.tally import Tally
from cardgames.web.nodes import Child, Fields, form, h, submit
from cardgames.web.pages.forms import controls, take_typed
from cardgames.web.pages.pad import PadPage
from cardgames.web.pages.page import Page, SessionState, alert, entry

_PADS_SHOWN = 5


class Pads(Page):
    """The page of a guest's score pads, with the form for a new one."""

    def __init__(self, session: SessionState) -> None:
        super().__init__(session)
        self._folder = session.visit.profile.pads
        self._latest: list[tuple[Path, Tally | BadRecord]] | None = None
        self._form = PadForm(next((one for _, one in self._pads() if isinstance(one, Tally)), None))

    def draw(self) -> list[Child]:
        return self.sheet(words.PAD, *self._old(), form(".stack", "new", self._start, *self._new()))

    def _pads(self) -> list[tuple[Path, Tally | BadRecord]]:
        if self._latest is None:
            self._latest = list(islice(each_pad(self._folder), _PADS_SHOWN))
        return self._latest

    def _old(self) -> Iterator[Child]:
        for place, (path, tally) in enumerate(self._pads()):
            if isinstance(tally, BadRecord):
                yield alert(msg("Cannot open {problem}", problem=tally.message))
            else:
                go_on = partial(self._go_on, path)
                yield entry(f"pad {place}", go_on, words.goal(tally), words.standing(tally))

    def _new(self) -> Iterator[Child]:
        yield h("h2", msg("A new pad"))
        yield from controls(self._form.fields())
        yield submit(term("set-up", "Start"))

    def _start(self, typed: Fields) -> None:
        take_typed(self._form.fields(), typed)
        self._show(self._form.start(self._folder))

    def _go_on(self, path: Path) -> None:
        self._show(open_pad(self._folder, path))

    def _show(self, pad: Pad) -> None:
        self._latest = None
        self.session.open(PadPage(self.session, pad))
