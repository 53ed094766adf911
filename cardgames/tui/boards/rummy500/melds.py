"""The melds on the table: each whole, with what its jokers stand for and whose its cards are."""

from collections.abc import Collection, Sequence
from functools import lru_cache
from itertools import groupby

from cardgames.engine.rummy500.cards import Face
from cardgames.engine.rummy500.melds import TableMeld
from cardgames.tui.boards.rummy500 import art
from cardgames.tui.paint.canvas import Area, Canvas
from cardgames.tui.paint.cards import Size, lay_over, printed
from cardgames.tui.paint.ink import ACCENT, Colour, Look, seat_ink
from cardgames.tui.paint.text import WIDE_TAIL, cells, width

_GAP = 2


class Melds:
    """The melds on the table, set out in rows.

    `size` is that of the cards, or None for one line. `fresh` cards, by meld, are lit.
    """

    def __init__(
        self,
        melds: Sequence[TableMeld],
        names: Sequence[str],
        fresh: Collection[tuple[int, Face]],
        size: Size | None,
        look: Look,
        room: int,
    ) -> None:
        self._rows: list[list[Canvas]] = []
        self._gap = _GAP if size else 1
        used = room
        for number, meld in enumerate(melds, 1):
            lit = tuple((number, face) in fresh for face in meld.faces)
            picture = _picture(number, meld, tuple(names), lit, size, look)
            if used + self._gap + picture.width > room:
                self._rows.append([])
                used = -self._gap
            self._rows[-1].append(picture)
            used += self._gap + picture.width
        self.height = sum(row[0].height for row in self._rows)
        self.fits_across = all(row[0].width <= room for row in self._rows)

    def paint(self, canvas: Canvas, area: Area) -> None:
        airy = area.height >= self.height + len(self._rows)
        y = area.y + (area.height - self.height - airy * (len(self._rows) - 1) + 1) // 2
        for row in self._rows:
            taken = sum(picture.width for picture in row)
            gap = min(self._gap + 2, (area.width - taken) // max(1, len(row) - 1))
            x = area.x + (area.width - taken - gap * (len(row) - 1)) // 2
            for picture in row:
                canvas.paste(x, y, picture)
                x += picture.width + gap
            y += row[0].height + airy


@lru_cache(maxsize=512)
def _picture(
    number: int,
    meld: TableMeld,
    names: tuple[str, ...],
    lit: tuple[bool, ...],
    size: Size | None,
    look: Look,
) -> Canvas:
    papers = [Colour.PAPER_LIT if is_lit else Colour.PAPER for is_lit in lit]
    edges = [len(str(number)) + 1]
    if size is None:
        texts = [f"{art.short(face)} " for face in meld.faces]
        if not look.mono:
            texts[0] = f" {texts[0]}"
        picture = Canvas(edges[0] + sum(map(len, texts)), 2, look)
        for text, face, paper in zip(texts, meld.faces, papers, strict=True):
            edges.append(picture.spans(edges[-1], 0, *printed(text, art.ink_of(face.card, paper))))
    else:
        across, down = art.SHAPES[size]
        picture = Canvas(edges[0] + across * len(papers), down + 1, look)
        for place, (face, paper) in enumerate(zip(meld.faces, papers, strict=True)):
            card = art.laid(face, size, look, paper, across)
            lay_over(picture, edges[-1], 0, card, overlaps=place > 0)
            edges.append(edges[-1] + across)
    picture.write(0, 0, str(number), ACCENT)
    for owner, stretch in groupby(range(len(papers)), key=meld.owners.__getitem__):
        places = list(stretch)
        room = edges[places[-1] + 1] - edges[places[0]] - (places[-1] + 1 < len(papers))
        tag = _tag(names, owner, room)
        line = "─" * (room - width(tag))
        picture.write(edges[places[0]], picture.height - 1, tag + line, seat_ink(owner))
    return picture


def _tag(names: Sequence[str], seat: int, room: int) -> str:
    """As much of a name as fits, ending in the seat's number if that alone would not tell whose."""
    starts = [_start(name, room) for name in names]
    if starts[seat] and starts.count(starts[seat]) == 1:
        return starts[seat]
    return f"{_start(names[seat], room - 1)}{seat + 1}"


def _start(name: str, room: int) -> str:
    whole = cells(name)
    return "".join(whole[: room - 1 if whole[room : room + 1] == (WIDE_TAIL,) else room])
