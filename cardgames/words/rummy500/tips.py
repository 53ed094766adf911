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


def _holds_meld_with_no_joker(view: View) -> bool:
    return bool(legal.threes([card for card in view.hand if card != JOKER]))


def _has_gone_round_twice(view: View) -> bool:
    return view.turns_played > 2 * len(view.hand_sizes)


def _may(view: View, kind: type[Move]) -> bool:
    return any(isinstance(move, kind) for move in view.legal_moves())


TIPS: tuple[Tip[View], ...] = (
    Tip(
        "turn",
        lambda view: view.phase is Phase.DRAW,
        # Translators: two lines of 76 cells.
        msg(
            "First draw from the stock, or take the pile of discards. Then lay cards on "
            "the table if you can. Last, discard one card."
        ),
    ),
    Tip(
        "meld",
        _laying,
        # Translators: two lines of 76 cells.
        msg(
            "You lay cards in melds. A meld is 3 or 4 cards of one rank, or 3 or more "
            "cards of one suit in a row."
        ),
    ),
    Tip(
        "queen",
        lambda view: EVIL_QUEEN in view.hand or _has_gone_round_twice(view),
        # Translators: two lines of 76 cells.
        msg(
            "The Queen of spades scores {points} points on the table. If she is left in "
            "your hand, you lose {cost} points.",
            points=EVIL_QUEEN.points,
            cost=EVIL_QUEEN.penalty,
        ),
    ),
    Tip(
        "marks",
        lambda view: _laying(view) and _holds_meld_with_no_joker(view),
        # Translators: two lines of 76 cells. Name the marks as the cards show them.
        msg(
            'You can make at least one meld with the cards marked "meld". A joker may '
            "give you other melds too."
        ),
    ),
    Tip(
        "swap",
        lambda view: _may(view, Swap) and view.rules.swap == "owner",
        # Translators: two lines of 76 cells.
        msg(
            "If you have the card that a joker stands for, you can swap it for the "
            "joker. Whoever laid the joker then scores your card instead of the joker."
        ),
    ),
    Tip(
        "add",
        lambda view: _may(view, Add) and not _waits_for_others(view),
        # Translators: two lines of 76 cells.
        msg(
            'Now that you have a meld, you may add the cards marked "fit" to anyone\'s '
            "melds. You get the points for the cards that you add."
        ),
    ),
    Tip(
        "joker",
        lambda view: _laying(view) and JOKER in view.hand,
        # Translators: two lines of 76 cells.
        msg(
            "A joker stands for any card. It scores {points} points on the table. If it "
            "is left in your hand, you lose {cost} points.",
            points=JOKER.points,
            cost=JOKER.penalty,
        ),
    ),
    Tip(
        "pile",
        lambda view: view.phase is Phase.DRAW,
        # Translators: two lines of 76 cells.
        msg(
            "If you take the pile, you get all its cards. You must then lay a new meld, "
            "or you lose {points} points.",
            points=PILE_PENALTY,
        ),
    ),
    Tip(
        "refill",
        lambda view: view.phase is Phase.DRAW and _has_meld(view) and view.rules.draw == "refill",
        # Translators: two lines of 76 cells.
        msg(
            "Each turn you draw until you hold seven cards. In the turns after your "
            "first meld, you draw until you hold six."
        ),
    ),
    Tip(
        "own-meld-first",
        lambda view: _laying(view) and not _has_meld(view) and fitting(view),
        # Translators: two lines of 76 cells.
        msg(
            'A card marked "fit" can go into a meld on the table. First you must lay a '
            "meld of your own."
        ),
    ),
    Tip(
        "values",
        _laying,
        # Translators: two lines of 76 cells.
        msg(
            "Cards on the table add points, and cards left in your hand lose points. An "
            "Ace is worth 25 points, a ten or a picture 10, and a lower card 5."
        ),
    ),
    Tip(
        "memory",
        lambda view: len(view.pile) > 2 and view.rules.pile == "hidden",
        # Translators: two lines of 76 cells.
        msg(
            "You see only the top card of the pile. Remembering its other cards is part "
            "of the game."
        ),
    ),
    Tip(
        "out",
        lambda view: min(view.hand_sizes) <= 3,
        # Translators: two lines of 76 cells.
        msg("The round ends when someone discards their last card."),
    ),
    Tip(
        "ace",
        lambda view: _laying(view) and any(card.rank == ACE for card in view.hand),
        # Translators: two lines of 76 cells.
        msg("An Ace is low (A 2 3) or high (Q K A), never in the middle of a run."),
    ),
    Tip(
        "empty-stock",
        lambda view: not view.stock_size and view.rules.empty_stock == "play-on",
        # Translators: two lines of 76 cells.
        msg(
            "The stock is empty, so nobody draws any more. You play on until someone has "
            "no cards left."
        ),
    ),
    Tip(
        "win",
        lambda view: view.deal > 1,
        # Translators: two lines of 76 cells.
        msg(
            "If someone has reached the target when a round ends, the match is over. The "
            "highest total wins."
        ),
    ),
)
