"""What every screen does alike."""

from collections.abc import Callable, Coroutine, Sequence
from typing import TYPE_CHECKING, Any

from textual import events
from textual.timer import Timer
from textual.worker import Worker

from cardgames.storage.settings import Settings
from cardgames.tui.paint import chrome
from cardgames.tui.paint.canvas import Area, Canvas
from cardgames.tui.paint.chrome import BACK, HELP, Key
from cardgames.tui.paint.ink import ALERT
from cardgames.tui.paint.text import wrapped
from cardgames.tui.terminal.driver import InputEvent, now

if TYPE_CHECKING:
    from cardgames.tui.app import CardGamesApp

GUARD = 0.3
"""Keys that come this soon after a sheet or a warning were meant for what was there before."""

_REPEAT_GAP = 0.1
_NOTICE_LINES = 3


class Page:
    """A subclass gives `footer_keys`, `draw` and `respond`. It is redrawn after every key.

    Keys arrive as lower-case characters, or as names such as "enter" and "space".
    """

    help_page = "playing"

    def __init__(self, app: "CardGamesApp") -> None:
        self.app = app
        self.notice = ""
        self.pressed_at = 0.0
        self._deaf_until = 0.0
        self._deaf_to: str | None = None
        self._ignored = ("", 0.0)
        self._worker: Worker[None] | None = None
        self._timer: Timer | None = None

    @property
    def is_active(self) -> bool:
        return self.app.pages[-1:] == [self]

    @property
    def settings(self) -> Settings:
        return self.app.settings

    @property
    def is_instant(self) -> bool:
        return self.settings.choice("speed") == "instant"

    @property
    def is_showing(self) -> bool:
        """Whether this screen is on top, in a window large enough for it."""
        width, height = self.app.size
        least_width, least_height = chrome.LEAST_WINDOW
        return self.is_active and width >= least_width and height >= least_height

    def footer_keys(self) -> Sequence[Key]:
        return [BACK, HELP]

    def draw(self, canvas: Canvas, body: Area) -> None:
        """Paints the title bar, and the body between it and the footer."""
        raise NotImplementedError

    def respond(self, key: str) -> None:
        if key == "?":
            self.app.open_manual(self.help_page)
        elif key == "0":
            self.app.to_menu()
        elif key in ("escape", "backspace"):
            self.app.go_back()

    def corner(self) -> str:
        """A few words for the right of the title bar."""
        return ""

    def take_text(self, text: str) -> bool:
        """Offered what was typed or pasted, in its own case, before `respond` gets any key."""
        return False

    def opened(self) -> None:
        """Called once, when the page is put on the stack."""

    def shown(self) -> None:
        """Called when the page comes to the top, and when the window or the lobby changes."""

    def closed(self) -> None:
        self.cancel_timer()
        if self._worker:
            self._worker.cancel()

    def redraw(self) -> None:
        if self.is_active:
            self.app.redraw()

    def work(self, job: Callable[[], Coroutine[Any, Any, None]]) -> None:
        """Runs in the background, in place of the last job, until the page is closed."""
        if self._worker:
            self._worker.cancel()
        self._worker = self.app.run_worker(job)

    def after(self, seconds: float, action: Callable[[], object]) -> None:
        """Sets the page's one timer."""

        def ring() -> None:
            # The timer may have been cancelled while its message waited in the app's queue.
            if self._timer is timer:
                self._timer = None
                action()

        self.cancel_timer()
        timer = self._timer = self.app.set_timer(seconds, ring)

    def cancel_timer(self) -> None:
        if self._timer:
            self._timer.stop()
        self._timer = None

    def paint(self) -> Canvas:
        width, height = self.app.size
        canvas = Canvas(width, height, self.app.look)
        if self.is_showing:
            footer = chrome.footer(canvas, self.footer_keys())
            self.draw(canvas, Area(0, 1, width, footer - 1))
        else:
            chrome.too_small(canvas)
        return canvas

    def draw_notice(self, canvas: Canvas, body: Area) -> None:
        lines = wrapped(self.notice, body.width - 4)[:_NOTICE_LINES]
        for y, line in enumerate(lines, body.bottom - len(lines)):
            canvas.fill(Area(0, y, canvas.width, 1), ALERT)
            canvas.write(2, y, line, ALERT)

    def guard(self, only: str | None = None) -> None:
        """Ignores one key for a moment, or every key but Escape."""
        self._deaf_to = only
        self._deaf_until = 0.0 if self.is_instant else now() + GUARD

    def ignore(self, key: str) -> None:
        """Drops a key, and its repeats too if it is being held down."""
        if not self.is_instant:
            self._ignored = (key, self.pressed_at)

    def receive(self, event: InputEvent) -> None:
        self.pressed_at = event.time
        if isinstance(event, events.Paste):
            self.take_text(event.text)
        elif isinstance(event, events.MouseDown):
            if self.app.canvas and (key := self.app.canvas.key_at(event.screen_x, event.screen_y)):
                self._press(key)
        elif event.character and event.is_printable:
            if not self.take_text(event.character):
                self._press("space" if event.character == " " else event.character.lower())
        else:
            self._press(event.key)

    def _press(self, key: str) -> None:
        ignored, when = self._ignored
        is_held = key == ignored and self.pressed_at - when < _REPEAT_GAP
        is_guarded = key != "escape" and self._deaf_to in (None, key)
        if is_held or (is_guarded and self.pressed_at < self._deaf_until):
            self.ignore(key)
        else:
            self.notice = ""
            self.respond(key)
