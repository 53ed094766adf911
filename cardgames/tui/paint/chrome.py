"""What frames every screen: the title bar, the footer, and the notice for a small window."""

from collections.abc import Sequence
from typing import NamedTuple

from cardgames.language import Sayable, msg, term
from cardgames.tui.paint.canvas import Area, Canvas
from cardgames.tui.paint.cards import WINDOWS, Size
from cardgames.tui.paint.ink import BAR, BAR_KEY, SOFT, STRONG, TEXT

LEAST_WINDOW = WINDOWS[Size.SMALL]


class Key(NamedTuple):
    """An entry in the footer. A click on it presses `key`, where it stands for just one."""

    label: Sayable
    does: Sayable
    key: str | None = None


ENTER = term("name of a key", "Enter")
# Translators: 6 cells.
SPACE = term("name of a key", "Space")

# Translators: what a key does is one short word if possible. Up to nine share a line.
BACK = Key("Esc", term("what a key does", "back"), "escape")
HELP = Key("?", term("what a key does", "help"), "?")
MENU = Key("0", term("what a key does", "menu"), "0")


def title_bar(canvas: Canvas, title: Sayable, detail: Sayable = "", right: Sayable = "") -> None:
    canvas.fill(Area(0, 0, canvas.width, 1), BAR)
    end = canvas.write(1, 0, title, BAR_KEY)
    end = canvas.write(end + 2, 0, canvas.clipped(detail, canvas.width - end - 3), BAR)
    canvas.right(canvas.width - 1, 0, canvas.clipped(right, max(0, canvas.width - end - 3)), BAR)


def footer(canvas: Canvas, keys: Sequence[Key]) -> int:
    """Takes a second row if it must. Returns its first row."""
    fits = _width(canvas, keys) + len(keys) <= canvas.width
    rows = [keys] if fits else [keys[: len(keys) // 2], keys[len(keys) // 2 :]]
    top = canvas.height - len(rows)
    canvas.fill(Area(0, top, canvas.width, len(rows)), BAR)
    for y, row in enumerate(rows, top):
        gap = min(3, (canvas.width - 1 - _width(canvas, row)) // max(1, len(row) - 1))
        x = 1
        for key in row:
            end = canvas.spans(x, y, (key.label, BAR_KEY), (f" {canvas.say(key.does)}", BAR))
            if key.key:
                canvas.button(x, y, end - x, 1, key.key)
            x = end + gap
    return top


def _width(canvas: Canvas, keys: Sequence[Key]) -> int:
    return sum(canvas.width_of(key.label) + 1 + canvas.width_of(key.does) for key in keys)


def too_small(canvas: Canvas) -> None:
    needed = "x".join(map(str, LEAST_WINDOW))
    paragraphs = (
        (msg("This window is too small."), STRONG),
        (msg("Make it {size} or larger to carry on.", size=needed), TEXT),
        (msg("It is {size} now. Ctrl+C quits.", size=f"{canvas.width}x{canvas.height}"), SOFT),
    )
    lines = [(line, ink) for text, ink in paragraphs for line in canvas.wrapped(text, canvas.width)]
    for y, line in enumerate(lines, max(0, (canvas.height - len(lines)) // 2)):
        canvas.centre(canvas.width // 2, y, line)
