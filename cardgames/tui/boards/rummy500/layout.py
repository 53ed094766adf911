"""Shares the rows of the table of 500 between the melds and the hand, however many there are."""

from cardgames.engine.rummy500.cards import Card
from cardgames.engine.rummy500.view import View
from cardgames.language import msg
from cardgames.presenters.rummy500.board import freshly_laid
from cardgames.tui.boards import common
from cardgames.tui.boards.board import Scene
from cardgames.tui.boards.rummy500 import art, picture
from cardgames.tui.boards.rummy500.hand import HandPicture, best_spread
from cardgames.tui.boards.rummy500.melds import Melds
from cardgames.tui.paint.canvas import Area, Canvas
from cardgames.tui.paint.cards import Size, back, chip_rows, size_for
from cardgames.tui.paint.ink import SOFT

_WIDEST_TOP = 124


def paint_table(canvas: Canvas, body: Area, view: View, scene: Scene, hand: HandPicture) -> int:
    """Returns the first message row. The hand gets the largest cards that leave the melds room."""
    largest = size_for(canvas.width, canvas.height)
    top_size = min(largest, Size.LARGE if scene.open_hands is None else Size.MEDIUM)
    across = min(body.width, _WIDEST_TOP)
    top = Area(
        (body.width - across) // 2, body.y, across, picture.top_rows(top_size, len(view.scores))
    )
    picture.paint_top(canvas, top, top_size, view, scene)
    y = top.bottom
    y += picture.paint_open_pile(canvas, Area(0, y, canvas.width, 3), view)
    rows = body.bottom - y - scene.message_rows
    fresh = freshly_laid(scene.recent)
    names = [canvas.say(name) for name in scene.names]

    def melds(size: Size | None) -> Melds:
        return Melds(view.melds, names, fresh, size, canvas.look, canvas.width - 2)

    flattest = melds(None)
    spare = rows - flattest.height
    spread = best_spread(len(view.hand) or 7, largest, canvas.width, spare)
    hand_rows = spread.height
    face_up = [list(map(Card, one)) for one in scene.open_hands or ()]
    if scene.open_hands is not None:
        room = len(common.open_hand_columns(canvas, scene, canvas.width))
        hand_rows = sum(len(chip_rows([art.chip(card) for card in one], room)) for one in face_up)
        airy = hand_rows + len(scene.open_hands) + 3
        hand_rows = airy if airy + 6 <= spare else hand_rows

    middle = Area(1, y, canvas.width - 2, rows - hand_rows)
    if view.melds:
        options = (melds(one) for one in reversed(Size) if one < max(largest, Size.MEDIUM))
        roomy = (one for one in options if one.height <= middle.height and one.fits_across)
        next(roomy, flattest).paint(canvas, middle)
    elif middle.height > 0:
        canvas.centre(canvas.width // 2, y + middle.height // 2, (msg("No melds yet"), SOFT))

    area = Area(0, body.bottom - hand_rows, canvas.width, hand_rows)
    if scene.open_hands is not None:
        common.open_hands(canvas, area, scene, face_up, art.chip)
    elif view.seat is not None:
        hand.paint(canvas, area, spread)
    elif spread.size is not None and view.turn is not None:
        backs = Area(1, area.y + 1, area.width - 2, area.height)
        held = view.hand_sizes[view.turn]
        common.face_down(canvas, backs, back(art.SHAPES[spread.size], canvas.look), held)
    return middle.bottom
