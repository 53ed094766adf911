"""501 in plain mode."""

from collections.abc import Sequence

from cardgames.engine.briscola501.moves import Change, Play, parse_move
from cardgames.engine.briscola501.rules import winning_card
from cardgames.engine.briscola501.state import PLAYERS
from cardgames.engine.briscola501.view import View
from cardgames.engine.errors import IllegalMove, quoted
from cardgames.engine.game import Move
from cardgames.plain.voice import Voice, is_for_the_rules
from cardgames.table.briscola501 import words as wording
from cardgames.table.briscola501.letters import lettered
from cardgames.table.briscola501.reading import read_move
from cardgames.table.guide import Option


class BriscolaVoice(Voice):
    help = (
        "A card's letter plays it. 1 declares your marriages. 2 changes the 7 of trumps.",
        "Or say it: king of cups, re di coppe, marry cups.",
        "Notation works too: play AD, marriage C, change.",
    )

    def describe(self, view: View, names: Sequence[str], *, whole: bool) -> list[str]:
        when = wording.WORDS.moment(view).capitalize()
        lines = [f"{when}. Trumps: {view.trumps.word}. Face up: the {view.face_up.name}."]
        if view.trick:
            best = winning_card(view.trick, view.trumps)
            played = [
                f"{names[(view.leader + place) % PLAYERS]}, {card.name}"
                + " (winning)" * (card == best)
                for place, card in enumerate(view.trick)
            ]
            lines.append(f"In the trick: {'; '.join(played)}.")
        cards, legal = lettered(view), view.legal_moves()
        lines.append(f"Your hand: {', '.join(f'{k}: {card.name}' for k, card in cards.items())}.")
        playable = [letter for letter, card in cards.items() if Play(card) in legal]
        offers = [f"You may play {', '.join(playable)}."] if len(playable) < len(cards) else []
        if marriages := wording.marriages(view):
            offers.append(f"Type 1 to marry {' and '.join(one.suit.word for one in marriages)}.")
        if Change() in legal:
            offers.append("Type 2 to change the 7.")
        return [*lines, " ".join([wording.duty(view), *offers])]

    def read(self, view: View, words: list[str]) -> list[Option] | None:
        moves: Sequence[Move]
        match words:
            case ["1" | "marriage" | "marry"]:
                moves = wording.marriages_to_try(view)
            case ["2"]:
                moves = [Change()]
            case [letter] | ["play", letter] if len(letter) == 1:
                if (card := lettered(view).get(letter.upper())) is None:
                    raise IllegalMove(f"You hold no card {quoted(letter.upper())}.")
                moves = [Play(card)]
            case ["marry", "d" | "c" | "s" | "b" as suit]:
                moves = [parse_move(f"marriage {suit}")]
            case _:
                line = " ".join(words)
                return None if is_for_the_rules(line, parse_move) else read_move(view, line)
        return [Option(tuple(moves), wording.WORDS.move(moves[0]))]


VOICE = BriscolaVoice
