"""A long list, a page at a time."""

from collections.abc import Sequence
from functools import partial
from typing import TypeVar

from cardgames.language import term
from cardgames.web.nodes import Node, button, h

T = TypeVar("T")


class Paging:
    """Which page of a list is showing. The list has its newest first."""

    def __init__(self, length: int = 20) -> None:
        self._length, self._number = length, 0

    def of(self, whole: Sequence[T]) -> tuple[Sequence[T], Node | None]:
        """That page's part of the list, and the buttons that turn it."""
        last = max(0, len(whole) - 1) // self._length
        number = max(0, min(self._number, last))
        labels = {number - 1: term("in a list", "Newer"), number + 1: term("in a list", "Older")}
        buttons = [
            button("", f"page {to}", partial(setattr, self, "_number", to), label)
            for to, label in labels.items()
            if 0 <= to <= last
        ]
        shown = whole[number * self._length :][: self._length]
        return shown, h(".row", *buttons) if buttons else None

    def picks(self) -> list[str]:
        return [str(self._number)]

    def pick_again(self, picks: Sequence[str]) -> None:
        (self._number,) = map(int, picks[:1])
