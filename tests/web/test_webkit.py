"""A deal of each game in WebKit."""

import pytest

from cardgames import bot
from cardgames.engine.briscola501.moves import Marriage, Play
from cardgames.engine.rummy500.moves import Add, Discard, Meld, Swap
from tests.support.app import new_match
from tests.support.layout import SIZES
from tests.support.web import plant

PAGE_THAT_WAITS = "document.querySelector('#table-view:has(.due), #result-view')?.id"
POSITION = "document.querySelector('.hand button')?.dataset.do.split('@')[1]"


def button(name):
    return f'[data-do^="{name} @"]'


def card_button(card):
    return f'.hand :is([aria-label="{card.name}"], [aria-label^="{card.name},"])'


def pick(window, cards):
    for count, card in enumerate(cards, 1):
        window.click(f"{card_button(card)}[aria-pressed=false]")
        picked = "document.querySelectorAll('.hand [aria-pressed=true]').length"
        window.wait_until(f"() => {picked} === {count}")


def tap_move(window, move):
    match move:
        case Play(card):
            window.click(card_button(card))
        case Discard(card):
            pick(window, [card])
            window.click(button("discard"))
        case Meld(faces):
            pick(window, [face.card for face in faces])
            window.click(button("lay"))
        case Add(meld, (card, *_)) | Swap(meld, card):
            pick(window, [card])
            window.click(button(f"meld {meld}"))
        case _:
            window.click(button("marry" if isinstance(move, Marriage) else move))


def play(window, move):
    has_moved = f"{POSITION} !== '{window.run(f'() => {POSITION}')}'"
    tap_move(window, move)
    while not window.run(f"() => {has_moved}"):
        answer = "document.querySelector('dialog button')?.dataset.do"
        if (name := window.wait_until(f"() => {has_moved} || {answer}")) is not True:
            window.click(f'[data-do="{name}"]')
            window.wait_until(f"() => {answer} !== '{name}'")


@pytest.mark.parametrize("game", ["501", "500"])
def test_a_deal_is_played_to_its_score_sheet(serve, webkit_window, home, game):
    plant(home, new_match(game, players=3, people=("Nonna",), level="easy"))
    server, window, player = serve(), webkit_window, bot(game, "normal", seed=1)
    window.open(server.url, "Nonna")
    window.wait_for(".due")
    for size in reversed(SIZES.values()):
        window.resize(*size)
        assert window.flaws() == [], size

    while window.wait_until(f"() => {PAGE_THAT_WAITS}") == "table-view":
        play(window, player(server.shared_match().view(0)))

    assert window.flaws() == []
    totals = window.run("() => [...document.querySelectorAll('tfoot td')].map(td => td.innerText)")
    assert any(map(int, totals))
    assert tuple(map(int, totals)) == server.shared_match().view(0).scores
