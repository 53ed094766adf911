"""A panel that lies over the foot of a screen, and has the keys while it is open."""

from collections.abc import Iterable

from textual.containers import Container
from textual.message import Message

from cardgames.tui.paint.chrome import Key
from cardgames.tui.terminal.app import TerminalApp


class Panel(Container, inherit_bindings=False):
    """A panel over the foot of a screen. If it `takes_text`, no key for it is ever dropped."""

    app: TerminalApp
    takes_text = False
    is_reused = False
    """Whether it is only hidden when it closes, since on a host all wait while it is mounted."""

    class Closed(Message):
        """The message that asks its screen to take the panel away."""

    def on_mount(self) -> None:
        self.opened()

    def opened(self) -> None:
        self.screen.set_focus(self)

    def update(self) -> None:
        """Brings its widgets up to date."""

    def unbound_keys(self) -> Iterable[Key]:
        return ()

    def action_close(self) -> None:
        self.post_message(self.Closed())
