"""Gives each key and click to the screen that it was meant for."""

import asyncio
from collections import deque
from typing import Any

from textual import events
from textual.actions import ActionParseResult
from textual.dom import DOMNode

from cardgames.tui.paint.ink import Look
from cardgames.tui.screens.base import BaseScreen
from cardgames.tui.terminal.app import TerminalApp
from cardgames.tui.terminal.driver import key_event
from cardgames.tui.widgets.canvas_view import KeyClicked


class KeyboardApp(TerminalApp):
    """An app that takes one input at a time, once all that the last set off has happened.

    Textual hands a key to the focused widget at once, so the second of two keys typed ahead would
    reach the screen that the first is about to leave.
    """

    def __init__(self, look: Look) -> None:
        super().__init__(look)
        self.waiting: deque[events.Event] = deque()
        self._last_click: tuple[events.MouseDown, object] | None = None
        self._is_click_dropped = False

    @property
    def is_settled(self) -> bool:
        if self.has_mail:
            return False
        widgets = self.screen.walk_children(with_self=True)
        return all(one.is_running and not one.message_queue_size for one in widgets)

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.InputEvent | events.Paste) and not event.is_forwarded:
            await self.take_in_turn(event)
        else:
            await super().on_event(event)

    async def take_in_turn(self, event: events.Event) -> None:
        self.waiting.append(event)
        if len(self.waiting) == 1:
            await self._take_input()

    async def on_key_clicked(self, clicked: KeyClicked) -> None:
        key = key_event(clicked.key)
        key.time = clicked.time
        self.waiting.appendleft(key)
        if len(self.waiting) == 1:
            await self._take_input()

    async def run_action(
        self,
        action: "str | ActionParseResult",
        default_namespace: DOMNode | None = None,
        namespaces: Any = None,
    ) -> bool:
        """A screen is drawn again after any action, so that no action can forget to."""
        screen = self.screen
        has_run = await super().run_action(action, default_namespace, namespaces)
        if has_run and isinstance(screen, BaseScreen):
            screen.redraw()
        return has_run

    async def _take_input(self) -> None:
        if self.is_settled and (event := self._vetted(self.waiting.popleft())):
            await super().on_event(event)
        if self.waiting:
            await asyncio.sleep(0)  # Widgets, and other guests, get their turn.
            self.call_later(self._take_input)

    def _vetted(self, event: events.Event) -> events.Event | None:
        screen = self.screen
        assert isinstance(screen, BaseScreen)
        match event:
            case events.Key(key="ctrl+c" | "ctrl+q"):
                return event
            case events.Key(character=str(typed)) if typed.isupper() and not screen.is_typing:
                folded = key_event(typed.lower()[0])  # Caps Lock
                folded.time = event.time
                return folded if screen.hears(folded.key, event.time) else None
            case events.Key():
                is_heard = screen.hears(event.key, event.time)
            case events.MouseDown():
                is_heard = not self._is_left_over(event) and screen.hears("click", event.time)
                self._is_click_dropped = not is_heard
            case events.MouseUp():
                is_heard = not self._is_click_dropped
            case _:
                is_heard = screen.is_showing
        return event if is_heard else None

    def _is_left_over(self, click: events.MouseDown) -> bool:
        """Whether this is the rest of a double click, whose first half opened another screen."""
        if self._last_click:
            last, screen = self._last_click
            is_near = abs(click.x - last.x) <= 1 and click.y == last.y
            is_soon = click.time - last.time <= self.CLICK_CHAIN_TIME_THRESHOLD
            if is_near and is_soon and screen is not self.screen:
                return True
        self._last_click = (click, self.screen)
        return False
