"""500 in words."""

from collections.abc import Callable, Sequence

from cardgames.engine.errors import listed
from cardgames.engine.events import Event
from cardgames.engine.game import Move
from cardgames.engine.rummy500 import events, legal
from cardgames.engine.rummy500.cards import ACE, EVIL_QUEEN, FACES, JOKER, QUEEN_IN_HAND, Face
from cardgames.engine.rummy500.moves import Add, Discard, Draw, Meld, Swap, Take
from cardgames.engine.rummy500.rules import draw_count
from cardgames.engine.rummy500.state import PILE_PENALTY, Phase
from cardgames.engine.rummy500.view import View
from cardgames.table.guide import Tip, Words
from cardgames.table.rummy500.ways import fitting
from cardgames.table.sentences import counted

Spelling = Callable[[Sequence[Face]], str]
"""How cards are written: in full for the ear, or as rank and suit sign for the eye."""


def in_full(faces: Sequence[Face]) -> str:
    if len(faces) > 1 and set(faces) == {FACES[JOKER]}:
        return "three jokers"
    return listed([_spelt(face) for face in faces], "and")


def _spelt(face: Face) -> str:
    if face.card != JOKER:
        return f"the {face.name}"
    return f"a joker ({face.name.removeprefix('joker ')})" if face.rank else "a joker"


def tell(event: Event, names: Sequence[str], spell: Spelling = in_full) -> str | None:
    match event:
        case events.Drew(seat, count):
            return f"{names[seat]} drew {counted(count, 'card') if count else 'nothing'}."
        case events.TookPile(seat, count):
            return f"{names[seat]} took the pile: {counted(count, 'card')}."
        case events.Melded(seat, meld, faces):
            return f"{names[seat]} laid meld {meld}: {spell(faces)}."
        case events.Added(seat, meld, face):
            return f"{names[seat]} added {spell([face])} to meld {meld}."
        case events.Swapped(seat, meld, card):
            return f"{names[seat]} swapped {spell([FACES[card]])} for the joker in meld {meld}."
        case events.Discarded(seat, card):
            return f"{names[seat]} discarded {spell([FACES[card]])}."
        case events.Penalised(seat, points):
            return f"{names[seat]} lost {points} for taking the pile with no new meld."
        case events.WentOut(seat):
            return f"{names[seat]} went out."
        case events.CaughtWithQueen(seat):
            return f"{names[seat]} got caught with the Queen of spades: -{QUEEN_IN_HAND}."
    return None


def order(move: Move, spell: Spelling = in_full) -> str:
    match move:
        case Draw():
            return "draw"
        case Meld(faces):
            return f"meld {spell(faces)}"
        case Add(meld, face):
            return f"add {spell([face])} to meld {meld}"
        case Swap(meld, card):
            return f"swap {spell([FACES[card]])} for the joker in meld {meld}"
        case Discard(card):
            return f"discard {spell([FACES[card]])}"
    return "take the pile"


def orders(way: Sequence[Move], spell: Spelling = in_full) -> str:
    """One way to lay cards, with additions gathered by meld."""
    by_meld: dict[int, list[Face]] = {}
    for move in way:
        if not isinstance(move, Add):
            return order(move, spell)
        by_meld.setdefault(move.meld, []).append(move.face)
    return "add " + ", ".join(f"{spell(faces)} to meld {meld}" for meld, faces in by_meld.items())


def cards_to_draw(view: View) -> int:
    assert view.seat is not None
    return draw_count(view.rules, len(view.hand), view.has_meld[view.seat], view.stock_size)


def duty(view: View) -> str:
    """What the player to move must do."""
    if view.phase is Phase.OPENING:
        return "You dealt, so start the pile: discard one card."
    if view.phase is Phase.DRAW:
        count = cards_to_draw(view)
        draw = f"Draw {counted(count, 'card')}" if count else "Go on with no card to draw"
        return f"{draw}, or take the pile."
    if view.must_meld:
        return f"You took the pile: lay a new meld now, or lose {PILE_PENALTY}."
    return "Lay cards if you can, then discard one."


def _moment(view: View) -> str:
    return f"turn {view.turns_played + 1}"


def _warning(view: View, move: Move) -> str | None:
    if move not in view.legal_moves():
        return None
    if isinstance(move, Discard) and view.must_meld:
        if move.card == JOKER:
            return f"That is a joker, and with no new meld the discard costs {PILE_PENALTY} too."
        return f"You took the pile and laid no new meld: this discard costs {PILE_PENALTY}."
    if move == Discard(JOKER) and set(view.hand) != {JOKER}:
        return "That is a joker: it stands for any card, and the next player may take it."
    if isinstance(move, Take):
        if len(view.hand) + len(view.pile) <= 3:
            return f"You would hold too few cards to meld, which costs {PILE_PENALTY}."
        if not legal.threes(view.hand + view.visible_pile):
            seen = "pile" if view.rules.pile == "open" else "top card"
            return f"Your hand and the {seen} make no meld. With none, you lose {PILE_PENALTY}."
    return None


def _laying(view: View) -> bool:
    return view.phase is Phase.LAY


def _has_meld(view: View) -> bool:
    return view.seat is not None and view.has_meld[view.seat]


def _waits_for_others(view: View) -> bool:
    return view.seat is not None and legal.waits_for_others(view, view.seat)


def _may(view: View, kind: type[Move]) -> bool:
    return any(isinstance(move, kind) for move in view.legal_moves())


_TIPS = (
    Tip(
        "turn",
        lambda view: view.phase is Phase.DRAW,
        "A turn: draw or take the pile, lay any melds, then discard one card.",
    ),
    Tip("meld", _laying, "A meld is 3 or 4 of a rank, or 3 or more of a suit in a row."),
    Tip(
        "queen",
        lambda view: EVIL_QUEEN in view.hand,
        "The Queen of spades is +50 on the table, but -200 if left in your hand.",
    ),
    Tip(
        "swap",
        lambda view: _may(view, Swap) and view.rules.swap == "owner",
        "Swap in the card a joker stands for: it scores for the joker's owner.",
    ),
    Tip(
        "add",
        lambda view: _may(view, Add) and not _waits_for_others(view),
        "With a meld of your own you may add to anyone's. Your cards score for you.",
    ),
    Tip(
        "joker",
        lambda view: _laying(view) and JOKER in view.hand,
        "A joker stands for any card. It is +15 on the table, -15 in your hand.",
    ),
    Tip(
        "pile",
        lambda view: view.phase is Phase.DRAW,
        "Taking the pile takes all of it, and you must lay a new meld or lose 50.",
    ),
    Tip(
        "refill",
        lambda view: view.phase is Phase.DRAW and _has_meld(view) and view.rules.draw == "refill",
        "A draw fills your hand to six once you have a meld, and to seven before.",
    ),
    Tip(
        "own-meld-first",
        lambda view: _laying(view) and not _has_meld(view) and fitting(view),
        "You may add to the melds on the table only once you have laid your own.",
    ),
    Tip(
        "values",
        _laying,
        "Cards laid score and cards held cost: 2-9 are 5, 10-King 10, Aces 25.",
    ),
    Tip(
        "memory",
        lambda view: len(view.pile) > 2 and view.rules.pile == "hidden",
        "Only the pile's top card shows. Remembering the rest is part of the game.",
    ),
    Tip(
        "out",
        lambda view: min(view.hand_sizes) <= 3,
        "The round ends when someone discards their last card.",
    ),
    Tip(
        "ace",
        lambda view: _laying(view) and any(card.rank == ACE for card in view.hand),
        "An Ace is low (A 2 3) or high (Q K A), never in the middle of a run.",
    ),
    Tip(
        "empty-stock",
        lambda view: not view.stock_size and view.rules.empty_stock == "play-on",
        "The stock is empty and stays so: hands shrink until someone is out.",
    ),
    Tip(
        "win",
        lambda view: view.deal > 1,
        "When a round ends with someone at the target, the highest total wins.",
    ),
)

WORDS = Words(tell, order, _moment, _warning, _TIPS)
