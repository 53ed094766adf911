"""The cards played, and a hand in which each card is a button."""

from cardgames.engine.highcard.game import PACK, Card, Play, View

from cardgames.language import Message, msg
from cardgames.web.boards.board import Board, Layout, Scene, hand_of
from cardgames.web.boards.pack import Pack
from cardgames.web.nodes import Node, h
from cardgames.words.guide import Prompt


class HighPack(Pack[Card]):
    cover = PACK[-3:]

    def drawings(self) -> str:
        return ""

    def picture(self, card: Card, style: str = "") -> Node:
        return h(f"span.card{style}", h("b", str(card)))

    def name(self, card: Card) -> Message:
        return msg("the {card}", card=str(card))


class HighBoard(Board[View]):
    pack = HighPack()

    def draw(self, scene: Scene) -> Layout:
        hand = [self._button(scene, Play(card)) for card in self.view.hand]
        return Layout(h("", *map(self.pack.shown, self.view.played)), [], hand_of(hand))

    def _button(self, scene: Scene, move: Play) -> Node:
        options = [self.presenter.option(move)]
        return scene.button("", str(move), lambda: options, self.pack.shown(move.card))

    def prompt(self) -> Prompt:
        return Prompt(msg("Play a card."))
