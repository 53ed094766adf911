"""The board of 501. Play runs anticlockwise, so the next player sits on the right."""

from collections.abc import Iterator
from functools import partial

from cardgames.engine.briscola501.cards import rank_term
from cardgames.engine.briscola501.events import TrickTaken
from cardgames.engine.briscola501.rules import winning_card
from cardgames.engine.briscola501.state import PLAYERS
from cardgames.engine.briscola501.view import View
from cardgames.language import Sayable, joined, term
from cardgames.presenters.briscola501.board import BriscolaPresenter
from cardgames.web.boards.board import (
    Board,
    Layout,
    Scene,
    at_spot,
    flight,
    hand_of,
    name_tag,
    with_key,
)
from cardgames.web.boards.briscola501.art import ITALIAN
from cardgames.web.nodes import Node, classes, drawing, h
from cardgames.words.briscola501 import words
from cardgames.words.guide import Prompt
from cardgames.words.sentences import capitalised

_SIDES = ("near", "right", "left")


class BriscolaBoard(Board[View]):
    """The table of 501 on a page. A tap plays a card."""

    presenter: BriscolaPresenter
    pack = ITALIAN

    def prompt(self) -> Prompt:
        return words.duty(self.view)

    def draw(self, scene: Scene) -> Layout:
        taken = next((one for one in scene.events if isinstance(one, TrickTaken)), None)
        turn = None if taken else self.view.turn
        felt = h(
            ".tricks",
            h(".corners", self._face_up(), self._last_trick(scene, taken)),
            *(self._player(scene, seat, turn) for seat in range(PLAYERS)),
            h(f".trick{classes(taken=taken)}", *self._trick(scene, taken)),
            h("", *self._flights(taken), hidden=""),
        )
        hand = None if self.view.seat is None else hand_of(list(self._hand(scene)))
        return Layout(felt, list(self._offers(scene)), hand)

    def _side(self, seat: int) -> str:
        return _SIDES[(seat - (self.view.seat or 0)) % PLAYERS]

    def _face_up(self) -> Node:
        about = h(
            "p",
            h("small", term("above the suit of trumps", "Trumps")),
            h("b", capitalised(self.view.trumps.term)),
        )
        return h(".trumps", ITALIAN.shown(self.view.face_up), about)

    def _gathered(self, taken: TrickTaken | None) -> TrickTaken | None:
        """The latest trick that has left the table."""
        tricks = self.view.tricks[:-1] if taken else self.view.tricks
        return tricks[-1] if tricks else None

    def _last_trick(self, scene: Scene, taken: TrickTaken | None) -> Node | None:
        if (last := self._gathered(taken)) is None:
            return None
        about = h(
            "p",
            h("small", term("above who took it", "Last trick")),
            h("small.taker", name_tag(scene, last.seat), h("span", f"+{last.points}")),
        )
        cards = (ITALIAN.shown(card, ".tile") for card in last.cards)
        return h(".last", about, h(".cards", *cards))

    def _player(self, scene: Scene, seat: int, turn: int | None) -> Node:
        view = self.view
        score, target = view.scores[seat], view.rules.target
        return h(
            f".player.{self._side(seat)}.seat{seat}{classes(turn=seat == turn)}",
            h("p", name_tag(scene, seat), h("b", str(score))),
            h("progress", value=score, max=target, aria_hidden=True),
            h(".notes", *self._notes(scene, seat)),
            data_spot=f"seat {seat}",
        )

    def _notes(self, scene: Scene, seat: int) -> Iterator[Node]:
        view = self.view
        if caption := scene.captions[seat]:
            yield h("small", caption)
        if view.change and view.change.seat == seat:
            rank = rank_term(view.change.card.rank)
            yield h("small", term("under a player's name", "swapped 7 for {rank}", rank=rank))
        if own := [one for one in view.marriages if one.seat == seat]:
            each = joined(joined([one.suit, f"+{one.points}"], " ") for one in own)
            told = term("under a player's name", "marriage: {marriages}", marriages=each)
            chips = (h("b", drawing("", one.suit.word), str(one.points)) for one in own)
            rings = drawing("", "rings")
            yield h("small.married", rings, *chips, role="img", aria_label=told, title=told)

    def _flights(self, taken: TrickTaken | None) -> Iterator[Node]:
        view = self.view
        if last := self._gathered(taken):
            for place, card in enumerate(last.cards):
                start = f"trick {(last.leader + place) % PLAYERS}"
                yield flight(ITALIAN.picture(card), start, f"seat {last.seat}", str(card))
        leader, cards = (taken.leader, taken.cards) if taken else (view.leader, view.trick)
        for place, card in enumerate(cards):
            seat = (leader + place) % PLAYERS
            start = f"held {card}" if seat == view.seat else f"seat {seat}"
            yield flight(ITALIAN.picture(card), start, f"trick {seat}", str(card))

    def _trick(self, scene: Scene, taken: TrickTaken | None) -> Iterator[Node]:
        view = self.view
        leader, cards = (taken.leader, taken.cards) if taken else (view.leader, view.trick)
        best = winning_card(cards, view.trumps) if cards else None
        for seat in range(PLAYERS):
            place = (seat - leader) % PLAYERS
            label: Sayable = ""
            if place >= len(cards):
                empty = at_spot(h("span.card.empty"), f"trick {seat}")
                yield h(f".place.{self._side(seat)}", empty, h("small"))
                continue
            if (card := cards[place]) == best:
                label = term("under a card in the trick", "winning")
                if taken:
                    label = term("under a card in the trick", "takes {points}", points=taken.points)
            elif place == 0:
                label = term("under a card in the trick", "led")
            yield h(
                f".place.{self._side(seat)}{classes(best=card == best)}",
                at_spot(ITALIAN.shown(card), f"trick {seat}"),
                h("small", label),
                role="group",
                aria_label=scene.names[seat],
            )

    def _hand(self, scene: Scene) -> Iterator[Node]:
        for letter, card in self.presenter.cards.items():
            may = scene.in_turn and letter in self.presenter.playable
            is_hinted = may and letter == self.presenter.raised
            style = ".slot" + classes(may=may, dull=scene.in_turn and not may, hinted=is_hinted)
            node = scene.button(
                style,
                f"card {letter}",
                partial(self.presenter.play, letter),
                at_spot(ITALIAN.picture(card), f"held {card}"),
                h("kbd", letter),
            )
            node.attributes |= {"aria-label": card.term, "aria-current": is_hinted}
            yield with_key(node, letter.lower(), is_on=may)

    def _offers(self, scene: Scene) -> Iterator[Node]:
        if not scene.in_turn:
            return
        presenter = self.presenter
        if points := presenter.marriage_points:
            label = capitalised(term("what a key does", "declare +{points}", points=points))
            yield with_key(scene.button(".main", "marry", presenter.marry, label), "1")
        if presenter.may_change:
            label = term("button", "Swap the 7")
            yield with_key(scene.button(".main", "change", presenter.change, label), "2")
