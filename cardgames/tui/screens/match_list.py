"""A screen that shows the saved matches, and fills in as they are read."""

from contextlib import aclosing

from cardgames.tui.screens.base import BaseScreen
from cardgames.tui.viewer import Viewer


class MatchListScreen(BaseScreen):
    """A screen that shows the saved matches, and fills in as they are read."""

    def __init__(self, viewer: Viewer) -> None:
        super().__init__(viewer)
        self.loader = viewer.loader()

    def on_mount(self) -> None:
        self.work(self._read)

    async def _read(self) -> None:
        async with aclosing(self.loader.fill()) as filling:
            async for _ in filling:
                self.redraw()
