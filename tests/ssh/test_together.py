"""Guests at one table, through the real OpenSSH client."""

import json
import re
from functools import partial
from pathlib import Path
from string import ascii_lowercase

import pytest

from cardgames import bot
from cardgames.storage.settings import Settings
from cardgames.tui.boards.games import board_for
from cardgames.words.games import guide_for
from tests.support import positions
from tests.support.host import REJOIN_CODE
from tests.support.keys import keys_for
from tests.support.terminal import CTRL_C, ENTER, ESCAPE, TAB

PEOPLE = ("Ann", "Bo", "Cy")
TYPED = {"space": " ", "enter": ENTER}


def open_table(opener, game, *, target=None, private=False):
    opener.press("h", "Here now")
    opener.press("a" if game == "501" else "b", "Open the table")
    if private:
        opener.press("b", "private")
    if target:
        opener.press(f"{'d' if game == '501' else 'e'}{target}{ENTER}", "Enter type")
    return re.search(r"Table code +(\w{5})", opener.press("a", "Enter deal now"))[1]


def press_until(terminal, key, words):
    """For a guest at normal speed, whose first keys on some pages are dropped."""
    for _ in range(20):
        terminal.send(key)
        if terminal.read(0.5):
            break
    return terminal.wait(words)


def play_to_the_end(server, terminals, settings):
    """Each guest presses the keys for the move that a bot would make in their seat."""
    game = server.shared_match().game.name
    guide, boards = guide_for(game), [board_for(game, settings) for _ in terminals]

    def steps():
        return (match := server.shared_match()) and len(match.steps)

    while match := server.shared_match():
        seat, before = match.turn, len(match.steps)
        terminal, view = terminals[seat % len(terminals)], match.view(seat)
        if seat < len(terminals):
            here = f"{guide.deal_word} {view.deal} · {guide.words.moment(view)} "
            while "Enter next" in terminal.wait(lambda text, at=here: is_ready(text, at)):
                terminal.press(ENTER, lambda text, was=terminal.text: text != was)
            boards[seat].presenter.follow(view)
            keys = keys_for(bot(game, "normal", seed=1)(view), boards[seat])
            for letter in (key for key in keys if game == "500" and key in ascii_lowercase):
                boards[seat].press(letter)  # So that this board knows which joker has gone.
            terminal.send("".join(TYPED.get(key, key) for key in keys))
            terminal.wait(lambda text, was=before: steps() != was or "Esc cancel" in text)
            if steps() == before:
                terminal.press(ENTER, lambda text: "Esc cancel" not in text)
        terminal.wait(lambda _, was=before: steps() != was)


def is_past_the_sheet(was, text):
    """A screen that is half drawn still has the old footer."""
    before, now = (
        re.findall(r"(?:deal|round) \d+", one.splitlines()[0].lower()) for one in (was, text)
    )
    return "rematch" in text or now not in ([], before)


def ranks_in_hand(text):
    """The row of the thirteen cards' corners, which a tip may move."""
    (row,) = re.findall(r"(?m)^(?: +(?:A|Kn?|J|\d)\b){13}$", text)
    return row


def is_ready(text, here):
    footer = text.splitlines()[-1]
    return "Enter next" in footer or (here in text and re.search("play|pick|take pile", footer))


@pytest.mark.parametrize(("game", "target"), [("501", 90), ("500", 5)])
def test_three_guests_finish_a_match_and_gather_for_another(serve, guest, tmp_path, game, target):
    server = serve("--max-keys", 1000)
    ann, bo, cy = terminals = [guest(server, name) for name in PEOPLE]
    code = open_table(ann, game, target=target)
    for other in (bo, cy):
        assert "Here now (3): Ann, Bo, Cy" in other.press("h", f"Join {game} {code}")
        other.press(
            "d", lambda text: re.search("Waiting for Ann to deal|Every seat is taken", text)
        )
    ann.wait("Cy")
    ann.press(ENTER, "Tab scores")
    play_to_the_end(server, terminals, Settings(tmp_path / "unused"))

    for seat, (name, terminal) in enumerate(zip(PEOPLE, terminals, strict=True)):
        while "rematch" not in terminal.wait(lambda text: re.search("Enter (next|rematch)", text)):
            terminal.press(ENTER, partial(is_past_the_sheet, terminal.text))
        (own,) = server.folder_of(name).glob("matches/*.json")
        assert json.loads(own.read_text())["table"]["seat"] == seat
        assert b"\x07" in terminal.raw
        assert not re.search(b"hint|undo", terminal.raw)
    bo.press(ENTER, "2  Ann  not here yet")
    ann.wait("a seat is held for you")
    ann.press(ENTER, "Waiting for Bo to deal")
    bo.press(ENTER, "Tab scores")
    assert [one.name for one in server.shared_match().players if not one.bot] == ["Bo", "Ann"]


def test_no_hidden_card_reaches_another_guest_or_a_spectator(serve_table, guest):
    hands = ["2S 3H 4D 5C 6S 7H", "KH KD QC JD 9C 8C", "AS AH AD JS JC QH 9S"]
    server = serve_table(positions.rummy(hands, "2C KS", people=PEOPLE))
    ann, bo, cy = (guest(server, name, sees="round 1") for name in PEOPLE)
    onlooker = guest(server, "Di")
    onlooker.press("h", "Watch 500")
    onlooker.raw = b""  # The menu has cards on its cover.
    onlooker.press("d", "round 1")
    cy.press("b ", "Waiting for Ann")
    ann.wait("Space draw")
    ann.press(" a ", "Waiting for Bo")
    bo.wait("Space draw")
    bo.press(" ", "drew 1")

    def seen_by(terminal):
        terminal.wait(lambda text: re.search(r"Bo +0 +- +7 +drew 1", text))
        for key in "!<1":
            terminal.send(key)
        terminal.press(TAB, "No round is finished")
        return set(
            re.findall(
                r"(?:10|[2-9AJQK])[♠♥♦♣]", re.sub(r"\x1b\[[\d;]*m", "", terminal.raw.decode())
            )
        )

    assert seen_by(onlooker) == {"9♠", "2♠"}
    assert seen_by(ann) == {"9♠", "2♠", "3♥", "4♦", "5♣", "6♠", "7♥", "2♣"}
    assert seen_by(cy) == {"9♠", "2♠", "A♠", "A♥", "A♦", "J♠", "J♣", "Q♥"}
    assert "K♥" in seen_by(bo)


def test_in_501_what_a_guest_is_sent_does_not_depend_on_the_other_hands(serve_table, guest):
    _, first, second, face_up = positions.HAND_WITH_MARRIAGES.split(" / ")
    own = positions.HAND_WITH_MARRIAGES.split(" / ")[0]
    sent = []
    for others in ((first, second), (second, first)):
        deal = " / ".join((own, *others, face_up))
        server = serve_table(positions.from_moves("501", [deal], people=PEOPLE))
        ann = guest(server, "Ann", sees="0 menu")
        ann.press("a", "Waiting for Bo")
        ann.press(TAB, "Enter back to the table")
        sent.append(ann.raw.split(b"?1049h")[-1])
    assert sent[0] == sent[1]
    assert b"Cav." in sent[0]


def test_with_a_grace_a_bot_plays_for_a_dropped_guest_who_then_gets_the_seat_back(
    serve_table, guest
):
    server = serve_table(positions.with_marriages(people=("Ann", "Bo")), "--grace", 0)
    ann, bo = (guest(server, name, sees="trick 1") for name in ("Ann", "Bo"))
    bo.process.kill()
    ann.wait("   away")
    ann.press("a", lambda text: "trick 2" in text and "Your turn" in text)

    guest(server, "Bo", key="someone else", sees="Is that you?")
    again = guest(server, "Bo at work", key="Bo", sees="Who are you?")
    again.press("1" + ENTER, "until you tap or press a key")
    again.press(" ", "You have your seat back")
    ann.wait(lambda text: "away" not in text and "computer" not in text)


def test_the_table_waits_for_someone_who_is_away(serve_table, guest):
    server = serve_table(positions.with_marriages(people=("Ann", "Bo")))
    ann = guest(server, "Ann", sees="   away")
    ann.press("a", "Waiting for Bo")
    assert "You cannot undo" in ann.press("<", "other people")
    assert server.shared_match().turn == 1


def test_the_bell_rings_for_a_turn_that_comes_behind_the_score_sheet(serve_table, guest):
    server = serve_table(positions.with_marriages(people=("Ann", "Bo")))
    ann, bo = (guest(server, name, sees="0 menu") for name in ("Ann", "Bo"))
    bo.press(TAB, "Total")
    assert b"\x07" not in bo.raw
    ann.send("a")
    bo.wait(lambda _: b"\x07" in bo.raw)
    bo.press(TAB, "Your turn")
    assert bo.raw.count(b"\x07") == 1


def test_a_guest_with_no_key_rejoins_by_code_after_a_server_kill(serve, guest):
    server = serve()
    ann = guest(server, "Ann", key=None, sees="Write it down")
    code = re.search(REJOIN_CODE, ann.text)[0]
    open_table(ann, "501")
    hand = ranks_in_hand(press_until(ann, ENTER, "0 menu"))

    fingerprint, server = server.welcome.splitlines()[1], serve()
    assert server.welcome.splitlines()[1] == fingerprint
    again = guest(server, "Someone", key=None)
    again.press(f"iAAAA{ENTER}", "That code is not right")
    again.press(ESCAPE, "Q quit")
    again.press("i", "Enter done")
    assert ranks_in_hand(again.press(code.lower() + ENTER, "0 menu")) == hand
    again.press(CTRL_C, code)


def test_a_double_enter_does_not_deal_and_a_deal_reaches_someone_reading_the_help(serve, guest):
    server = serve()
    ann, bo = guest(server, "Ann", key=None), guest(server, "Bo")
    ann.press(f"ha{ENTER}{ENTER}", "Table code")
    bo.press("h", "Join 501")
    bo.press("d?", "Playing with friends")
    ann.wait("2  Bo")
    press_until(ann, ENTER, "0 menu")
    bo.wait("Waiting for Ann")


def test_a_seat_given_up_in_one_window_closes_in_the_other(serve_table, guest):
    server = serve_table(positions.with_marriages(people=("Ann", "Bo")))
    first, second = (guest(server, "Ann", sees="trick 1") for _ in range(2))
    first.press(f"0hb{ENTER}", "Open a 501 table")
    second.wait("With friends")


def test_a_private_table_is_found_by_its_code_alone(serve, guest):
    server = serve()
    code = open_table(guest(server, "Ann"), "500", private=True)
    bo = guest(server, "Bo")
    assert code not in bo.press("h", "no public table")
    bo.press(f"czzzzz{ENTER}", "No table has that code")
    assert "zzzzz" in bo.text
    bo.press("\x7f" * 5 + code.lower() + ENTER, "Waiting for Ann to deal")


def test_a_seat_given_up_goes_to_a_bot_and_the_last_to_leave_closes_the_table(serve_table, guest):
    server = serve_table(positions.with_marriages(people=("Ann", "Bo")))
    ann, bo = (guest(server, name, sees="trick 1") for name in ("Ann", "Bo"))
    for terminal in (bo, ann):
        terminal.press(
            "0",
            "1 match is waiting for you" if terminal is ann else "You have a seat at table TABLE",
        )
        terminal.press("hb", "It is not a loss, but you cannot come back")
        terminal.press(ENTER, "A  Open a 501 table")
        if terminal is bo:
            ann.wait("Bo gave up. The computer takes the place of Bo")
    assert server.shared_match() is None


def test_each_guest_has_their_own_colours_settings_and_matches(serve, guest):
    server = serve(NO_COLOR="1", TERM="dumb")
    terms = {"Ann": "xterm-direct", "Bo": "xterm-256color", "Cy": "xterm", "Di": "vt100"}
    ann, bo, cy, di = (guest(server, name, env={"TERM": term}) for name, term in terms.items())
    ed = guest(server, "Ed", env={"LANG": "C"})
    ann.press("gb", "dark")
    ann.press(ESCAPE, "Q quit")
    ann.press("a" + ENTER, "Lead any card")
    bo.press("e", "No matches yet")
    assert "felt" in cy.press("g", "Theme")

    def depths(terminal):
        return set(re.findall(rb"[\[;]48;([25]);", terminal.raw))

    assert [depths(one) for one in (ann, bo, cy, di)] == [{b"2"}, {b"5"}, set(), set()]
    assert [one.screen.buffer[1][0].bg for one in (cy, di)] == ["green", "default"]
    assert ed.raw.isascii()
    assert len(list(server.folder_of("Ann").glob("matches/*.json"))) == 1


def test_an_expert_thinks_in_another_process(serve_table, guest):
    server = serve_table(positions.with_marriages(level="expert", people=("Ann",)))
    ann = guest(server, "Ann", sees="Your turn")
    ann.press("!", "Hint: ")
    ann.press("a", lambda text: "trick 2" in text and "Your turn" in text)
    process = Path(f"/proc/{server.process.pid}")
    assert not process.exists() or "numpy" not in (process / "maps").read_text()


def test_three_guests_at_one_table_each_read_their_own_language(serve_table, guest):
    server = serve_table(positions.with_marriages(people=PEOPLE))
    ann = guest(server, "Ann", sees="Your turn")
    bo = guest(server, "Bo", sees="smazzata 1", env={"LANG": "it_IT.UTF-8"})
    cy = guest(server, "Cy", sees="jako 1", env={"LANG": "fi_FI.UTF-8"})
    ann.press("a", "You played the Ace of coins")
    bo.wait("Ann ha giocato l'asso di denari")
    cy.wait("Ann pelasi kolikoiden ässän")
