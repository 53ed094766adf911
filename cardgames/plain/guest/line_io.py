"""A guest's link: lines arrive when they like, and news may come while the prompt is showing."""

import asyncio
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from time import monotonic

from cardgames.host.limits import RateLimit
from cardgames.plain.console import EndOfInput
from cardgames.plain.guest.editor import Editor

_MOST_LINES_WAITING = 64
_BARE = "> "
_END_OF_INPUT = "\x04"


@dataclass(slots=True)
class Typed:
    """A line that a guest has typed, with the `moment` at which it was begun.

    A script and a person without a terminal look alike, except that a script `runs_ahead`: its
    lines come several at once, or with the end of the input behind them.
    """

    text: str
    moment: int
    runs_ahead: bool = False


class LineIO:
    """The lines to and from one guest.

    The server feeds it text, and stops reading while `hold_input` was last told so. Nothing is
    written while the link is stalled. News is worked out afresh afterwards, so none piles up. The
    front end adds one to `moment` when a move typed earlier would be stale.
    """

    def __init__(
        self,
        send: Callable[[str], object],
        hold_input: Callable[[bool], object],
        *,
        has_terminal: bool,
        lines_a_second: int,
    ) -> None:
        self.is_live = self.is_echoed = has_terminal
        self.moment = 0
        self.last = Typed("", 0)
        self.is_spent: Callable[[], bool] = lambda: False
        """Asked for each line, which is dropped if it has already done its work as a key."""
        self.tell_own_news: Callable[[], object] = lambda: None
        """Called like the one given to `telling`, but wherever the guest is."""
        self._send, self._hold_input = send, hold_input
        self._editor = Editor(has_terminal=has_terminal)
        self._rate = RateLimit(lines_a_second)
        self._lines: deque[Typed] = deque()
        self._begun_at = 0
        self._has_ended = self._is_stalled = self._owes_prompt = False
        self._prompt_shown = ""
        self._tell_news: Callable[[], object] = lambda: None
        self._woken = asyncio.Event()

    def feed(self, text: str) -> None:
        for char in text:
            if not self._editor.typed:
                self._begun_at = self.moment
                if char == _END_OF_INPUT and self.is_live:
                    self.end_input()
            if not self._has_ended and (line := self._editor.take(char)) is not None:
                self._queue(line)
        if echo := self._editor.take_echo():
            self._send(echo)
        self._regulate()

    def end_input(self) -> None:
        if not self.is_live and self._editor.typed:
            self.feed("\n")
        self._has_ended = True
        for line in self._lines:
            line.runs_ahead = True
        self.wake()

    def stall(self, is_stalled: bool) -> None:
        self._is_stalled = is_stalled
        self._regulate()
        self.wake()

    def wake(self) -> None:
        """There may be news. Any guest's task may call it."""
        self._woken.set()

    @contextmanager
    def telling(self, tell_news: Callable[[], object]) -> Iterator[None]:
        """It is called before each wait and after each waking, and may raise to end the wait."""
        earlier, self._tell_news = self._tell_news, tell_news
        try:
            yield
        finally:
            self._tell_news = earlier

    def write(self, text: str) -> None:
        self.leave_prompt()
        self._send(text)

    def ring(self) -> None:
        self._send("\a")

    def prompt_again(self) -> None:
        self._owes_prompt = True

    def leave_prompt(self) -> None:
        if prompt := self._prompt_shown:
            is_bare = self.is_live and not self._editor.typed and prompt == _BARE
            self._send(f"\r{' ' * len(prompt)}\r" if is_bare else "\n")
            self._prompt_shown = ""

    async def read(self, prompt: str) -> str:
        while True:
            self.prompt_again()
            await asyncio.sleep(self._rate.spend(1, monotonic()))
            await self.wait(lambda: bool(self._lines) or self._has_ended, prompt)
            if not self.is_live or not self._lines:
                self.leave_prompt()
            if not self._lines:
                raise EndOfInput
            self.last = self._lines.popleft()
            self._regulate()
            if not self.is_spent():
                return self.last.text

    async def wait(self, until: Callable[[], bool], prompt: str = "") -> None:
        while True:
            self._woken.clear()
            if not self._is_stalled:
                self.tell_own_news()
                self._tell_news()
                if prompt and not self._prompt_shown:
                    self._show(prompt)
                if until():
                    return
            await self._woken.wait()

    def forget_history(self) -> None:
        """None is kept."""

    def _show(self, prompt: str) -> None:
        if self.is_live and self._lines:
            return  # The answer has been echoed already.
        # Without a terminal it cannot be rubbed out, and would stand between all lines of news.
        if self.is_live or self._owes_prompt or prompt != _BARE:
            self._send(prompt + self._editor.typed if self.is_live else prompt)
            self._prompt_shown, self._owes_prompt = prompt, False

    def _queue(self, text: str) -> None:
        line = Typed(text, self._begun_at)
        if self.is_echoed:
            self._prompt_shown = ""
        elif self._lines:
            line.runs_ahead = self._lines[-1].runs_ahead = True
        self._lines.append(line)
        self.wake()

    def _regulate(self) -> None:
        self._hold_input(self._is_stalled or len(self._lines) >= _MOST_LINES_WAITING)
