"""The top of the table of 500: the stock, the pile, and how each player stands."""

from collections.abc import Sequence
from functools import lru_cache

from cardgames.engine.events import Event
from cardgames.engine.rummy500 import events
from cardgames.engine.rummy500.cards import FACES
from cardgames.engine.rummy500.state import Phase
from cardgames.engine.rummy500.view import View
from cardgames.language import Sayable, msg, plural, term
from cardgames.tui.boards.board import Scene
from cardgames.tui.boards.common import MARKER, name_room, name_tag, progress
from cardgames.tui.boards.rummy500 import art
from cardgames.tui.paint.canvas import Area, Canvas
from cardgames.tui.paint.cards import Size, back, chips, empty_place
from cardgames.tui.paint.ink import ACCENT, SOFT, STRONG, TEXT, Look
from cardgames.tui.paint.text import fitted
from cardgames.words.sentences import in_a_row

_BAR = 12
_LEAST_NOTES = 22


def top_rows(size: Size, players: int) -> int:
    return max(art.SHAPES[size][1] + 1, players + 1) + (size > Size.SMALL)


def paint_top(canvas: Canvas, area: Area, size: Size, view: View, scene: Scene) -> None:
    area = Area(area.x, area.y + (size > Size.SMALL), area.width, area.height - (size > Size.SMALL))
    shape = across, down = art.SHAPES[size]
    left = area.x + 3
    empty = empty_place(shape, canvas.look)
    stock = back(shape, canvas.look) if view.stock_size else empty
    pile = art.picture(view.pile[-1], size, canvas.look) if view.pile else empty
    may_draw = scene.in_turn and view.phase is Phase.DRAW
    heaps = ((stock, _stock(view.stock_size), "space"), (pile, _pile(len(view.pile)), "3"))
    pitch = max(across + 2, *(canvas.width_of(label(10)) + 1 for label in (_stock, _pile)))
    y = area.y + (area.height - down - 1) // 2
    for place, (card, label, key) in enumerate(heaps):
        x = left + place * pitch
        canvas.paste(x, y, card)
        canvas.centre(x + across // 2, y + down, (label, ACCENT if may_draw else SOFT))
        if may_draw:
            canvas.button(x, y, across, down + 1, key)
    x = left + pitch + across + (2 if size is Size.SMALL else 5)
    _players(canvas, Area(x, area.y, area.right - x - 1, area.height), view, scene)


def _stock(cards: int) -> Sayable:
    # Translators: 10 cells, with a number of two digits.
    return term("under a heap of cards", "stock {cards}", cards=cards)


def _pile(cards: int) -> Sayable:
    # Translators: 9 cells, with a number of two digits.
    return term("under a heap of cards", "pile {cards}", cards=cards)


def _players(canvas: Canvas, area: Area, view: View, scene: Scene) -> None:
    players = len(view.scores)
    pitch = 2 if area.height > 2 * players + 1 else 1
    top = area.y + (area.height - pitch * players - 1) // 2
    headings = (
        # Translators: 6 cells. The player's score so far.
        term("heading over the players", "Total"),
        # Translators: 6 cells. The points that the player has laid in this round.
        term("heading over the players", "Table"),
        # Translators: 6 cells. How many cards the player holds.
        term("heading over the players", "Cards"),
    )
    steps = [canvas.width_of(heading) + 1 for heading in headings]
    spare = area.width - MARKER - sum(steps) - 2 - _LEAST_NOTES
    names = name_room(canvas, scene, spare)
    bar = _BAR if spare - names >= _BAR + 18 else 0
    total = area.x + MARKER + names + steps[0]
    table = total + steps[1] + (bar + 3 if bar else 0)
    cards = table + steps[2] + (1 if bar else 0)
    for end, heading in zip((total, table, cards), headings, strict=True):
        canvas.right(end, top, heading, SOFT)
    on_table, room = view.on_table, area.right - cards - 2
    for seat in range(players):
        y = top + pitch * (seat + 1)
        canvas.spans(area.x, y, *name_tag(canvas, scene, seat, view.turn, names))
        canvas.right(total, y, str(view.scores[seat]), STRONG)
        progress(canvas, total + 2, y, bar, seat, view.scores[seat] / view.rules.target)
        canvas.right(table, y, str(on_table[seat]) if view.has_meld[seat] else "-", TEXT)
        canvas.right(cards, y, str(view.hand_sizes[seat]), TEXT)
        done = [event for event in scene.recent if getattr(event, "seat", None) == seat]
        caption, fine = scene.captions[seat], view.penalties[seat]
        notes = [caption] if seat in scene.away or not done else []
        if fine:
            notes.append(term("note beside any player", "fined {points}", points=fine))
        text = _telling(canvas.look, room, tuple(notes), tuple(done))
        canvas.write(cards + 2, y, text, TEXT if done else SOFT)


@lru_cache(maxsize=1024)
def _telling(look: Look, room: int, notes: tuple[Sayable, ...], done: tuple[Event, ...]) -> str:
    return fitted(room, *map(look.language, _tellings(list(notes), done)))


def _tellings(notes: list[Sayable], done: Sequence[Event]) -> list[Sayable]:
    """From the fullest down. The discard is the last to go, since players memorise it."""
    began: list[Sayable] = []
    ended: list[Sayable] = []
    laid = swapped = 0
    for event in done:
        match event:
            case events.Drew(_, count):
                # Translators: 9 cells, of cards. It stands beside any player, the reader too.
                began.append(plural("drew {count}", "drew {count}", count))
            case events.TookPile(_, count):
                # Translators: 15 cells, of the pile's cards. It stands beside any player.
                began.append(plural("took {count}", "took {count}", count))
            case events.Melded(_, _, faces):
                laid += len(faces)
            case events.Added():
                laid += 1
            case events.Swapped():
                swapped += 1
            case events.Discarded(_, card):
                signs = art.short(FACES[card])
                # Translators: 12 cells, with a card such as 10♥.
                ended.append(term("note beside any player", "threw {card}", card=signs))
    # Translators: 9 cells, of cards. It stands beside any player, the reader too.
    lay: list[Sayable] = [plural("laid {count}", "laid {count}", laid)] if laid else []
    swap: list[Sayable] = [term("note beside any player", "swapped")] if swapped else []
    tellings = (began + swap + lay + ended, began + lay + ended, began + ended, ended)
    noted = [*(notes + turn for turn in tellings), notes[:1] + ended, ended]
    return [in_a_row(parts, ", ") for parts in noted]


def paint_open_pile(canvas: Canvas, area: Area, view: View) -> int:
    """Under the house rule that shows the whole pile. Returns the number of rows used."""
    if len(view.visible_pile) < 2:
        return 0
    x = canvas.write(area.x + 1, area.y, msg("Pile, top first:"), SOFT) + 1
    cards = [(art.short(FACES[card]), art.ink_of(card)) for card in reversed(view.visible_pile)]
    return chips(canvas, x, area.y, area.right - x - 1, cards)
