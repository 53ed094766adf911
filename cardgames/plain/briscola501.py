"""501 in plain mode."""

from cardgames.engine.briscola501.moves import parse_move
from cardgames.engine.briscola501.rules import winning_card
from cardgames.engine.briscola501.state import PLAYERS
from cardgames.engine.briscola501.view import View
from cardgames.engine.errors import IllegalMove, quoted
from cardgames.language import Message, Sayable, all_of, joined, msg, term
from cardgames.plain.board import PlainBoard, is_for_the_rules
from cardgames.presenters.briscola501.board import BriscolaPresenter
from cardgames.words.briscola501 import words as wording
from cardgames.words.briscola501.reading import read_move
from cardgames.words.briscola501.vocabulary import vocabulary_for
from cardgames.words.guide import Option
from cardgames.words.names import Names
from cardgames.words.sentences import as_sentence, no_such_letter, noted


class BriscolaBoard(PlainBoard[View]):
    """The table of 501 in words."""

    presenter: BriscolaPresenter
    help = (
        msg(
            'Type a card\'s letter to play it. Type "1" to declare your marriages, or "2" '
            "to swap the 7 of trumps."
        ),
        msg('You can also type words: "king of cups", "re di coppe" or "marry cups".'),
        msg('Short codes work too: "play AD", "marriage C" or "change".'),
    )

    def describe(self, names: Names, *, whole: bool) -> list[Sayable]:
        view, presenter = self.view, self.presenter
        trumps = msg("Trumps: {suit}. Face up: the {card}.", suit=view.trumps, card=view.face_up)
        lines: list[Sayable] = [joined([as_sentence(wording.WORDS.moment(view)), trumps], " ")]
        if view.trick:
            lines.append(_trick(view, names))
        if view.seat is None or not view.hand:
            return lines
        cards, playable = presenter.cards, presenter.playable
        lines.append(
            msg("Your hand: {cards}.", cards=joined(joined(one, ": ") for one in cards.items()))
        )
        if not playable:
            return lines
        said = [wording.duty(view).text]
        if len(playable) < len(cards):
            said.append(msg("You may play {letters}.", letters=joined(playable)))
        if marriages := presenter.marriages:
            said.append(
                msg(
                    'Type "1" to declare the marriage of {suits}.',
                    suits=all_of(one.suit for one in marriages),
                )
            )
        if presenter.may_change:
            said.append(msg('Type "2" to swap your 7 for the face-up card.'))
        return [*lines, joined(said, " ")]

    def read(self, words: list[str]) -> list[Option] | None:
        presenter = self.presenter
        if is_for_the_rules(line := " ".join(words), parse_move):
            return None
        match vocabulary_for(self.language).in_english(words):
            case ["1" | "marry"]:
                return presenter.marry()
            case ["2"]:
                return presenter.change()
            case [letter] | ["play", letter] if len(letter) == 1:
                if letter.upper() not in presenter.cards:
                    raise IllegalMove(no_such_letter(quoted(letter.upper())))
                return presenter.play(letter.upper())
            case ["marry", "d" | "c" | "s" | "b" as suit]:
                return [presenter.option(parse_move(f"marriage {suit}"))]
        return read_move(self.view, line, self.language)


def _trick(view: View, names: Names) -> Message:
    best, played = winning_card(view.trick, view.trumps), []
    for seat, card in enumerate(view.trick, view.leader):
        notes = [term("of a card in the trick", "winning")] if card == best else []
        played.append(joined([names.label(seat % PLAYERS), noted(card.term, notes)]))
    return msg("In the trick: {cards}.", cards=joined(played, "; "))
