"""The limits of a guest's link."""

import asyncio

import pytest

from cardgames.plain.console import EndOfInput
from cardgames.plain.guest.line_io import LineIO


def wired(has_terminal=False):
    sent, holds = [], []
    line_io = LineIO(sent.append, holds.append, has_terminal=has_terminal, lines_a_second=10_000)
    return line_io, sent, holds


async def test_a_flood_holds_the_input_and_loses_no_line():
    line_io, _, holds = wired()
    line_io.feed("".join(f"{number}\r\n" for number in range(200)))
    assert holds[-1]
    assert [await line_io.read("> ") for _ in range(200)] == list(map(str, range(200)))
    assert not holds[-1]


async def test_a_stalled_link_is_sent_nothing_and_then_the_news_once():
    line_io, sent, holds = wired()
    line_io.feed("look\n")
    line_io.stall(True)
    with line_io.telling(lambda: line_io.write("news\n")):
        reading = asyncio.create_task(line_io.read("> "))
        for _ in range(50):
            line_io.wake()
            await asyncio.sleep(0)
        assert (sent, holds[-1], reading.done()) == ([], True, False)
        line_io.stall(False)
        assert await reading == "look"
    assert sent.count("news\n") == 1


@pytest.mark.parametrize(
    ("has_terminal", "typed", "runs_ahead"),
    [(False, "a\n", False), (False, "a\nb\n", True), (True, "a\rb\r", False)],
)
async def test_only_lines_piped_together_run_ahead(has_terminal, typed, runs_ahead):
    line_io, _, _ = wired(has_terminal)
    line_io.feed(typed)
    await line_io.read("> ")
    assert line_io.last.runs_ahead == runs_ahead


async def test_editing_keys_at_a_terminal():
    line_io, _, _ = wired(has_terminal=True)
    line_io.feed("say no no \x17yes\x1b[1;5D\x1bOP\x04!\r\x04lost\r")
    assert await line_io.read("> ") == "say no yes!"
    with pytest.raises(EndOfInput):
        await line_io.read("> ")
