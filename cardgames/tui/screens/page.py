"""What every screen does alike."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, cast

from textual import events

from cardgames.storage.settings import Settings
from cardgames.tui.paint import chrome
from cardgames.tui.paint.canvas import Area, Canvas
from cardgames.tui.paint.chrome import BACK, HELP, Key
from cardgames.tui.paint.ink import ALERT
from cardgames.tui.paint.text import wrapped
from cardgames.tui.terminal.driver import CanvasScreen, now

if TYPE_CHECKING:
    from cardgames.tui.app import CardGamesApp

GUARD = 0.3
"""Keys that come this soon after a sheet or a warning were meant for what was there before."""

_REPEAT_GAP = 0.1
_NOTICE_LINES = 3


class Page(CanvasScreen):
    """A subclass gives `footer_keys`, `draw` and `respond`. It is redrawn after every key.

    Keys arrive as lower-case characters, or as names such as "enter" and "space".
    """

    help_page = "playing"

    def __init__(self) -> None:
        super().__init__()
        self.notice = ""
        self.pressed_at = 0.0
        self._deaf_until = 0.0
        self._ignored = ("", 0.0)

    @property
    def home(self) -> "CardGamesApp":
        return cast("CardGamesApp", self.app)

    @property
    def settings(self) -> Settings:
        return self.home.settings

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
            self.home.open_manual(self.help_page)
        elif key == "0":
            self.home.to_menu()
        elif key in ("escape", "backspace"):
            self.close()

    def corner(self) -> str:
        """A few words for the right of the title bar."""
        return ""

    def take_text(self, text: str) -> bool:
        """Offered what was typed or pasted, in its own case, before `respond` gets any key."""
        return False

    def shown(self) -> None:
        """Called when the screen comes to the top, and when the window changes."""

    def close(self) -> None:
        if self.is_active and len(self.app.screen_stack) > 1:
            self.app.pop_screen()

    def redraw(self) -> None:
        if not self.is_active:
            return
        width, height = self.app.size
        canvas = Canvas(width, height, self.home.look)
        if self.is_showing:
            footer = chrome.footer(canvas, self.footer_keys())
            self.draw(canvas, Area(0, 1, width, footer - 1))
        else:
            chrome.too_small(canvas)
        self.present(canvas, mouse=self.settings.choice("mouse") == "on")

    def draw_notice(self, canvas: Canvas, body: Area) -> None:
        lines = wrapped(self.notice, body.width - 4)[:_NOTICE_LINES]
        for y, line in enumerate(lines, body.bottom - len(lines)):
            canvas.fill(Area(0, y, canvas.width, 1), ALERT)
            canvas.write(2, y, line, ALERT)

    def guard(self) -> None:
        self._deaf_until = 0.0 if self.is_instant else now() + GUARD

    def ignore(self, key: str) -> None:
        """Drops a key, and its repeats too if it is being held down."""
        if not self.is_instant:
            self._ignored = (key, self.pressed_at)

    def receive(self, event: events.Key | events.MouseDown | events.Paste) -> None:
        if not self.is_showing:
            return
        self.pressed_at = event.time
        if isinstance(event, events.Paste):
            self.take_text(event.text)
        elif isinstance(event, events.MouseDown):
            if self.canvas and (key := self.canvas.key_at(event.screen_x, event.screen_y)):
                self._press(key)
        elif event.character and event.is_printable:
            if not self.take_text(event.character):
                self._press("space" if event.character == " " else event.character.lower())
        else:
            self._press(event.key)
        self.redraw()

    def _press(self, key: str) -> None:
        ignored, when = self._ignored
        is_held = key == ignored and self.pressed_at - when < _REPEAT_GAP
        if is_held or self.pressed_at < self._deaf_until:
            self.ignore(key)
        else:
            self.notice = ""
            self.respond(key)

    def on_screen_resume(self) -> None:
        self.wake()

    def on_resize(self) -> None:
        self.wake()

    def wake(self) -> None:
        if self.is_active:
            self.shown()
            self.redraw()
