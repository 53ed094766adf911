"""A screen that needs every saved match, and reads them without holding up the keys."""

from cardgames.storage.matches import Saved
from cardgames.table import shelf
from cardgames.tui.app import CardGamesApp
from cardgames.tui.screens.page import Page

READING = "Reading your matches…"


class Shelf(Page):
    """`saved` is None until they have been read."""

    def __init__(self, app: CardGamesApp) -> None:
        super().__init__(app)
        self.saved: list[Saved] | None = None

    def opened(self) -> None:
        self.work(self._read)

    async def _read(self) -> None:
        matches = shelf.Shelf(self.app.profile.matches, self.app.thinker)
        async for _ in matches.fill():
            pass
        self.saved = matches.saved
        self.redraw()
