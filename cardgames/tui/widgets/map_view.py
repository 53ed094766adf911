"""A painting whose parts can be clicked."""

from collections.abc import Callable, Mapping
from typing import Generic, TypeVar

from textual import events

from cardgames.tui.paint.canvas import Area, Canvas
from cardgames.tui.widgets.canvas_view import CanvasView

T = TypeVar("T")


class MapView(CanvasView, Generic[T]):
    """A painting whose parts can be clicked.

    The painter returns where it put each thing, and `choose` is given the one clicked.
    """

    def __init__(
        self, painter: Callable[[Canvas, Area], Mapping[Area, T]], choose: Callable[[T], object]
    ) -> None:
        self._places: Mapping[Area, T] = {}

        def paint(canvas: Canvas, area: Area) -> None:
            self._places = painter(canvas, area)

        super().__init__(paint)
        self._choose = choose

    def on_click(self, click: events.Click) -> None:
        for area, thing in self._places.items():
            if area.x <= click.x < area.right and area.y <= click.y < area.bottom:
                self._choose(thing)
