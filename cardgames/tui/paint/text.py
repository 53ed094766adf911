"""Measuring text in cells, and spelling it in ASCII."""

import unicodedata
from collections.abc import Sequence
from functools import lru_cache

from rich.cells import get_character_cell_size

from cardgames.engine.players import is_printable

WIDE_TAIL = ""
"""Stands in the second cell of a wide character."""

_ASCII = dict(
    zip(
        "─━│┃╭╮╰╯┼┤┬┴█▀▄▌░▒▲▼◀▶·…★♠♥♦♣●∪†¦•\u2018\u2019“”«»\u2013—",
        '-=||++++++++####.#^v<>-~*SHDCOU+!*\'\'""""--',
        strict=True,
    )
)


@lru_cache(maxsize=4096)
def cells(text: str) -> tuple[str, ...]:
    """One entry for each cell. Control characters never reach the screen, whoever wrote them."""
    found: list[str] = []
    for char in unicodedata.normalize("NFC", text):
        size = get_character_cell_size(char) if is_printable(char) else None
        if size is None:
            found.append("?")
        elif size:
            found += (char, WIDE_TAIL)[:size]
        elif found and found[-1] and unicodedata.category(char) in ("Mn", "Mc") and char < "\ufe00":
            found[-1] += char
    return tuple(found)


@lru_cache(maxsize=1024)
def width(text: str) -> int:
    return len(cells(text))


def clipped(text: str, most: int) -> str:
    if width(text) <= most:
        return text
    if most <= 0:
        return ""
    kept = cells(text)[:most]
    return "".join(kept[: -2 if kept[-1:] == (WIDE_TAIL,) else -1]) + "…"


def fitted(most: int, *wordings: str) -> str:
    """The first wording that fits, or nothing."""
    return next((text for text in wordings if width(text) <= most), "")


def apart(starts: Sequence[int], lengths: Sequence[int], end: int) -> list[int]:
    """Places along a line, nudged so that no two things overlap and none runs past the end."""
    placed, free = [], 0
    for start, length in zip(starts, lengths, strict=True):
        placed.append(max(start, free))
        free = placed[-1] + length
    return [min(start, end - sum(lengths[n:])) for n, start in enumerate(placed)]


def wrapped(text: str, most: int) -> list[str]:
    lines: list[str] = []
    for word in text.split():
        if lines and width(lines[-1]) + 1 + width(word) <= most:
            lines[-1] += f" {word}"
        else:
            lines.append(clipped(word, most))
    return lines


@lru_cache(maxsize=1024)
def in_ascii(cell: str) -> str:
    """One ASCII character for a cell."""
    plain = _ASCII.get(cell) or unicodedata.normalize("NFKD", cell)[:1]
    return plain if plain and plain.isascii() else "?"


def without_halves(row: list[str]) -> list[str]:
    """A row in which a wide character that was half painted over has become a space."""
    mended = list(row)
    for x, cell in enumerate(row):
        lost_head = cell == WIDE_TAIL and not (x and _is_wide(row[x - 1][:1]))
        lost_tail = _is_wide(cell[:1]) and row[x + 1 : x + 2] != [WIDE_TAIL]
        if lost_head or lost_tail:
            mended[x] = " "
    return mended


@lru_cache(maxsize=1024)
def _is_wide(char: str) -> bool:
    return bool(char) and get_character_cell_size(char) == 2
