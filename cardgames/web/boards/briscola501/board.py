"""The board of 501. Play runs anticlockwise, so the next player sits on the right."""

from collections.abc import Iterator
from functools import partial

from cardgames.engine.briscola501.events import TrickTaken
from cardgames.engine.briscola501.rules import winning_card
from cardgames.engine.briscola501.state import PLAYERS
from cardgames.engine.briscola501.view import View
from cardgames.language import Sayable, joined, term
from cardgames.presenters.briscola501.board import BriscolaPresenter
from cardgames.web.boards.board import Board, Layout, Scene, hand_of, name_tag, with_key
from cardgames.web.boards.briscola501.art import ITALIAN
from cardgames.web.nodes import Node, classes, h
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
            h(".corners", self._face_up(scene), self._last_trick(scene, taken)),
            *(self._player(scene, seat, turn) for seat in range(PLAYERS)),
            h(f".trick{classes(taken=taken)}", *self._trick(scene, taken)),
        )
        hand = None if self.view.seat is None else hand_of(list(self._hand(scene)))
        return Layout(felt, list(self._offers(scene)), hand)

    def _side(self, seat: int) -> str:
        return _SIDES[(seat - (self.view.seat or 0)) % PLAYERS]

    def _face_up(self, scene: Scene) -> Node:
        view = self.view
        change = view.change and words.WORDS.event(view.change, scene.names)
        about = h(
            "p",
            h("small", term("above the suit of trumps", "Trumps")),
            h("b", capitalised(view.trumps.term)),
            h("small", change) if change else None,
        )
        return h(".trumps", ITALIAN.shown(view.face_up), about)

    def _last_trick(self, scene: Scene, taken: TrickTaken | None) -> Node | None:
        if not (tricks := self.view.tricks[:-1] if taken else self.view.tricks):
            return None
        last = tricks[-1]
        name = scene.names[last.seat]
        label = term("who took it", "Last trick: {name} +{points}", name=name, points=last.points)
        cards = (ITALIAN.shown(card, ".tile") for card in last.cards)
        return h(".last", h("small", label), h(".cards", *cards))

    def _player(self, scene: Scene, seat: int, turn: int | None) -> Node:
        view = self.view
        own = [joined([m.suit, f"+{m.points}"], " ") for m in view.marriages if m.seat == seat]
        married = term("under a player's name", "marriage: {marriages}", marriages=joined(own))
        score, target = view.scores[seat], view.rules.target
        return h(
            f".player.{self._side(seat)}.seat{seat}{classes(turn=seat == turn)}",
            h("p", name_tag(scene, seat), h("b", str(score))),
            h("progress", value=score, max=target, aria_hidden=True),
            h("small", scene.captions[seat]) if scene.captions[seat] else None,
            h("small", married) if own else None,
        )

    def _trick(self, scene: Scene, taken: TrickTaken | None) -> Iterator[Node]:
        view = self.view
        leader, cards = (taken.leader, taken.cards) if taken else (view.leader, view.trick)
        best = winning_card(cards, view.trumps) if cards else None
        for seat in range(PLAYERS):
            place = (seat - leader) % PLAYERS
            label: Sayable = ""
            if place >= len(cards):
                yield h(f".place.{self._side(seat)}", h("span.card.empty"), h("small"))
                continue
            if (card := cards[place]) == best:
                label = term("under a card in the trick", "winning")
                if taken:
                    label = term("under a card in the trick", "takes {points}", points=taken.points)
            elif place == 0:
                label = term("under a card in the trick", "led")
            picture = ITALIAN.shown(card)
            picture.attributes["id"] = f"played {card}"
            yield h(
                f".place.{self._side(seat)}{classes(best=card == best)}",
                picture,
                h("small", label),
                role="group",
                aria_label=scene.names[seat],
            )

    def _hand(self, scene: Scene) -> Iterator[Node]:
        for letter, card in self.presenter.cards.items():
            may = scene.in_turn and letter in self.presenter.playable
            style = ".slot" + classes(may=may, dull=scene.in_turn and not may)
            node = scene.button(
                style,
                f"card {letter}",
                partial(self.presenter.play, letter),
                ITALIAN.picture(card),
                h("kbd", letter),
            )
            node.attributes["aria-label"] = card.term
            yield with_key(node, letter.lower(), is_on=may)

    def _offers(self, scene: Scene) -> Iterator[Node]:
        if not scene.in_turn:
            return
        presenter = self.presenter
        if points := presenter.marriage_points:
            label = capitalised(term("what a key does", "marriage +{points}", points=points))
            yield with_key(scene.button(".main", "marry", presenter.marry, label), "1")
        if presenter.may_change:
            label = term("button", "Swap the 7")
            yield with_key(scene.button(".main", "change", presenter.change, label), "2")
