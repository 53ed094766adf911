"""500 in plain mode."""

import re
from contextlib import suppress

from cardgames.engine.errors import IllegalMove
from cardgames.engine.rummy500.cards import Card
from cardgames.engine.rummy500.melds import TableMeld
from cardgames.engine.rummy500.moves import Discard, Take, parse_move
from cardgames.engine.rummy500.rules import check_phase
from cardgames.engine.rummy500.state import Phase
from cardgames.engine.rummy500.view import View
from cardgames.language import Sayable, joined, msg, plural, term
from cardgames.plain.board import PlainBoard, is_for_the_rules
from cardgames.presenters.rummy500.board import FIT_MARK, MELD_MARK, NEW_MARK, RummyPresenter
from cardgames.presenters.rummy500.letters import PAGE, letter_of
from cardgames.words.guide import Option
from cardgames.words.names import Names
from cardgames.words.rummy500 import words as wording
from cardgames.words.rummy500.reading import is_for_the_pile, read_move
from cardgames.words.rummy500.vocabulary import vocabulary_for
from cardgames.words.sentences import no_such_letter, noted
from cardgames.words.vocabulary import is_among

# Translators: each has the word of its mark on a card, which a tip explains.
_NOTES = {
    MELD_MARK: term("of a card in the hand", "makes a meld"),
    FIT_MARK: term("of a card in the hand", "fits a meld"),
    NEW_MARK: term("of a card in the hand", "new"),
}
_LETTER = re.compile(r"[a-z][2-3]?")
_SORT = term("typed in 500: to sort the hand", "sort")


def _label(slot: int) -> str:
    """Past Z come A2, B2 and so on, which no card's notation looks like."""
    return letter_of(slot) + (str(slot // PAGE + 1) if slot >= PAGE else "")


class RummyBoard(PlainBoard[View]):
    """The table of 500 in words."""

    presenter: RummyPresenter
    help = (
        msg(
            'To begin a turn, type "draw", or "take" for the pile. To end it, type '
            '"discard" and a letter, such as "discard c".'
        ),
        msg(
            'To lay cards, type their letters with spaces between, such as "a b c". Type '
            '"4" to sort your hand by suit or rank.'
        ),
        msg(
            'You can also type words: "10h jh qh", "add JH to 2", "joker as 3H" or '
            '"discard the queen of spades".'
        ),
        msg(
            'Short codes work too: "meld 3S 4S 5S", "add 2 JH", "swap 1 AD", "discard '
            '2D" or "meld AS AC *=A".'
        ),
    )

    def describe(self, names: Names, *, whole: bool) -> list[Sayable]:
        view, hand = self.view, self.presenter.hand
        if view.seat is None or not view.hand:
            return _table(view, names)
        lines = _table(view, names) if whole or view.phase is not Phase.LAY else []
        cards = []
        for slot in hand.slots:
            marked = noted(hand[slot].term, [_NOTES[one] for one in self.presenter.marks(slot)])
            cards.append(joined([_label(slot), marked], ": "))
        lines.append(msg("Your hand: {cards}.", cards=joined(cards)))
        return [*lines, wording.duty(view).text] if view.turn == view.seat else lines

    def read(self, words: list[str]) -> list[Option] | None:
        view, presenter = self.view, self.presenter
        if is_for_the_rules(line := " ".join(words), parse_move):
            return None
        if line == "4" or is_among(line, _SORT, self.language):
            presenter.sort()
            return []
        match vocabulary_for(self.language).in_english(line.replace(",", " ").split()):
            case ["3"]:
                return [presenter.option(Take())]
            case said if letters := _only_letters(said):
                if not is_for_the_pile(set(said) - set(letters)):
                    return self._lay(letters)
                check_phase(view.phase, Discard)
                return [presenter.option(Discard(self._cards(letters)[0]))]
            case ["add" | "swap" as verb, letter, "to", number] | [
                "add" | "swap" as verb,
                number,
                letter,
            ] if _LETTER.fullmatch(letter) and number.isdigit():
                return read_move(view, f"{verb} {self._cards([letter])[0]} to {number}")
        return read_move(view, line, self.language)

    def read_question(self, words: list[str]) -> list[Option] | None:
        """A lone card is asked about as a discard."""
        line = ["discard", *words]
        with suppress(IllegalMove):
            return self.read(line) or [self.presenter.option(parse_move(" ".join(line)))]
        return self.read(words)

    def _lay(self, letters: list[str]) -> list[Option]:
        cards = self._cards(letters)
        try:
            return self.presenter.lay(cards)
        except IllegalMove as refusal:
            if len(letters) != 1 or self.view.phase is Phase.DRAW:
                raise
            advice = msg('To discard it, type "discard {letter}".', letter=letters[0])
            raise IllegalMove(joined([refusal.message, advice], " ")) from None

    def _cards(self, letters: list[str]) -> list[Card]:
        hand = self.presenter.hand
        held = {_label(slot): hand[slot] for slot in hand.slots}
        for letter in letters:
            if letter.upper() not in held:
                raise IllegalMove(no_such_letter(letter.upper()))
        return [held[letter.upper()] for letter in dict.fromkeys(letters)]


def _only_letters(said: list[str]) -> list[str]:
    """The letters in a line that says nothing else but whether to lay or discard them."""
    letters = [word for word in said if word not in ("put", "lay", "meld", "discard")]
    is_one_too_many = "discard" in said and len(letters) > 1
    return letters if all(map(_LETTER.fullmatch, letters)) and not is_one_too_many else []


def _table(view: View, names: Names) -> list[Sayable]:
    stock, pile, top = view.stock_size, len(view.pile), joined(reversed(view.visible_pile))
    players = (
        plural(
            "{name}, {count} card, {points} points on the table",
            "{name}, {count} cards, {points} points on the table",
            held,
            name=names.label(seat),
            points=view.on_table[seat],
        )
        for seat, held in enumerate(view.hand_sizes)
    )
    return [
        msg("Stock: {stock}. Pile: {pile}; on top: {cards}.", stock=stock, pile=pile, cards=top)
        if pile
        else msg("Stock: {stock}. Pile: {pile}.", stock=stock, pile=pile),
        msg("Players: {players}.", players=joined(players, "; ")),
        *(
            msg("Meld {number}: {cards}.", number=number, cards=_meld(meld, names))
            for number, meld in enumerate(view.melds, 1)
        ),
    ]


def _meld(meld: TableMeld, names: Names) -> Sayable:
    if len(set(meld.owners)) == 1:
        return noted(joined(meld.faces), [names.label(meld.owners[0])])
    owned = zip(meld.faces, meld.owners, strict=True)
    return joined(noted(face.term, [names.label(owner)]) for face, owner in owned)
