"""Whole matches, tapped out on a phone at a table with a guest who has come by OpenSSH."""

import json
import os
import re
import shutil
from string import ascii_lowercase

import pytest

from cardgames import Match, bot
from cardgames.engine.briscola501.moves import Change, Marriage, Play
from cardgames.engine.rummy500.moves import Add, Discard, Draw, Meld, Swap, Take
from cardgames.storage.settings import Settings
from cardgames.tui.boards.games import board_for
from cardgames.words.games import guide_for
from tests.support.keys import keys_for
from tests.support.terminal import ENTER, environment
from tests.support.web import plant
from tests.web.secrecy import check_frames

NONNA, ANN = 0, 1


def steps_of(server):
    return (match := server.shared_match()) and len(match.steps)


def pick(phone, cards):
    for card in cards:
        named = f'[aria-label="{card.name}"], [aria-label^="{card.name},"]'
        picked = phone.page.locator(".hand [aria-pressed=true]")
        count = picked.count()
        phone.tap(phone.page.locator(f".hand [aria-pressed=false]:is({named})").first)
        picked.nth(count).wait_for()


def tap_move(phone, move):
    match move:
        case Play(card):
            phone.tap(phone.page.get_by_role("button", name=card.name, exact=True))
        case Marriage() | Change() | Draw() | Take():
            phone.tap({Marriage: "marry"}.get(type(move), str(move)))
        case Discard(card):
            pick(phone, [card])
            phone.tap("discard")
        case Meld(faces):
            pick(phone, [face.card for face in faces])
            phone.tap("lay")
        case Add(meld, (card, *_)) | Swap(meld, card):
            pick(phone, [card])
            phone.tap(f"meld {meld}")


def go_on(phone):
    """Waits for the sheet to go, so that its button is not counted again."""
    name = phone.button("next").get_attribute("data-do")
    phone.tap("next")
    phone.page.locator(f'[data-do="{name}"]').wait_for(state="detached")


def play_on_phone(phone, here, move):
    page, ready = phone.page, f'#table-view:has(.due):has(h1 small:text-is("{here}"))'
    page.locator(f"{ready}, #result-view").wait_for()
    if page.locator("#result-view").count():
        go_on(phone)
    page.locator(ready).wait_for()
    assert "Your turn" in page.title()
    position = page.locator(".hand button").first.get_attribute("data-do").partition("@")[2]
    same = page.locator(f'.hand [data-do$="@{position}"]').first
    tap_move(phone, move)
    page.locator(f'dialog, main:not(:has([data-do$="@{position}"].slot))').first.wait_for()
    if page.locator("dialog").count():
        phone.tap("answer 1")
    same.wait_for(state="detached")


def play_in_terminal(server, terminal, board, here, view, move):
    def is_ready(text):
        footer = text.splitlines()[-1]
        return "Enter next" in footer or (
            f"{here} " in text and re.search("play|pick|draw", footer)
        )

    before = steps_of(server)
    while "Enter next" in terminal.wait(is_ready):
        terminal.press(ENTER, lambda text, was=terminal.text: text != was)
    board.presenter.follow(view)
    keys = keys_for(move, board)
    for key in keys:
        if hasattr(view, "melds") and key in ascii_lowercase:
            board.press(key)  # So that this board knows which joker has gone.
    terminal.send("".join({"space": " ", "enter": ENTER}.get(key, key) for key in keys))
    terminal.wait(lambda text: steps_of(server) != before or "Esc cancel" in text)
    if steps_of(server) == before:
        terminal.press(ENTER, lambda text: "Esc cancel" not in text)


@pytest.mark.parametrize(("game", "target"), [("501", 110), ("500", 60)])
def test_a_phone_and_a_terminal_finish_a_match(serve, tab, terminal, home, tmp_path, game, target):
    if not shutil.which("ssh") and not os.environ.get("CI"):
        pytest.skip("needs the OpenSSH client")
    players = [{"name": "Nonna"}, {"name": "Ann"}, {"name": "Gina", "bot": "easy"}]
    match = Match(game, players=players, rules={"target": target}, seed=1)
    plant(home, match, ssh={"Ann": serve().id_of("Ann")})
    server, guide = serve("--max-keys", 1000), guide_for(game)
    ann, phone = terminal(server.ssh("Ann"), environment(home)), tab(server.url, "Nonna")
    board = board_for(game, Settings(tmp_path / "unused"))

    while match := server.shared_match():
        before, view = len(match.steps), match.view(match.turn)
        here = f"{guide.deal_number(view.deal)} · {guide.words.moment(view)}"
        move = bot(game, "normal", seed=1)(view)
        if match.turn == NONNA:
            play_on_phone(phone, here, move)
        elif match.turn == ANN:
            play_in_terminal(server, ann, board, here, view, move)
        elif phone.button("next").count():
            go_on(phone)
        ann.wait(lambda _, was=before: steps_of(server) != was or phone.button("next").count())

    (saved,) = server.folder_of("Ann").glob("matches/*.json")
    match = Match.from_record(json.loads(saved.read_text()))
    phone.page.locator("#result-view").wait_for()
    while not phone.button("rematch").count():
        go_on(phone)
        phone.page.locator("#result-view").wait_for()
    phone.see(f"{match.players[match.winner].name} won" if match.winner else "You won the match!")
    check_frames(phone.frames, match, NONNA)
    with pytest.raises(AssertionError):
        check_frames(phone.frames, match, ANN)

    phone.page.reload()
    phone.tap("rematch")
    phone.see("not here yet")
    ann.wait("a seat is held for you")
