"""The table's menu: pause, mute, remove, or take a seat."""

from textual import events
from textual.app import ComposeResult

from cardgames.host.errors import Refused
from cardgames.host.host import Host
from cardgames.host.tables.hosted_table import Visit
from cardgames.host.tables.table_actions import Action, TableActions
from cardgames.language import msg
from cardgames.presenters.guest.myself import MY_CODE
from cardgames.tui.bindings import CANCEL
from cardgames.tui.guest.requests import ShowCode
from cardgames.tui.overlays.question import ROWS, OptionMenu
from cardgames.tui.paint.chrome import Key
from cardgames.tui.screens.base import BaseScreen
from cardgames.tui.widgets.canvas_view import CanvasView
from cardgames.tui.widgets.panel import Panel

_SHOW_CODE = "my code"


class TableMenu(Panel, can_focus=True):
    """A short list of what the host offers this guest at their table."""

    def __init__(self, host: Host, visit: Visit, screen: BaseScreen) -> None:
        super().__init__()
        assert visit.at is not None
        self._actions, self._screen = TableActions(host.lobby, visit), screen
        code = visit.at.code_for(visit.person)
        title = msg("Table {code}", code=code) if code else msg("Private table")
        actions = self._actions.menu()
        actions.append(Action(_SHOW_CODE, MY_CODE, lambda: screen.post_message(ShowCode())))
        self._menu = OptionMenu(actions, title)
        self._view = CanvasView(lambda canvas, area: self._menu.paint(canvas, area))
        self.styles.height = ROWS + 2

    def compose(self) -> ComposeResult:
        yield self._view

    def update(self) -> None:
        self._view.repaint()

    def unbound_keys(self) -> list[Key]:
        return [*self._menu.keys(), Key("Esc", CANCEL, "escape")]

    def on_key(self, event: events.Key) -> None:
        event.stop().prevent_default()
        self._screen.redraw()
        if event.key in ("escape", "backspace"):
            self.action_close()
        elif (action := self._menu.answer(event.key)) and action.question:
            self._menu = OptionMenu([action._replace(question=None)], action.question)
            self._screen.guard()
        elif action:
            self.action_close()
            self._do(action)

    def _do(self, action: Action) -> None:
        try:
            if action.key == _SHOW_CODE:
                action.do()
            else:
                self._actions.act(action.key)
        except Refused as refusal:
            self._screen.say(refusal.message)
