"""Sets a page of Markdown as lines in the game's own inks. Rich does the layout."""

import re

from rich.console import Console
from rich.markdown import Markdown
from rich.style import Style
from rich.theme import Theme

from cardgames.tui.paint.canvas import Span
from cardgames.tui.paint.ink import ACCENT, SOFT, STRONG, TEXT, TRACK, Ink

# Rich is given a colour to mark each kind of text by, which is then exchanged for an ink.
_INKS = {"yellow": ACCENT, "white": STRONG, "green": SOFT, "blue": TRACK}
_MARKS = {
    "yellow": ("h1", "h2", "h3", "item.bullet", "item.number"),
    "white": ("strong", "code"),
    "green": ("table.header", "em"),
    "blue": ("table.border", "hr"),
}
_THEME = Theme({f"markdown.{part}": mark for mark, parts in _MARKS.items() for part in parts})
_LINK = re.compile(r"\[([^]]+)\]\([^)]+\)")


def typeset(markdown: str, width: int) -> list[list[Span]]:
    console = Console(width=width, height=100, theme=_THEME, legacy_windows=False)
    options = console.options
    options.encoding = "utf-8"
    lines = console.render_lines(Markdown(_LINK.sub(r"\1", markdown)), options, pad=False)
    kept: list[list[Span]] = []
    was_blank = True
    for line in lines:
        is_blank = not any(segment.text.strip() for segment in line)
        if not (is_blank and was_blank):
            kept.append([(segment.text, _ink(segment.style)) for segment in line])
        was_blank = is_blank
    return kept


def _ink(style: Style | None) -> Ink:
    return _INKS.get(style.color.name, TEXT) if style and style.color else TEXT
