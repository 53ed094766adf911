"""A seeded player who presses anything, in a window that keeps changing."""

import asyncio
import random

import pytest
from textual import events
from textual.geometry import Size

from cardgames import Match
from cardgames.play.thinking import Thinker
from cardgames.tui.screens import base, table
from cardgames.tui.terminal.driver import key_event, mouse_event
from tests.support.app import app_in, new_match
from tests.support.files import records

KEYS = [*"abcdefghijklm" * 2, *"1234,.<?0z", *[" ", "enter"] * 9, "tab", "escape", "escape"]
KEYS += ["left", "right", "up", "down", "backspace", "end", "pagedown"]
MOUSE = [(events.MouseDown, events.MouseUp)] * 3 + [
    (events.MouseScrollDown,),
    (events.MouseScrollUp,),
]
WINDOWS = [(80, 24), (80, 24), (100, 30), (120, 36), (81, 60), (200, 25), (171, 53), (30, 5)]
STARTS = {
    "501": lambda: new_match("501", level="easy", target=90),
    "500": lambda: new_match("500", level="easy", players=2, target=40),
    "501 shared": lambda: new_match("501", level="easy", people=("Ann", "漢字漢字漢字"), target=90),
    "500 shared": lambda: new_match("500", level="easy", people=("Ann", "Bo"), players=6),
}


class AtOnce(Thinker):
    async def think(self, job, *, hard=False):
        return job()


@pytest.mark.parametrize("speed", ["instant", "fast"])
@pytest.mark.parametrize("start", STARTS)
async def test_no_keys_or_clicks_crash_the_app_or_spoil_a_record(home, monkeypatch, start, speed):
    monkeypatch.setitem(table.SECONDS_A_BEAT, "fast", 0.0001)
    monkeypatch.setattr(base, "GUARD", 0)
    chance, app = random.Random(start + speed), app_in(home, STARTS[start](), speed=speed)
    app.viewer.thinker = AtOnce()
    async with app.run_test() as pilot:
        for step in range(600):
            if step % 40 == 0:
                size = Size(*chance.choice(WINDOWS))
                app.post_message(events.Resize(size, size))
            if step % 100 == 99:
                app.call_later(app.start, STARTS[start]())
            x, y = chance.randrange(80), chance.randrange(24)
            key = chance.choice(KEYS)
            if step % 9 == 0:
                for kind in chance.choice(MOUSE):
                    app.post_message(mouse_event(kind, x, y))
            else:
                app.post_message(key_event(key))
            app.call_later((handled := asyncio.Event()).set)
            await asyncio.wait_for(handled.wait(), 20)
            while app.waiting and not app.crash:
                await asyncio.sleep(0)
        await pilot.pause()
    assert app.crash is None
    assert sum(len(Match.from_record(record).steps) for record in records(home)) > 20
