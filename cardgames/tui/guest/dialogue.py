"""A dialogue's pages on a screen: a few words, lettered choices, and a QR code beside them."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil

from textual.app import ComposeResult
from textual.containers import Container

from cardgames.language import Problem, Sayable, term
from cardgames.presenters.guest.dialogue import Choice, Dialogue, DialoguePage
from cardgames.tui.app import CardGamesApp
from cardgames.tui.guest.qr_code import qr_picture
from cardgames.tui.paint.canvas import Area, Canvas, Phrase
from cardgames.tui.paint.ink import LIT, SOFT, STRONG, TEXT
from cardgames.tui.screens.form import FormScreen
from cardgames.tui.viewer import Viewer
from cardgames.tui.widgets.bars import Heading
from cardgames.tui.widgets.canvas_view import CanvasView
from cardgames.tui.widgets.entry_list import ListEntry, TypedText, lettered

_BARS, _NOTE_ROWS = 2, 2
_NARROWEST, _WIDEST, _LEAST_TEXT = 78, 96, 36
_BACK, _CANCEL = term("button", "Back"), term("button", "Cancel")


class DialogueScreen(FormScreen):
    """The page on top of a dialogue. The screen closes when the last has been left."""

    help_page = "friends"

    def __init__(
        self, viewer: Viewer, dialogue: Dialogue, on_close: Callable[[], object] = lambda: None
    ) -> None:
        super().__init__(viewer)
        self._dialogue, self._on_close = dialogue, on_close
        self._page = dialogue.page() or DialoguePage("")
        self._cursors: list[int] = []
        self._lines: list[Phrase] = []
        self._qr_code: Canvas | None = None

    def on_mount(self) -> None:
        if [bool(one.prompt) for one in self._page.choices] == [True]:
            self.update()
            self.action_pick()
        else:
            self.guard()

    def on_unmount(self) -> None:
        self._on_close()

    def shown(self) -> None:
        """When the letters shift, a key already on its way is for the old list."""
        if not self.is_typing and (page := self._dialogue.page()):
            if [one.key for one in page.choices] != [one.key for one in self._page.choices]:
                self.guard()
            self._page = page

    def heading(self) -> Heading:
        return Heading(self._page.title)

    def entries(self) -> Sequence[ListEntry]:
        page = self._page
        entries = list(map(self._entry, page.choices))
        if page.is_a_question or not entries:
            label = _CANCEL if page.is_a_question else _BACK
            entries.append(
                ListEntry(label, act=self.action_back, verb=term("what a key does", "back"))
            )
        return lettered(entries)

    def compose_body(self) -> ComposeResult:
        with Container(id="body"):
            with Container(id="dialogue"):
                with Container(id="choices"):
                    yield CanvasView(self._paint_words, id="words")
                    yield self.list
                    yield CanvasView(self._paint_note, id="prompt")
                yield CanvasView(self._paint_cards, id="cards")
            yield CanvasView(self._paint_link, id="link")

    def cards(self) -> Canvas | None:
        return self._qr_code

    def lay_out(self, entries: Sequence[ListEntry]) -> None:
        width, rows = self.app.size.width, self.app.size.height - _BARS
        width, link = max(_NARROWEST, min(_WIDEST, width - 20)), self._page.link
        link_rows = 1 + ceil(len(link) / width) if link else 0
        self.query_one("#link").styles.height = link_rows
        self.query_one("#link").styles.width = width
        rows -= link_rows
        picture = qr_picture(link, self.app.look) if link and not self.app.look.ascii else None
        fits = picture and picture.height <= rows and width - picture.width >= _LEAST_TEXT
        self._qr_code = picture = picture if fits else None
        self._lines = self._worded(width - (picture.width if picture else 0) - 4)
        left = rows - len(self._lines) - _NOTE_ROWS
        pitch = 2 if left >= 2 * len(entries) else 1
        self.list.show(entries, self.cursor, pitch=pitch)
        self.list.styles.height = listed = min(left, pitch * (len(entries) - 1) + 1)
        self.query_one("#words").styles.height = len(self._lines)
        self.query_one("#cards").styles.width = picture.width if picture else 0
        whole = self.query_one("#dialogue").styles
        whole.width = width
        whole.height = max(len(self._lines) + listed + _NOTE_ROWS, picture.height if picture else 0)

    def action_back(self) -> None:
        self._dialogue.back()
        self._turn()

    def _worded(self, width: int) -> list[Phrase]:
        page, ruler = self._page, Canvas(0, 0, self.app.look)
        lines: list[Phrase] = []
        for place, paragraph in enumerate(page.paragraphs, 1):
            is_asked = page.is_a_question and place == len(page.paragraphs)
            lines += [
                (line, STRONG if is_asked else TEXT) for line in ruler.wrapped(paragraph, width)
            ]
            lines.append(("", TEXT))
        if page.code:
            lines += [(f" {page.code} ", LIT), ("", TEXT)]
        return lines

    def _paint_words(self, canvas: Canvas, _: Area) -> None:
        for y, (words, ink) in enumerate(self._lines):
            canvas.write(2, y, words, ink)

    def _paint_link(self, canvas: Canvas, area: Area) -> None:
        """Across the whole width, so that it can be copied in one piece."""
        link = self._page.link or ""
        for y, at in enumerate(range(0, len(link), area.width), 1):
            canvas.centre(area.width // 2, y, (link[at : at + area.width], SOFT))

    def _entry(self, choice: Choice) -> ListEntry:
        if choice.prompt:
            field = TypedText(partial(self._submit, choice), choice.limit, choice.text)
            return ListEntry(choice.label, choice.detail, choice.prompt, field=field)
        verb: Sayable = term("what a key does", "yes") if self._page.is_a_question else ""
        act = partial(self.call_later, self._choose, choice)
        return ListEntry(choice.label, choice.detail, act=act, verb=verb)

    def _submit(self, choice: Choice, typed: str) -> None:
        """Raises Refused, so that what was typed stays to be corrected."""
        self._dialogue.give(choice.key, typed)
        self.call_later(self._turn)

    async def _choose(self, choice: Choice) -> None:
        try:
            await self._dialogue.choose(choice.key)
        except Problem as refusal:
            self._dialogue.done = refusal.message
        self._turn()

    def _turn(self) -> None:
        page, depth = self._dialogue.page(), len(self._dialogue)
        done = self._dialogue.take_done()
        if page is None:
            if self.is_active and isinstance(app := self.app, CardGamesApp):
                app.pop_screen()
                app.say(done)
            return
        self._cursors.append(self.cursor)
        self._cursors += [0] * (depth - len(self._cursors))
        *self._cursors, self.cursor = self._cursors[:depth]
        self._page = page
        if page.is_a_question:
            self.cursor = 0
            self.guard()
        self.say(done)
