"""What everyone sees of 500: how each player stands, the melds, and what was done lately."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import groupby

from cardgames.engine.rummy500 import events
from cardgames.engine.rummy500.cards import FACES, JOKER, Card, Face
from cardgames.engine.rummy500.melds import TableMeld
from cardgames.engine.rummy500.view import View
from cardgames.language import Sayable, joined, msg, term
from cardgames.presenters.rummy500.board import freshly_laid
from cardgames.web.boards import pack
from cardgames.web.boards.board import Scene, at_spot, flight, name_tag
from cardgames.web.boards.rummy500.art import FRENCH
from cardgames.web.nodes import Child, Node, classes, fixed, h, table_head

_TAG_LETTERS = 3


def players(view: View, scene: Scene) -> Node:
    headings = (
        term("heading over the players", "Total"),
        term("heading over the players", "Table"),
        term("heading over the players", "Cards"),
    )
    head = table_head(headings)
    on_table = view.on_table
    rows = (
        h(
            f"tr{classes(turn=seat == view.turn)}",
            h(
                "th",
                h("p", _name(scene, seat), h("span.note", *_notes(view, scene, seat))),
                scope="row",
            ),
            h("td", h("b", str(score))),
            h("td", str(on_table[seat]) if view.has_meld[seat] else "–"),
            h("td", str(view.hand_sizes[seat])),
        )
        for seat, score in enumerate(view.scores)
    )
    return h("table.players", head, h("tbody", *rows))


def _name(scene: Scene, seat: int) -> Node:
    return at_spot(name_tag(scene, seat), f"seat {seat}")


def _notes(view: View, scene: Scene, seat: int) -> Iterator[Child]:
    """A player's last discard stays in sight for one round of the table, as in the terminal."""
    thrown = [e.card for e in scene.recent if isinstance(e, events.Discarded) and e.seat == seat]
    if fine := view.penalties[seat]:
        told = term("note beside any player", "fined {points}", points=fine)
        yield h("b.fine", f"−{fine}", role="img", aria_label=told)
    if seat in scene.away or not (thrown or fine):
        yield scene.captions[seat]
    elif thrown:
        chip = FRENCH.picture(thrown[-1], ".tile.chip")
        told = term("note beside any player", "threw {card}", card=thrown[-1])
        chip.attributes |= {"role": "img", "aria-label": told}
        yield chip


def middle(view: View, scene: Scene, buttons: Mapping[int, Node]) -> Node:
    """`buttons` are for the melds that can be tapped, by their numbers."""
    fresh, tags = freshly_laid(scene.recent), _tags(scene)
    melds = []
    for number, meld in enumerate(view.melds, 1):
        new = tuple(face for face in meld.faces if (number, face) in fresh)
        holder = buttons.get(number) or h(".meld")
        holder.children += _meld(number, meld, new, tags)
        melds.append(h("li", holder))
    told = [h("li", line) for line in scene.lately()]
    lately = h("details.lately", h("summary", msg("The last moves")), h("ul", *told))
    return h(
        f".laid{classes(crowded=len(melds) > 6)}",
        h("ol.melds", *melds) if melds else h("p.soft.none", msg("No melds yet")),
        _open_pile(view),
        lately if told else None,
        tabindex=0,
    )


def _open_pile(view: View) -> Node | None:
    if len(view.visible_pile) < 2:
        return None
    cards = (FRENCH.shown(card, ".tile") for card in reversed(view.visible_pile))
    return h(".held", h("small", msg("Pile, top first:")), *cards)


@lru_cache(maxsize=512)
def _meld(
    number: int, meld: TableMeld, fresh: tuple[Face, ...], tags: tuple[Sayable, ...]
) -> tuple[Node, ...]:
    def tile(face: Face) -> Node:
        if face not in fresh:
            return FRENCH.laid(face, ".tile")
        return at_spot(FRENCH.laid(face, ".tile.fresh"), _spot_of(number, face))

    parts = [h("b.number", str(number))]
    for owner, laid in groupby(zip(meld.owners, meld.faces, strict=True), key=lambda one: one[0]):
        cards = h("span.cards", *(tile(face) for _, face in laid))
        parts.append(h(f"span.stretch.seat{owner}", cards, h("bdi", tags[owner])))
    return tuple(map(fixed, parts))


def _spot_of(meld: int, face: Face) -> str:
    return f"meld {meld} {face}"


def flights(view: View, scene: Scene) -> Iterator[Node]:
    """The cards that have changed places lately."""

    def hand(seat: int) -> str:
        return "hand" if seat == view.seat else f"seat {seat}"

    def held(seat: int, card: Card) -> str:
        return f"held {card}" if seat == view.seat else f"seat {seat}"

    def laid(seat: int, meld: int, face: Face) -> Node:
        return flight(FRENCH.laid(face, ".tile"), held(seat, face.card), _spot_of(meld, face))

    for event in scene.recent:
        match event:
            case events.Drew(seat, count) if count:
                yield flight(pack.back(), "stock", hand(seat))
            case events.TookPile(seat):
                yield flight(pack.back(), "pile", hand(seat))
            case events.Melded(seat, meld, faces):
                yield from (laid(seat, meld, face) for face in faces)
            case events.Added(seat, meld, face):
                yield laid(seat, meld, face)
            case events.Swapped(seat, meld, card):
                yield laid(seat, meld, FACES[card])
                yield flight(FRENCH.picture(JOKER), _spot_of(meld, FACES[card]), hand(seat))
            case events.Discarded(seat, card):
                yield flight(FRENCH.picture(card), held(seat, card), "pile", str(card))


def _tags(scene: Scene) -> tuple[Sayable, ...]:
    """Only a name's start fits under one card, so those that start alike are numbered."""
    starts = [name[:_TAG_LETTERS].casefold() for name in scene.names.stored]
    return tuple(
        name if starts.count(starts[seat]) == 1 else joined([seat + 1, name], " ")
        for seat, name in enumerate(scene.names)
    )
