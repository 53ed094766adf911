"""A guest's score pads: going on with one, or starting one."""

from collections.abc import Iterator, Sequence
from functools import cache, partial

from cardgames.engine.errors import BadRecord
from cardgames.language import msg, term
from cardgames.presenters.pad_setup import PadForm
from cardgames.scorepad import words
from cardgames.scorepad.store import tally_or_fault
from cardgames.scorepad.tally import Tally
from cardgames.web.nodes import Child, Fields, form, h, submit
from cardgames.web.pages.forms import choose_again, chosen, controls, take_typed
from cardgames.web.pages.pad import PadPage
from cardgames.web.pages.page import Page, SessionState
from cardgames.web.pages.paging import Paging
from cardgames.web.pages.pieces import alert, entry


class Pads(Page):
    """The page of a guest's score pads, with the form for a new one."""

    def __init__(self, session: SessionState) -> None:
        super().__init__(session)
        self._folder, self._paging = session.visit.profile.pads, Paging(5)
        self.note_shown()
        latest = map(self._tally, self._paging.of(self._paths)[0])
        self._form = PadForm(next((one for one in latest if isinstance(one, Tally)), None))

    def note_shown(self) -> None:
        self._paths = [stored.path for stored in self._folder.newest_first()]
        self._tally = cache(partial(tally_or_fault, self._folder))

    def picks(self) -> list[str]:
        return [*self._paging.picks(), *chosen(self._form.fields())]

    def pick_again(self, picks: Sequence[str]) -> None:
        self._paging.pick_again(picks)
        choose_again(self._form.fields, picks[1:])

    def draw(self) -> list[Child]:
        return self.sheet(words.PAD, *self._old(), form(".stack", "new", self._start, *self._new()))

    def _old(self) -> Iterator[Child]:
        shown, turning = self._paging.of(self._paths)
        for place, path in enumerate(shown):
            if isinstance(tally := self._tally(path), BadRecord):
                yield alert(msg("Cannot open {problem}", problem=tally.message))
            else:
                go_on = self.opens(partial(PadPage.of, path=path))
                yield entry(f"pad {place}", go_on, words.goal(tally), words.standing(tally))
        yield turning

    def _new(self) -> Iterator[Child]:
        yield h("h2", msg("A new score pad"))
        yield from controls(self._form.fields(), self._form.game)
        yield submit(term("set-up", "Start"))

    def _start(self, typed: Fields) -> None:
        take_typed(self._form.fields(), typed)
        self.session.open(PadPage(self.session, self._form.start(self._folder)))
