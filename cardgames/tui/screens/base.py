"""What every screen does alike."""

from collections.abc import Awaitable, Callable, Iterable
from typing import Any, ClassVar, cast

from textual.app import ComposeResult
from textual.binding import Binding
from textual.geometry import Region
from textual.screen import Screen
from textual.strip import Strip
from textual.widget import Widget

from cardgames.language import Sayable, joined
from cardgames.storage.settings import Settings
from cardgames.tui import requests
from cardgames.tui.bindings import description_of, footer_key, to_show
from cardgames.tui.paint.chrome import Key, KeyRows, footer_rows, is_large_enough
from cardgames.tui.terminal.app import TerminalApp
from cardgames.tui.terminal.driver import now
from cardgames.tui.viewer import Viewer
from cardgames.tui.widgets.bars import Heading, KeyBar, NoticeBar, TitleBar, TooSmall
from cardgames.tui.widgets.panel import Panel
from cardgames.tui.widgets.strips import bare_felt

GUARD = 0.3
"""Keys that come this soon after a sheet or a warning were meant for what was there before."""

_REPEAT_GAP = 0.1


class BaseScreen(Screen[None], inherit_bindings=False):
    """A screen with a title bar, a body and a footer.

    A subclass gives `heading`, `compose_body` and `update`. Nothing is put into words until it is
    drawn, so `redraw` is all that a new language needs.
    """

    AUTO_FOCUS: ClassVar[str | None] = ""

    app: TerminalApp
    help_page = "playing"
    has_notice_bar: ClassVar[bool] = True

    def __init__(self, viewer: Viewer) -> None:
        super().__init__()
        self.viewer = viewer
        self.notice: Sayable = ""
        self.pressed_at = 0.0
        self.panel: Panel | None = None
        self._title_bar, self._key_bar = TitleBar(), KeyBar()
        self._notice_bar = NoticeBar() if self.has_notice_bar else None
        self._too_small: TooSmall | None = None
        self._is_stale = False
        self._deaf_until = 0.0
        self._deaf_to: str | None = None
        self._ignored = ("", 0.0)

    @property
    def settings(self) -> Settings:
        return self.viewer.profile.settings

    @property
    def is_instant(self) -> bool:
        return self.settings.choice("speed") == "instant"

    @property
    def is_showing(self) -> bool:
        """Whether this screen is on top, in a window large enough for it."""
        return self.is_active and is_large_enough(*self.app.size)

    @property
    def is_typing(self) -> bool:
        return self.focused is not None and self.focused.check_consume_key("a", "a")

    def heading(self) -> Heading:
        raise NotImplementedError

    def compose_body(self) -> ComposeResult:
        raise NotImplementedError

    def update(self) -> None:
        """Brings the body's widgets up to date."""

    def shown(self) -> None:
        """Called when the screen comes to the top, and when the window or the lobby changes."""

    def unbound_keys(self) -> Iterable[Key]:
        """For the footer: the keys that `on_key` takes, such as a letter for each card."""
        return ()

    def is_in_footer(self, binding: Binding) -> bool:
        return True

    def describe(self, binding: Binding) -> Sayable:
        return description_of(binding)

    def compose(self) -> ComposeResult:
        yield self._title_bar
        yield from self.compose_body()
        yield self._key_bar
        if self._notice_bar is not None:
            yield self._notice_bar
        if self.panel:
            yield self.panel

    def render_lines(self, crop: Region) -> list[Strip]:
        """Bare felt, which Textual would style line by line for every frame."""
        return [bare_felt(crop.width, self.app.look)] * crop.height

    def on_screen_resume(self) -> None:
        """Drawn at once, so that the first frame is a whole one."""
        self.wake()
        self.on_idle()

    def on_resize(self) -> None:
        self.wake()

    def wake(self) -> None:
        if self.is_active:
            self.shown()
            self.redraw()

    def redraw(self) -> None:
        """Once, however often it is asked for, when the screen has nothing else to do."""
        self._is_stale = True
        self.check_idle()

    def on_idle(self) -> None:
        if not (self._is_stale and self.is_active):
            return
        self._is_stale = False
        self._cover_if_small()
        if self.is_showing:
            self.draw()

    def draw(self) -> None:
        self.update()
        self.draw_bars(self.keys_to_show())

    def draw_bars(self, keys: KeyRows) -> None:
        self._title_bar.show(self.viewer.with_news(self.heading()))
        self._key_bar.show(keys)
        if self._notice_bar is not None:
            self._notice_bar.show(self.notice, above=len(keys))
        if self.panel:
            self.panel.update()

    def keys_to_show(self) -> KeyRows:
        unbound = (self.panel or self).unbound_keys()
        bound = filter(self.is_in_footer, to_show(self.active_bindings.values()))
        keys = [*unbound, *(footer_key(one, self.describe(one)) for one in bound)]
        return footer_rows(self.app.look, self.app.size.width, *keys)

    def _cover_if_small(self) -> None:
        if self.is_showing and self._too_small is not None:
            self._too_small.remove()
            self._too_small = None
        elif not self.is_showing and self._too_small is None:
            self._too_small = TooSmall()
            self.lay_over(self._too_small)

    def lay_over(self, widget: Widget) -> None:
        """Mounts it, unless the app is closing, when Textual would raise."""
        if self.is_attached:
            self.mount(widget)

    def open_panel(self, panel: Panel) -> None:
        self.panel = panel
        if panel.is_attached:
            panel.display = True
            panel.opened()
        else:
            self.lay_over(panel)

    def on_panel_closed(self) -> None:
        if panel := self.panel:
            self.panel = None
            self.set_focus(None)
            if panel.is_reused:
                panel.display = False
            else:
                panel.remove()
            self.redraw()
            if panel.takes_text:
                self.guard()

    def work(self, job: Callable[[], Awaitable[None]]) -> None:
        """Runs in the background, in place of the last job, until the screen is closed."""
        self.run_worker(cast(Any, job), exclusive=True)

    def say(self, notice: Sayable) -> None:
        """Until the next key."""
        self.notice = notice
        self.redraw()

    def say_settings_problems(self) -> None:
        if problems := self.settings.take_problems():
            self.say(joined(problems, " "))

    def guard(self, only: str | None = None) -> None:
        """Ignores one key for a moment, or every key but Escape."""
        self._deaf_to = only
        self._deaf_until = 0.0 if self.is_instant else now() + GUARD

    def ignore(self, key: str) -> None:
        """Drops a key, and its repeats too if it is being held down."""
        if not self.is_instant:
            self._ignored = (key, self.pressed_at)

    def hears(self, key: str, time: float) -> bool:
        """Asked before each key or click is delivered. One that is heard ends the notice."""
        if not self.is_showing or (self.panel and self.panel.takes_text):
            return self.is_showing
        self.pressed_at = time
        ignored, when = self._ignored
        is_held = key == ignored and time - when < _REPEAT_GAP
        is_guarded = key != "escape" and self._deaf_to in (None, key)
        if is_held or (is_guarded and time < self._deaf_until):
            self.ignore(key)
            return False
        if self.notice:
            self.say("")
        return True

    def action_back(self) -> None:
        self.post_message(requests.GoBack())

    def action_menu(self) -> None:
        self.post_message(requests.GoToMenu())

    def action_help(self) -> None:
        self.post_message(requests.OpenHelp(self.help_page))
