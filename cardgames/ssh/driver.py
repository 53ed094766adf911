"""The driver for a guest's terminal, at the far end of an SSH channel."""

from collections.abc import Callable
from typing import Any

from textual.app import App
from textual.geometry import Size

from cardgames.host.limits import Limits, RateLimit
from cardgames.language import Sayable, msg, plural
from cardgames.tui.guest.requests import LimitMet
from cardgames.tui.terminal.driver import CellDriver, now
from cardgames.tui.terminal.keys import Input, Press

_QUITTING = (Press("ctrl+c"), Press("ctrl+q"))


class GuestDriver(CellDriver):
    """The driver for a guest's terminal, which takes only so many keys a second."""

    def __init__(
        self,
        app: App[Any],
        *,
        send: Callable[[bytes], None],
        window: Callable[[], tuple[int, int]],
        limits: Limits,
        **options: Any,
    ) -> None:
        super().__init__(app, **options)
        self.largest = Size(limits.max_columns, limits.max_rows)
        self._send_bytes, self._window, self._limits = send, window, limits
        self._keys = RateLimit(limits.max_keys)
        self._is_flooding = False

    def write(self, data: str) -> None:
        self._send_bytes(data.encode(errors="replace"))

    def window(self) -> tuple[int, int]:
        return self._window()

    def resized(self) -> None:
        super().resized()
        width, height = self.window()
        if width > self.largest.width or height > self.largest.height:
            largest = f"{self.largest.width}x{self.largest.height}"
            self._tell(msg("This host draws {size} at most.", size=largest))

    def deliver(self, inputs: list[Input]) -> None:
        """The limit is on keys and not on bytes, so that it never cuts a paste's end marker."""
        granted = self._keys.take(len(inputs), now())
        quitting = [one for one in inputs[granted:] if one in _QUITTING]
        super().deliver(inputs[:granted] + quitting[:1])
        if granted < len(inputs) and (granted or not self._is_flooding):
            self._tell(
                plural(
                    "Too fast: this host takes {count} key a second.",
                    "Too fast: this host takes {count} keys a second.",
                    self._limits.max_keys,
                )
            )
        self._is_flooding = granted < len(inputs)

    def _tell(self, words: Sayable) -> None:
        self.app.post_message(LimitMet(words).set_sender(self.app))
