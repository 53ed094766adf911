"""Where text is typed."""

from textual import events
from textual.message import Message
from textual.widgets import Input

from cardgames.engine.players import is_printable
from cardgames.tui.terminal.driver import Burst


class TextField(Input):
    """One line of text. It takes what fits of a paste, joined into a line, and waits for Enter."""

    class Overflowed(Message):
        """The message that some of what was typed or pasted did not fit."""

        def __init__(self, limit: int) -> None:
            super().__init__()
            self.limit = limit

    def __init__(self, text: str, limit: int) -> None:
        super().__init__(text, max_length=limit)
        self.cursor_blink = False  # An idle screen sends nothing.
        self._has_overflowed = False

    def replace(self, text: str, start: int, end: int) -> None:
        text = "".join(filter(is_printable, text))
        room = max(0, (self.max_length or 0) - len(self.value) + abs(end - start))
        super().replace(text[:room], start, end)
        self._has_overflowed = len(text) > room
        if self._has_overflowed:
            self.post_message(self.Overflowed(self.max_length or 0))

    def on_paste(self, paste: events.Paste) -> None:
        paste.stop().prevent_default()
        line = " ".join(filter(None, paste.text.splitlines())).replace("\t", " ")
        self.replace(line, *self.selection)

    def on_burst(self, burst: Burst) -> None:
        self.on_paste(burst)
        if len(burst.text.splitlines()) == 1 and burst.text.endswith(("\r", "\n")):
            self.call_next(self._submit_if_whole)

    async def _submit_if_whole(self) -> None:
        if not self._has_overflowed:
            await self.action_submit()
