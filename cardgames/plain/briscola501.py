"""501 in plain mode."""

from collections.abc import Sequence

from cardgames.engine.briscola501.moves import Change, Play, parse_move
from cardgames.engine.briscola501.rules import winning_card
from cardgames.engine.briscola501.state import PLAYERS
from cardgames.engine.briscola501.view import View
from cardgames.engine.errors import IllegalMove, quoted
from cardgames.engine.game import Move
from cardgames.language import Message, Sayable, all_of, joined, msg, term
from cardgames.plain.board import PlainBoard, is_for_the_rules
from cardgames.presenters.briscola501.letters import lettered
from cardgames.words.briscola501 import words as wording
from cardgames.words.briscola501.reading import read_move
from cardgames.words.briscola501.vocabulary import vocabulary_for
from cardgames.words.guide import Option
from cardgames.words.names import Names
from cardgames.words.sentences import as_sentence, no_such_letter, noted


class BriscolaBoard(PlainBoard[View]):
    help = (
        msg("A card's letter plays it. 1 declares your marriages. 2 changes the 7 of trumps."),
        msg("Or say it: king of cups, re di coppe, marry cups."),
        msg("Notation works too: play AD, marriage C, change."),
    )

    def describe(self, view: View, names: Names, *, whole: bool) -> list[Sayable]:
        trumps = msg("Trumps: {suit}. Face up: the {card}.", suit=view.trumps, card=view.face_up)
        lines: list[Sayable] = [joined([as_sentence(wording.WORDS.moment(view)), trumps], " ")]
        if view.trick:
            lines.append(_trick(view, names))
        if view.seat is None or not view.hand:
            return lines
        cards, legal = lettered(view), view.legal_moves()
        lines.append(
            msg("Your hand: {cards}.", cards=joined(joined(one, ": ") for one in cards.items()))
        )
        if not legal:
            return lines
        said = [wording.duty(view).text]
        playable = [letter for letter, card in cards.items() if Play(card) in legal]
        if len(playable) < len(cards):
            said.append(msg("You may play {letters}.", letters=joined(playable)))
        if marriages := wording.marriages(view):
            said.append(
                msg("Type 1 to marry {suits}.", suits=all_of(one.suit for one in marriages))
            )
        if Change() in legal:
            said.append(msg("Type 2 to change the 7."))
        return [*lines, joined(said, " ")]

    def read(self, view: View, words: list[str]) -> list[Option] | None:
        moves: Sequence[Move]
        if is_for_the_rules(line := " ".join(words), parse_move):
            return None
        match vocabulary_for(self.language).in_english(words):
            case ["1" | "marry"]:
                moves = wording.marriages_to_try(view)
            case ["2"]:
                moves = [Change()]
            case [letter] | ["play", letter] if len(letter) == 1:
                if (card := lettered(view).get(letter.upper())) is None:
                    raise IllegalMove(no_such_letter(quoted(letter.upper())))
                moves = [Play(card)]
            case ["marry", "d" | "c" | "s" | "b" as suit]:
                moves = [parse_move(f"marriage {suit}")]
            case _:
                return read_move(view, line, self.language)
        return [Option(tuple(moves), wording.WORDS.move(moves[0]))]


def _trick(view: View, names: Names) -> Message:
    best, played = winning_card(view.trick, view.trumps), []
    for seat, card in enumerate(view.trick, view.leader):
        notes = [term("of a card in the trick", "winning")] if card == best else []
        played.append(joined([names.label(seat % PLAYERS), noted(card.term, notes)]))
    return msg("In the trick: {cards}.", cards=joined(played, "; "))
