"""The rules of 500, a line at a time."""

from cardgames.engine.game import Move
from cardgames.engine.rummy500 import legal
from cardgames.engine.rummy500.cards import ACE, EVIL_QUEEN, JOKER
from cardgames.engine.rummy500.moves import Add, Swap
from cardgames.engine.rummy500.state import PILE_PENALTY, Phase
from cardgames.engine.rummy500.view import View
from cardgames.language import msg
from cardgames.words.guide import Tip
from cardgames.words.rummy500.lays import fitting


def _laying(view: View) -> bool:
    return view.phase is Phase.LAY


def _has_meld(view: View) -> bool:
    return view.seat is not None and view.has_meld[view.seat]


def _waits_for_others(view: View) -> bool:
    return view.seat is not None and legal.waits_for_others(view, view.seat)


def _may(view: View, kind: type[Move]) -> bool:
    return any(isinstance(move, kind) for move in view.legal_moves())


TIPS: tuple[Tip[View], ...] = (
    Tip(
        "turn",
        lambda view: view.phase is Phase.DRAW,
        # Translators: 76 cells.
        msg("A turn: draw or take the pile, lay any melds, then discard one card."),
    ),
    Tip(
        "meld",
        _laying,
        # Translators: 76 cells.
        msg("A meld is 3 or 4 of a rank, or 3 or more of a suit in a row."),
    ),
    Tip(
        "queen",
        lambda view: EVIL_QUEEN in view.hand,
        # Translators: 76 cells.
        msg(
            "The Queen of spades is +{points} on the table, but -{cost} if left in your hand.",
            points=EVIL_QUEEN.points,
            cost=EVIL_QUEEN.penalty,
        ),
    ),
    Tip(
        "swap",
        lambda view: _may(view, Swap) and view.rules.swap == "owner",
        # Translators: 76 cells.
        msg("Swap in the card a joker stands for: it scores for the joker's owner."),
    ),
    Tip(
        "add",
        lambda view: _may(view, Add) and not _waits_for_others(view),
        # Translators: 76 cells.
        msg("With a meld of your own you may add to anyone's. Your cards score for you."),
    ),
    Tip(
        "joker",
        lambda view: _laying(view) and JOKER in view.hand,
        # Translators: 76 cells.
        msg(
            "A joker stands for any card. It is +{points} on the table, -{cost} in your hand.",
            points=JOKER.points,
            cost=JOKER.penalty,
        ),
    ),
    Tip(
        "pile",
        lambda view: view.phase is Phase.DRAW,
        # Translators: 76 cells.
        msg(
            "Taking the pile takes all of it, and you must lay a new meld or lose {points}.",
            points=PILE_PENALTY,
        ),
    ),
    Tip(
        "refill",
        lambda view: view.phase is Phase.DRAW and _has_meld(view) and view.rules.draw == "refill",
        # Translators: 76 cells.
        msg("A draw fills your hand to six once you have a meld, and to seven before."),
    ),
    Tip(
        "own-meld-first",
        lambda view: _laying(view) and not _has_meld(view) and fitting(view),
        # Translators: 76 cells.
        msg("You may add to the melds on the table only once you have laid your own."),
    ),
    Tip(
        "values",
        _laying,
        # Translators: 76 cells.
        msg("Cards laid score and cards held cost: 2-9 are 5, 10-King 10, Aces 25."),
    ),
    Tip(
        "memory",
        lambda view: len(view.pile) > 2 and view.rules.pile == "hidden",
        # Translators: 76 cells.
        msg("Only the pile's top card shows. Remembering the rest is part of the game."),
    ),
    Tip(
        "out",
        lambda view: min(view.hand_sizes) <= 3,
        # Translators: 76 cells.
        msg("The round ends when someone discards their last card."),
    ),
    Tip(
        "ace",
        lambda view: _laying(view) and any(card.rank == ACE for card in view.hand),
        # Translators: 76 cells.
        msg("An Ace is low (A 2 3) or high (Q K A), never in the middle of a run."),
    ),
    Tip(
        "empty-stock",
        lambda view: not view.stock_size and view.rules.empty_stock == "play-on",
        # Translators: 76 cells.
        msg("The stock is empty and stays so: hands shrink until someone is out."),
    ),
    Tip(
        "win",
        lambda view: view.deal > 1,
        # Translators: 76 cells.
        msg("When a round ends with someone at the target, the highest total wins."),
    ),
)
