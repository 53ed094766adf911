"""Things that lie on the table in any game."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from cardgames.engine.cards import BaseCard
from cardgames.presenters.pace import Banner
from cardgames.tui.boards.board import Scene
from cardgames.tui.paint.canvas import Area, Canvas, Phrase, Span
from cardgames.tui.paint.cards import Size, chips, lay_over, row_of, size_for, spread
from cardgames.tui.paint.ink import ACCENT, PANEL, PANEL_KEY, TRACK, Look, seat_ink
from cardgames.tui.paint.text import width

LEAST_NAME = 10
MARKER = 2
"""The columns before a name, where the turn is marked."""

_OPEN_HAND = 78

C = TypeVar("C")
Picture = Callable[[BaseCard, Size, Look], Canvas]


def progress(canvas: Canvas, x: int, y: int, length: int, seat: int, share: float) -> int:
    """How far a player has come towards the target."""
    done = round(length * max(0.0, min(1.0, share)))
    return canvas.spans(
        x, y, ("━" * done, seat_ink(seat, bold=True)), ("─" * (length - done), TRACK)
    )


def name_room(canvas: Canvas, scene: Scene, spare: int) -> int:
    """The width of a column of names that may take up to `spare`."""
    return max(LEAST_NAME, min(spare, max(map(canvas.width_of, scene.names))))


def name_tag(canvas: Canvas, scene: Scene, seat: int, turn: int | None, room: int) -> list[Span]:
    marker = "▶ " if seat == turn else "  "
    return [(marker, ACCENT), (canvas.clipped(scene.names[seat], room), seat_ink(seat, bold=True))]


def face_down(canvas: Canvas, area: Area, back: Canvas, count: int) -> None:
    """Another person's hand, as an onlooker sees it."""
    for x in spread(min(count, area.width // 4), back.width, area.width):
        canvas.paste(area.x + x, area.y, back)


def open_hand_columns(canvas: Canvas, scene: Scene, across: int) -> range:
    """Where the cards of a face-up hand go, to the right of its owner's name."""
    return range(
        MARKER + name_room(canvas, scene, across - _OPEN_HAND - MARKER - 1) + 1, across - 1
    )


def open_hands(
    canvas: Canvas,
    area: Area,
    scene: Scene,
    hands: Sequence[Sequence[C]],
    chip: Callable[[C], Phrase],
    card: Callable[[C], Canvas] | None = None,
) -> None:
    """Every hand face up: as cards where `card` is given, else one line each."""
    columns = open_hand_columns(canvas, scene, area.width)
    y, left = area.y, area.x + columns.start
    pitch = area.height // len(hands)
    for seat, hand in enumerate(hands):
        canvas.spans(area.x, y, *name_tag(canvas, scene, seat, None, columns.start - MARKER - 1))
        if card:
            for place, held in enumerate(hand):
                picture = card(held)
                lay_over(canvas, left + place * (picture.width + 1), y, picture, overlaps=False)
            y += pitch
        else:
            rows = chips(canvas, left, y, len(columns), [chip(c) for c in hand])
            y += rows + (area.height >= 2 * len(hands) + 3)


def banner(canvas: Canvas, area: Area, shown: Banner, picture: Picture, stage: int) -> None:
    """A few cards under a title, in a frame whose stars twinkle from stage to stage."""
    size = size_for(canvas.width, canvas.height)
    cards = [picture(card, size, canvas.look) for card in shown.cards]
    if cards[0].height + 6 <= area.height and canvas.height < 36:
        larger = [picture(card, Size.MEDIUM, canvas.look) for card in shown.cards]
        cards = larger if larger[0].height + 4 <= area.height else cards
    row = row_of(cards, cards[0].width + 2)
    title = canvas.wrapped(shown.title, canvas.width - 8)
    across = max(row.width + 16, *(width(line) + 8 for line in title))
    down = row.height + len(title) + 4
    box = Area((canvas.width - across) // 2, area.y + max(0, area.height - down) // 2, across, down)
    canvas.fill(box, PANEL)
    canvas.frame(box, PANEL_KEY)
    middle = box.x + across // 2
    for y, line in enumerate(title, box.y + 1):
        canvas.centre(middle, y, (line, PANEL_KEY))
    x, top = middle - row.width // 2, box.y + len(title) + 2
    for card in cards:
        canvas.paste(x, top, card)
        x += card.width + 2
    for y in range(top, box.bottom - 2):
        star = "★" if (y + stage) % 3 == 0 else "·"
        reach = row.width // 2 + 3 + (y * 2 + stage) % 3
        canvas.write(middle - reach - 1, y, star, PANEL_KEY)
        canvas.write(middle + reach, y, star, PANEL_KEY)
