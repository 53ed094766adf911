"""Help: the players' pages of the manual."""

from collections.abc import Sequence
from functools import lru_cache
from string import ascii_lowercase

from cardgames import manual
from cardgames.tui.app import CardGamesApp
from cardgames.tui.paint.canvas import Area, Canvas, Span
from cardgames.tui.paint.chrome import BACK, Key, title_bar
from cardgames.tui.paint.ink import ACCENT, LIT, SOFT, TRACK
from cardgames.tui.paint.markdown import typeset
from cardgames.tui.screens.form import letter_range, stepped
from cardgames.tui.screens.page import Page

_WIDEST = 96
_PAGES = list(manual.FOR_PLAYERS)


@lru_cache(maxsize=16)
def _lines(page: str, width: int) -> list[list[Span]]:
    return typeset(manual.read(page), width)


class ManualScreen(Page):
    def __init__(self, app: CardGamesApp, page: str) -> None:
        super().__init__(app)
        self._page = page
        self._top = 0

    def footer_keys(self) -> Sequence[Key]:
        pages = Key(letter_range(len(_PAGES)), "page")
        return [pages, Key("▲▼", "scroll", "down"), Key("Space", "more", "space"), BACK]

    def draw(self, canvas: Canvas, body: Area) -> None:
        width = min(_WIDEST, canvas.width - 4)
        left, rows = (canvas.width - width) // 2, body.height - 2
        lines = _lines(self._page, width)
        self._top = max(0, min(self._top, len(lines) - rows))
        seen = min(len(lines), self._top + rows)
        title_bar(canvas, "Help", "", f"{100 * seen // len(lines)}%")
        x = left
        for letter, (page, title) in zip(ascii_lowercase, manual.FOR_PLAYERS.items(), strict=False):
            ink = LIT if page == self._page else SOFT
            end = canvas.spans(x, body.y, (letter.upper(), ACCENT), (f" {title} ", ink))
            canvas.button(x, body.y, end - x, 1, letter)
            x = end + 2
        canvas.write(left, body.y + 1, "─" * width, TRACK)
        for y, line in enumerate(lines[self._top : seen], body.y + 2):
            canvas.spans(left, y, *line)

    def respond(self, key: str) -> None:
        leaf = self.app.size.height - 6
        scroll = {"up": -1, "down": 1, "wheel-up": -3, "wheel-down": 3, "home": -self._top}
        scroll |= {"pageup": -leaf, "pagedown": leaf, "space": leaf, "end": 10_000}
        if key in scroll:
            self._top = max(0, self._top + scroll[key])
        elif key in ("left", "right"):
            self._page, self._top = stepped(_PAGES, self._page, 1 if key == "right" else -1), 0
        elif len(key) == 1 and key in ascii_lowercase[: len(_PAGES)]:
            self._page, self._top = _PAGES[ascii_lowercase.index(key)], 0
        elif key in ("?", "enter"):
            self.app.go_back()
        else:
            super().respond(key)
