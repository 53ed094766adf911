"""What the waiting room, the table and its score sheet have alike: talk, and the table's menu."""

from collections.abc import Iterable
from typing import ClassVar

from textual import events
from textual.binding import Binding, BindingType

from cardgames.host.host import MY_CODE, Host
from cardgames.host.limits import Refused
from cardgames.host.tables.hosted_table import HostedTable, Visit
from cardgames.host.tables.table_actions import Action, TableActions
from cardgames.language import Sayable, msg, term
from cardgames.tui.bindings import CANCEL, shown
from cardgames.tui.guest.talk import TalkPanel
from cardgames.tui.overlays.question import ROWS, Question
from cardgames.tui.paint.canvas import Area, Canvas
from cardgames.tui.paint.chrome import Key
from cardgames.tui.screens.base import BaseScreen
from cardgames.tui.terminal.driver import now
from cardgames.tui.widgets.bars import Heading
from cardgames.tui.widgets.canvas_view import CanvasView, KeyClicked

_SHOW_CODE = "my code"
_SECONDS_OF_NEWS = 8
"""After that, the table's own news gives way to the last thing that someone said."""
_KEYS_OF_A_PANEL = ("enter", "escape", "tab", "up")


class InCompany(BaseScreen):
    """Mixed into a screen, which calls `keep_company` when it is made.

    The latest thing said stays in the title bar, the one row that never holds a card.
    """

    BINDINGS: ClassVar[list[BindingType]] = [
        shown("/", "talk", term("what a key does", "talk"), first=True),
        shown("5", "table_menu", term("what a key does", "table"), first=True),
    ]

    def keep_company(
        self, host: Host, visit: Visit, hosted: HostedTable, draft: str | None
    ) -> None:
        """With a `draft`, the talk line is open from the start, as it was on the screen before."""
        self.host, self.visit, self.hosted = host, visit, hosted
        self.actions = TableActions(host.lobby, visit)
        self._first_draft = draft
        self._talk: TalkPanel | None = None
        self._menu: Question[Action] | None = None
        self._menu_view: CanvasView | None = None
        self._heard = max((line.number for line in self.actions.lines()), default=0)
        self._heard_at = 0.0

    @property
    def draft(self) -> str | None:
        return self._talk.field.value if self._talk else None

    @property
    def is_covered(self) -> bool:
        return self._talk is not None or self._menu is not None

    @property
    def is_asking(self) -> bool:
        """Whether the screen has a question of its own, which digits answer."""
        return False

    def on_mount(self) -> None:
        if self._first_draft is not None:
            self._open_talk(self._first_draft)

    def hear_the_table(self) -> None:
        """Also from behind another screen, where a nudge must still ring."""
        for line in self.actions.lines(after=self._heard):
            self._heard, self._heard_at = line.number, now()
            if line.rings and self.settings.choice("bell") == "on":
                self.app.bell()

    def with_news(self, heading: Heading) -> Heading:
        lines = self.actions.lines()
        if now() - self._heard_at > _SECONDS_OF_NEWS:
            lines = [line for line in lines if line.speaker is not None]
        news, alert = lines[-1].term if lines else "", self.actions.status() or ""
        return heading._replace(news="" if news == alert else news, alert=alert)

    def update(self) -> None:
        super().update()
        if self._talk:
            self._talk.update()
        if self._menu_view:
            self._menu_view.repaint()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if self.is_covered:
            return False
        if action == "talk":
            return True
        if action == "table_menu":
            return not self.is_asking and bool(self._actions())
        return bool(super().check_action(action, parameters))

    def unbound_keys(self) -> Iterable[Key]:
        if self._menu:
            return [*self._menu.keys(), Key("Esc", CANCEL, "escape")]
        return () if self._talk else super().unbound_keys()

    def is_in_footer(self, binding: Binding) -> bool:
        return self.is_covered or super().is_in_footer(binding)

    def describe(self, binding: Binding) -> Sayable:
        if binding.action == "table_menu" and self._actions()[0].key.startswith("claim"):
            return term("what a key does", "take a seat")
        return super().describe(binding)

    def hears(self, key: str, time: float) -> bool:
        """What happens at the table must not cost a letter of what is being typed."""
        return self.is_showing if self._talk else super().hears(key, time)

    def on_key_clicked(self, clicked: KeyClicked) -> None:
        if self._talk and clicked.key not in _KEYS_OF_A_PANEL:
            clicked.stop()

    def action_talk(self) -> None:
        self._open_talk("")

    def _open_talk(self, draft: str) -> None:
        self._talk = TalkPanel(self.actions, draft)
        self.lay_over(self._talk)

    def on_talk_panel_closed(self) -> None:
        if self._talk:
            self._talk.remove()
            self._talk = None
            self.set_focus(None)
            self.guard()
            self.redraw()

    def action_table_menu(self) -> None:
        code = self.hosted.code_for(self.visit.guest)
        title = msg("Table {code}", code=code) if code else msg("Private table")
        self._ask(Question(self._actions(), title))

    def _actions(self) -> list[Action]:
        own = [Action(_SHOW_CODE, MY_CODE, self._show_code)] if self.visit.guest.code else []
        return [*self.actions.menu(), *own]

    def _show_code(self) -> None:
        self.say(self.host.rejoin_code(self.visit))

    def _ask(self, menu: Question[Action] | None) -> None:
        self._menu = menu
        if self._menu_view is None:
            self._menu_view = CanvasView(self._paint_menu, id="table-menu")
            self._menu_view.styles.height = ROWS + 2
            self.lay_over(self._menu_view)
        self._menu_view.display = menu is not None
        self.redraw()

    def _paint_menu(self, canvas: Canvas, area: Area) -> None:
        if self._menu:
            self._menu.paint(canvas, area)

    def on_key(self, event: events.Key) -> None:
        if (menu := self._menu) is None:
            return
        event.stop().prevent_default()
        if event.key in ("escape", "backspace"):
            self._ask(None)
        elif (action := menu.answer(event.key)) is None:
            self.redraw()
        elif action.question:
            self._ask(Question([action._replace(question=None)], action.question))
            self.guard()
        elif action.key == _SHOW_CODE:
            self._ask(None)
            action.do()
        else:
            self._ask(None)
            try:
                self.actions.act(action.key)
            except Refused as refusal:
                self.say(refusal.message)
