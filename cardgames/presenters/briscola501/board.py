"""The board of 501: a lettered hand, the declarations on offer, and what is worth a rest."""

from collections.abc import Sequence

from cardgames.engine.briscola501.cards import COUPLES
from cardgames.engine.briscola501.events import Changed, Married, TrickTaken
from cardgames.engine.briscola501.moves import Change, Marriage, Play
from cardgames.engine.briscola501.rules import marriage_points
from cardgames.engine.briscola501.view import View
from cardgames.engine.errors import IllegalMove
from cardgames.engine.events import Event
from cardgames.engine.game import Move
from cardgames.language import Sayable, msg
from cardgames.presenters.board import BoardPresenter
from cardgames.presenters.briscola501.letters import lettered
from cardgames.presenters.pace import BANNER_BEATS, Banner, Rest
from cardgames.words.briscola501 import words
from cardgames.words.guide import Option
from cardgames.words.names import Names
from cardgames.words.sentences import no_such_letter

SWEEP_STAGES = 3
"""A finished trick is gathered in so many steps."""

_TRICK_BEATS = (1.8, *(0.12,) * SWEEP_STAGES)


class BriscolaPresenter(BoardPresenter[View]):
    """A hand of 501, as `cards` by their letters. One of the `playable` ones may be `raised`."""

    def follow(self, view: View) -> None:
        self.view, self.cards, legal = view, lettered(view), view.legal_moves()
        allowed = {move.card for move in legal if isinstance(move, Play)}
        self.playable = [letter for letter, card in self.cards.items() if card in allowed]
        self.marriages = [move for move in legal if isinstance(move, Marriage)]
        self.may_change = Change() in legal
        self.raised: str | None = None
        self._is_suggested = False

    @property
    def marriage_points(self) -> int:
        return sum(marriage_points(one.suit, self.view.trumps) for one in self.marriages)

    def play(self, letter: str) -> list[Option]:
        if letter not in self.cards:
            raise IllegalMove(no_such_letter(letter))
        return [self.option(Play(self.cards[letter]))]

    def marry(self) -> list[Option]:
        return [self.option(*words.marriages_to_try(self.view))]

    def change(self) -> list[Option]:
        return [self.option(Change())]

    def raise_next(self, by: int) -> None:
        playable, self._is_suggested = self.playable, False
        if self.raised in playable:
            self.raised = playable[(playable.index(self.raised) + by) % len(playable)]
        else:
            self.raised = playable[0 if by > 0 else -1]

    def to_ask_about(self) -> Move | None:
        return Play(self.cards[self.raised]) if self.raised and not self._is_suggested else None

    def suggest(self, move: Move) -> None:
        self._is_suggested = True
        if isinstance(move, Play):
            self.raised = next(letter for letter, card in self.cards.items() if card == move.card)

    def parts_with_a_card(self, move: Move) -> bool:
        return isinstance(move, Play)

    def story(self, events: Sequence[Event], names: Names) -> Sayable:
        told = [sentence for event in events if (sentence := words.WORDS.event(event, names))]
        return told[-1] if told else super().story(events, names)

    def rest_on(self, events: Sequence[Event], names: Names) -> Rest:
        for event in events:
            match event:
                case TrickTaken():
                    return Rest(_TRICK_BEATS)
                case Changed():
                    return Rest((2.0,))
                case Married(seat, suit, points):
                    title = msg(
                        "{name}: a marriage of {suit}! +{points}",
                        name=names.label(seat),
                        suit=suit,
                        points=points,
                    )
                    return Rest(BANNER_BEATS, Banner(title, COUPLES[suit]))
        return Rest()
