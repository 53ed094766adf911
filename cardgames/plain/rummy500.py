"""500 in plain mode."""

import re
from collections.abc import Sequence

from cardgames.engine.errors import IllegalMove
from cardgames.engine.game import Move
from cardgames.engine.rummy500.cards import Card
from cardgames.engine.rummy500.melds import TableMeld
from cardgames.engine.rummy500.moves import Discard, Take, parse_move
from cardgames.engine.rummy500.rules import check_phase
from cardgames.engine.rummy500.state import Phase
from cardgames.engine.rummy500.view import View
from cardgames.plain.voice import Voice, is_for_the_rules
from cardgames.storage.settings import Settings
from cardgames.table.guide import Option
from cardgames.table.rummy500 import words as wording
from cardgames.table.rummy500.letters import PAGE, Hand, letter_of
from cardgames.table.rummy500.reading import read_move
from cardgames.table.rummy500.ways import fitting, ways_to_lay
from cardgames.table.sentences import counted

_LETTER = re.compile(r"[a-z][2-3]?")


def _label(slot: int) -> str:
    """Past Z come A2, B2 and so on, which no card's notation looks like."""
    return letter_of(slot) + (str(slot // PAGE + 1) if slot >= PAGE else "")


class RummyVoice(Voice):
    help = (
        "Begin a turn with draw, or take (the pile). End it with discard and a letter: discard c.",
        "Letters with spaces between lay those cards: a b c. 4 sorts your hand by suit or rank.",
        "Or say it: 10h jh qh, add JH to 2, joker as 3H, discard the queen of spades.",
        "Notation works too: meld 3S 4S 5S, add 2 JH, swap 1 AD, discard 2D, meld AS AC *=A.",
    )

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self._hand = Hand(settings.choice("sort"))

    def describe(self, view: View, names: Sequence[str], *, whole: bool) -> list[str]:
        self._hand.follow(view)
        lines = _table(view, names) if whole or view.phase is not Phase.LAY else []
        fits = fitting(view)
        cards = []
        for slot in self._hand.slots:
            card = self._hand[slot]
            notes = ["new"] * self._hand.is_new(slot) + ["fits"] * (card in fits)
            cards.append(f"{_label(slot)}: {card.name}" + f" ({', '.join(notes)})" * bool(notes))
        return [*lines, f"Your hand: {', '.join(cards)}.", wording.duty(view)]

    def read(self, view: View, words: list[str]) -> list[Option] | None:
        self._hand.follow(view)
        line = " ".join(words)
        match line.replace(",", " ").split():
            case ["3"]:
                return _only(Take())
            case ["4" | "sort"]:
                self._hand.toggle_order()
                return []
            case ["discard", letter] if _LETTER.fullmatch(letter):
                check_phase(view.phase, Discard)
                return _only(Discard(self._cards([letter])[0]))
            case ["lay" | "meld", *letters] | [*letters] if all(map(_LETTER.fullmatch, letters)):
                return self._lay(view, letters)
            case ["add" | "swap" as verb, letter, "to" | "in", number] | [
                "add" | "swap" as verb,
                number,
                letter,
            ] if _LETTER.fullmatch(letter) and number.isdigit():
                return read_move(view, f"{verb} {self._cards([letter])[0]} to {number}")
        return None if is_for_the_rules(line, parse_move) else read_move(view, line)

    def _lay(self, view: View, letters: list[str]) -> list[Option]:
        cards = self._cards(letters)
        try:
            ways = ways_to_lay(view, cards)
        except IllegalMove as refusal:
            may_discard = len(letters) == 1 and view.phase is not Phase.DRAW
            advice = f" To discard, type: discard {letters[0]}" if may_discard else ""
            raise IllegalMove(f"{refusal}{advice}") from None
        return [Option(way, wording.orders(way)) for way in ways]

    def _cards(self, letters: list[str]) -> list[Card]:
        held = {_label(slot): self._hand[slot] for slot in self._hand.slots}
        for letter in letters:
            if letter.upper() not in held:
                raise IllegalMove(f"You hold no card {letter.upper()}.")
        return [held[letter.upper()] for letter in dict.fromkeys(letters)]


def _only(move: Move) -> list[Option]:
    return [Option((move,), wording.order(move))]


def _table(view: View, names: Sequence[str]) -> list[str]:
    pile = ", ".join(card.name for card in reversed(view.visible_pile))
    players = (
        f"{name}, {counted(held, 'card')}, {points} laid"
        for name, held, points in zip(names, view.hand_sizes, view.on_table, strict=True)
    )
    return [
        f"Stock: {view.stock_size}. Pile: {len(view.pile)}"
        + (f"; on top: {pile}." if pile else "."),
        f"Players: {'; '.join(players)}.",
        *(f"Meld {n}: {_meld(meld, names)}." for n, meld in enumerate(view.melds, 1)),
    ]


def _meld(meld: TableMeld, names: Sequence[str]) -> str:
    if len(set(meld.owners)) == 1:
        return f"{', '.join(face.name for face in meld.faces)} ({names[meld.owners[0]]})"
    owned = zip(meld.faces, meld.owners, strict=True)
    return ", ".join(f"{face.name} ({names[owner]})" for face, owner in owned)


VOICE = RummyVoice
