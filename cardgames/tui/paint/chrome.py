"""What frames every screen: the title bar, the footer, and the notice for a small window."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from cardgames.language import Sayable, msg, term
from cardgames.tui.paint.canvas import Area, Canvas
from cardgames.tui.paint.cards import WINDOWS, Size
from cardgames.tui.paint.ink import ALERT, BAR, BAR_KEY, LIT, SOFT, STRONG, TEXT, Look
from cardgames.tui.paint.text import width, wrapped

LEAST_WINDOW = WINDOWS[Size.SMALL]


class Key(NamedTuple):
    """An entry in the footer. A click on it presses `key`, where it stands for just one."""

    label: Sayable
    does: Sayable
    key: str | None = None


KeyRows = Sequence[Sequence[Key]]

ENTER = term("name of a key", "Enter")
# Translators: 6 cells.
SPACE = term("name of a key", "Space")

_NOTICE_LINES = 3
_LEAST_NEWS = 20


def is_large_enough(columns: int, rows: int) -> bool:
    return columns >= LEAST_WINDOW[0] and rows >= LEAST_WINDOW[1]


def title_bar(
    canvas: Canvas,
    title: Sayable,
    detail: Sayable = "",
    corner: Sayable = "",
    news: Sayable = "",
    alert: Sayable = "",
) -> None:
    canvas.fill(Area(0, 0, canvas.width, 1), BAR)
    end = canvas.write(1, 0, title, BAR_KEY)
    if alert:
        end = canvas.write(end + 2, 0, f" {canvas.say(alert)} ", ALERT)
    elif not news or end + canvas.width_of(detail) + canvas.width_of(news) + 7 <= canvas.width:
        end = canvas.write(end + 2, 0, canvas.clipped(detail, canvas.width - end - 3), BAR)
    room = max(0, canvas.width - end - 3)
    if not news:
        canvas.right(canvas.width - 1, 0, canvas.clipped(corner, room), BAR)
    elif canvas.width_of(news) + 2 <= room:
        canvas.right(canvas.width - 1, 0, f" {canvas.say(news)} ", LIT)
    elif room > _LEAST_NEWS:
        canvas.right(canvas.width - 1, 0, f" {canvas.wrapped(news, room - 4)[0]} … ", LIT)


@lru_cache(maxsize=512)
def footer_rows(look: Look, columns: int, *keys: Key) -> KeyRows:
    """The keys in words, on a second row too if they must."""
    say = look.language
    worded = [Key(say(key.label), say(key.does), key.key) for key in keys]
    if _width(look, worded) + len(worded) <= columns:
        return [worded]
    return [worded[: len(worded) // 2], worded[len(worded) // 2 :]]


def footer(canvas: Canvas, rows: KeyRows, top: int = 0) -> None:
    canvas.fill(Area(0, top, canvas.width, len(rows)), BAR)
    for y, row in enumerate(rows, top):
        gap = min(3, (canvas.width - 1 - _width(canvas.look, row)) // max(1, len(row) - 1))
        x = 1
        for key in row:
            end = canvas.spans(x, y, (key.label, BAR_KEY), (f" {canvas.say(key.does)}", BAR))
            if key.key:
                canvas.button(x, y, end - x, 1, key.key)
            x = end + gap


def _width(look: Look, keys: Sequence[Key]) -> int:
    return sum(width(f"{look.language(key.label)} {look.language(key.does)}") for key in keys)


def notice_lines(look: Look, columns: int, said: Sayable) -> list[str]:
    return wrapped(look.language(said), columns - 4)[:_NOTICE_LINES]


def notice(canvas: Canvas, area: Area, said: Sayable) -> None:
    """Across the last rows of the area."""
    lines = notice_lines(canvas.look, area.width, said)
    for y, line in enumerate(lines, area.bottom - len(lines)):
        canvas.fill(Area(0, y, canvas.width, 1), ALERT)
        canvas.write(2, y, line, ALERT)


def too_small(canvas: Canvas) -> None:
    needed = "x".join(map(str, LEAST_WINDOW))
    paragraphs = (
        (msg("This window is too small."), STRONG),
        (msg("Make it {size} or larger to continue.", size=needed), TEXT),
        (msg("It is {size} now. Ctrl+C quits.", size=f"{canvas.width}x{canvas.height}"), SOFT),
    )
    lines = [(line, ink) for text, ink in paragraphs for line in canvas.wrapped(text, canvas.width)]
    for y, line in enumerate(lines, max(0, (canvas.height - len(lines)) // 2)):
        canvas.centre(canvas.width // 2, y, line)
