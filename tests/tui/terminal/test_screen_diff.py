import re
from itertools import product

import pyte
from hypothesis import given, settings
from hypothesis import strategies as st

from cardgames.tui.paint.canvas import Canvas
from cardgames.tui.paint.ink import ACCENT, ALERT, BAR, BAR_KEY, LIT, TEXT, Look, seat_ink
from cardgames.tui.terminal.screen_diff import ScreenDiff
from cardgames.tui.widgets.strips import line_of

WRITES = st.lists(
    st.tuples(
        st.integers(-3, 22),
        st.integers(-1, 3),
        st.text("ab ♠漢\x1b", max_size=9),
        st.sampled_from([TEXT, ACCENT, ALERT, LIT]),
    ),
    max_size=8,
)


def painted(writes, look):
    canvas = Canvas(20, 3, look)
    for write in writes:
        canvas.write(*write)
    return canvas


def changes(old, new):
    diff = ScreenDiff(new.width, new.height)
    for canvas in filter(None, (old, new)):
        for y in range(canvas.height):
            diff.put(0, y, line_of(canvas, y))
        sent = diff.changes()
    return sent


def shown(*updates):
    screen = pyte.Screen(20, 3)
    pyte.Stream(screen).feed("\x1b[?7l" + "".join(updates))
    return [[screen.buffer[y][x] for x in range(20)] for y in range(3)]


@settings(derandomize=True, database=None, deadline=None)
@given(WRITES, WRITES, st.sampled_from(["truecolor", "256", "16", "none"]), st.booleans())
def test_sending_the_changes_gives_the_same_screen_as_sending_it_all(old, new, colours, ascii):
    look = Look("felt", colours, ascii)
    before, after = painted(old, look), painted(old[:4] + new, look)
    assert shown(changes(None, before), changes(before, after)) == shown(changes(None, after))
    assert changes(after, painted(old[:4] + new, look)) == ""
    assert not ascii or changes(None, after).isascii()


def bold_on_the_linux_console(sent):
    """For each character. There 90 to 97 turn bold on, and 30 to 37 leave it as it was."""
    bold, found = False, []
    for codes, text in re.findall(r"\x1b\[([\d;]+)m([^\x1b]*)", sent):
        for code in map(int, codes.split(";")):
            bold = code == 1 or 90 <= code <= 97 or (bold and code not in (0, 22))
        found += [bold] * len(text)
    return found


def test_on_the_linux_console_an_ink_looks_the_same_after_any_other():
    look = Look(colours="16")
    inks = [TEXT, ACCENT, ALERT, LIT, BAR, BAR_KEY, seat_ink(0)]
    for first, second in product(inks, repeat=2):
        pair = Canvas(2, 1, look, first)
        pair.write(1, 0, "x", second)
        alone = bold_on_the_linux_console(changes(None, Canvas(1, 1, look, second)))
        assert bold_on_the_linux_console(changes(None, pair))[1:] == alone


def test_one_looks_codes_never_leak_into_anothers():
    sent = {c: changes(None, Canvas(1, 1, Look(colours=c))) for c in ("truecolor", "256", "16")}
    assert sent == {
        "truecolor": "\x1b[1;1H\x1b[0;22;38;2;243;241;231;48;2;23;85;58m ",
        "256": "\x1b[1;1H\x1b[0;22;38;5;255;48;5;22m ",
        "16": "\x1b[1;1H\x1b[0;22;30;42m ",
    }
