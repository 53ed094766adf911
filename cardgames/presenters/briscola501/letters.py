"""The letters of a hand of 501."""

from string import ascii_uppercase

from cardgames.engine.briscola501.cards import SEVENS, Card
from cardgames.engine.briscola501.view import View


def lettered(view: View) -> dict[str, Card]:
    """The cards still held, each under the letter that it has had since the deal.

    The card gained by a change takes the 7's letter.
    """
    dealt = [*view.hand, *(card for seat, card, _ in view.plays() if seat == view.seat)]
    gained = view.change.card if view.change else None
    seven = SEVENS[view.trumps]
    dealt.sort(key=lambda card: strongest_first(seven if card == gained else card))
    pairs = zip(ascii_uppercase, dealt, strict=False)
    return {letter: card for letter, card in pairs if card in view.hand}


def strongest_first(card: Card) -> tuple[int, int]:
    return card.suit, -card.strength
