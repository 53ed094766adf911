"""What a terminal is sent, which other tests of the app take on trust."""

import pyte
import pytest

from cardgames.tui.terminal.driver import CellDriver
from tests.support.app import app_in, new_match, press, settle, text


class EmulatorDriver(CellDriver):
    def __init__(self, app, **options):
        super().__init__(app, **options)
        self.screen = pyte.Screen(80, 24)
        self._stream = pyte.Stream(self.screen)

    def window(self):
        return 80, 24

    def write(self, data):
        self._stream.feed(data)

    @property
    def text(self):
        return "\n".join(line.rstrip() for line in self.screen.display)


@pytest.mark.parametrize(
    ("game", "keys"),
    [
        (None, "down down down g down right escape a down down down"),
        (None, "d pagedown down right escape"),
        ("501", "right right 1 escape ? pagedown escape"),
        ("500", "right right 1 escape 0 down down"),
    ],
)
async def test_widgets_that_change_within_one_frame_all_reach_the_terminal(home, game, keys):
    app = app_in(home, game and new_match(game))
    app.driver_class = EmulatorDriver
    async with app.run_test(headless=False) as pilot:
        await settle(pilot)
        for key in keys.split():
            with app.batch_update():
                await press(pilot, key)
            await settle(pilot)
            assert app._driver.text == text(app), key
