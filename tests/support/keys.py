"""The keys that a player would press for a move."""

from cardgames.engine.briscola501 import moves as briscola
from cardgames.engine.rummy500 import moves as rummy
from cardgames.presenters.briscola501.letters import lettered
from cardgames.presenters.rummy500.letters import PAGE, letter_of


def keys_for(move, board):
    match move:
        case briscola.Play(card):
            return [k.lower() for k, held in lettered(board.view).items() if held == card]
        case briscola.Marriage():
            return ["1"]
        case briscola.Change():
            return ["2"]
        case rummy.Draw():
            return ["space"]
        case rummy.Take():
            return ["3"]
        case rummy.Discard(card):
            return [*_picking(board, [card]), "space"]
        case rummy.Meld(faces):
            return [*_picking(board, [face.card for face in faces]), "enter"]
        case rummy.Add(_, face):
            return [*_picking(board, [face.card]), "enter"]
        case rummy.Swap(_, card):
            return [*_picking(board, [card]), "enter"]


def _picking(board, cards):
    hand, page = board.presenter.hand, board.presenter.page
    free, keys = list(hand.slots), []
    for card in cards:
        slot = next(slot for slot in free if hand[slot] == card)
        free.remove(slot)
        while page != slot // PAGE:
            page = hand.pages[(hand.pages.index(page) + 1) % len(hand.pages)]
            keys.append(".")
        keys.append(letter_of(slot).lower())
    return keys
