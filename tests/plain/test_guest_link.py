"""The limits of a guest's link."""

import asyncio

import pytest

from cardgames.plain.console import EndOfInput
from cardgames.plain.guest.line_io import Wire


def wired(has_terminal=False):
    sent, holds = [], []
    wire = Wire(sent.append, holds.append, has_terminal=has_terminal, lines_a_second=10_000)
    return wire, sent, holds


async def test_a_flood_holds_the_input_and_loses_no_line():
    wire, _, holds = wired()
    wire.feed("".join(f"{number}\r\n" for number in range(200)))
    assert holds[-1]
    assert [await wire.read("> ") for _ in range(200)] == list(map(str, range(200)))
    assert not holds[-1]


async def test_a_stalled_link_is_sent_nothing_and_then_the_news_once():
    wire, sent, holds = wired()
    wire.feed("look\n")
    wire.stall(True)
    with wire.telling(lambda: wire.write("news\n")):
        reading = asyncio.create_task(wire.read("> "))
        for _ in range(50):
            wire.wake()
            await asyncio.sleep(0)
        assert (sent, holds[-1], reading.done()) == ([], True, False)
        wire.stall(False)
        assert await reading == "look"
    assert sent.count("news\n") == 1


@pytest.mark.parametrize(
    ("has_terminal", "typed", "runs_ahead"),
    [(False, "a\n", False), (False, "a\nb\n", True), (True, "a\rb\r", False)],
)
async def test_only_lines_piped_together_run_ahead(has_terminal, typed, runs_ahead):
    wire, _, _ = wired(has_terminal)
    wire.feed(typed)
    await wire.read("> ")
    assert wire.last.runs_ahead == runs_ahead


async def test_editing_keys_at_a_terminal():
    wire, _, _ = wired(has_terminal=True)
    wire.feed("say no no \x17yes\x1b[1;5D\x1bOP\x04!\r\x04lost\r")
    assert await wire.read("> ") == "say no yes!"
    with pytest.raises(EndOfInput):
        await wire.read("> ")
