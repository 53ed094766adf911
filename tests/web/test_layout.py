"""Every page at its fullest, at each size of screen and in each language.

With the variable SCREENSHOTS naming a folder, pictures in one language are left there.
"""

import json
import os
from datetime import date
from pathlib import Path

import pytest

from cardgames import Match, bot
from cardgames.daily.deal import daily_record
from cardgames.host.people.codes import hash_of_code
from cardgames.language import codes
from tests.support import positions
from tests.support.layout import SIZES, flaws_in, resize, show_keys_on_a_desktop, speak
from tests.support.web import code_of, plant

WIDEST = "W" * 16
SIX = (WIDEST, "Graziella", "M" * 16, "Bo", "Aino-Kaarina", "Massimiliano")


def door():
    """No match, and a guest who has not given a name."""


def home():
    """No match."""


def own_marriages():
    return positions.three_marriages(people=SIX[:2])


def rivals_marriages():
    return positions.against_three_marriages(people=("M" * 16, WIDEST))


def late_in_a_deal():
    return positions.mid_501(people=(WIDEST, "M" * 16))


def sixteen_melds():
    return positions.crowded_and_fined(people=SIX)


def forty_cards():
    match = positions.huge_pile(people=SIX[:2])
    match.play("take")
    return match


def a_swap():
    return positions.with_a_swap(people=SIX[:2])


def second_round():
    return positions.six_in_a_second_round(people=SIX)


def last_move():
    """Discarding the first card ends the match."""
    return positions.about_to_win(people=SIX[:2])


def alone():
    """No match with friends, and those of `plant_own_matches`."""


def plant_own_matches(home):
    folder = home / "host" / "guests" / hash_of_code(code_of(WIDEST)) / "matches"
    folder.mkdir(parents=True)
    (folder.parent / "settings.conf").write_text("speed = instant\n")
    daily = Match.from_record(daily_record("501", date(2026, 1, 1), WIDEST))
    while daily.turn is not None:
        daily.play(bot("501", "easy", seed=1)(daily.view(daily.turn)))
    matches = {
        "daily": daily,
        "marriages": positions.three_marriages(people=SIX[:1]),
        "melds": positions.crowded_and_fined(people=SIX[:1]),
    }
    for name, match in matches.items():
        (folder / f"{name}.json").write_text(json.dumps(match.to_record()))


def showing(selector):
    return lambda tab: tab.page.locator(selector).first.wait_for()


def scrolling_to(selector):
    return lambda tab: tab.page.locator(selector).scroll_into_view_if_needed()


def play_to_the_end(tab):
    while not (tab.page.locator(".record").count() and tab.button("try again").count()):
        tab.page.locator(".slot.may, .record").first.dispatch_event("click")


def with_no_cookies(tab):
    tab.page.reload()
    tab.fill("name", "Bo")
    tab.context.clear_cookies()
    tab.page.keyboard.press("Enter")


NEW_PAD = ["pads", "game 1", {"names": ", ".join(SIX)}]

# A step is a button's name, a selector that starts with a dot, fields to send, or a function.
# A line starts from the host's address, or with `...` from the page of the line above it.
# What an earlier line did on the host stays done.
PAGES = [
    (door, []),
    (home, []),
    (home, ["rules"]),
    (home, [*NEW_PAD, *({"entry": "-125"} for _ in SIX)]),
    (home, ["pads"]),
    (home, ["pads", "pad 0", "pick"]),
    (home, ["open 500"]),
    (home, ["open 500", ".main"]),
    (home, ["menu", "my code"]),
    (home, [..., "devices"]),
    (home, ["menu", scrolling_to(".push-offer")]),
    (alone, [showing("[data-do=continue]")]),
    (alone, ["setup"]),
    (alone, ["daily"]),
    (alone, ["statistics", showing(".record")]),
    (alone, ["saved", showing("[data-do='match daily']")]),
    (alone, [..., "match daily", showing(".shared")]),
    (alone, [..., "review", showing(".comment")]),
    (alone, [..., ".comment button"]),
    (alone, [..., "try again"]),
    (alone, [..., play_to_the_end]),
    (alone, ["saved", "match marriages", "hint", showing("[data-do='why not']")]),
    (alone, [..., "why not"]),
    (alone, ["saved", "match melds"]),
    (own_marriages, []),
    (own_marriages, ["menu"]),
    (own_marriages, ["talk", {"words": "W" * 60}]),
    (rivals_marriages, []),
    (late_in_a_deal, []),
    (sixteen_melds, []),
    (sixteen_melds, ["take", "answer 1", ".hand .slot"]),
    (a_swap, [".slot[aria-label^='7 of hearts']", "meld 2"]),
    (forty_cards, []),
    (second_round, []),
    (second_round, ["scores"]),
    (last_move, [".hand .slot", "discard"]),
    (last_move, [..., showing(".winner")]),
    (last_move, [..., "menu", "standings"]),
]


def take_step(tab, step):
    if callable(step):
        step(tab)
        return
    before = tab.page.inner_html("main")
    if isinstance(step, dict):
        for name, text in step.items():
            tab.fill(name, text)
        tab.page.keyboard.press("Enter")
    else:
        target = tab.page.locator(step) if step.startswith(".") else tab.button(step)
        target.first.dispatch_event("click")
    tab.wait_until("(html) => document.querySelector('main').innerHTML !== html", before)


def flaws_everywhere(tab, name, languages=None):
    found, languages = {}, languages or codes()
    show_keys_on_a_desktop(tab)
    for size in SIZES:
        resize(tab, size)
        for code in languages:
            speak(tab, code)
            for flaw in flaws_in(tab):
                found.setdefault(flaw, []).append(f"{code} {size}")
            if code == languages[-1] and (folder := os.environ.get("SCREENSHOTS")):
                tab.page.screenshot(path=Path(folder, f"{name} {size}.png"))
    return [f"{name}: {flaw} ({', '.join(where)})" for flaw, where in found.items()]


@pytest.mark.parametrize("position", dict.fromkeys(position for position, _ in PAGES))
def test_nothing_overlaps_or_hides(serve, tab, tmp_path, position):
    if match := position():
        plant(tmp_path / "home", match, settings="")
    if position is alone:
        plant_own_matches(tmp_path / "home")
    name = None if position is door else WIDEST
    phone = tab(url := serve().url, name, reduced_motion="reduce")
    flaws = []
    for number, steps in enumerate(steps for start, steps in PAGES if start is position):
        if steps[:1] == [...]:
            steps = steps[1:]
        elif number:
            phone.page.goto(url)
        phone.page.locator("main").wait_for()
        speak(phone, "en")
        for step in steps:
            take_step(phone, step)
        flaws += flaws_everywhere(phone, f"{position.__name__} {number}")
    assert not flaws, "\n".join(flaws)


def test_nothing_overlaps_or_hides_on_a_familys_host(serve, tab):
    server, flaws = serve("--address", "127.0.0.1", "--owner", WIDEST), []
    owner, newcomer = tab(f"{server.url}#{server.owners_code}"), tab(server.url)
    other = tab(f"{server.url}#{server.invitation}")
    other.come_in(SIX[2])
    other.see("Welcome")
    other.context.clear_cookies()
    pages = [
        (newcomer, [{"code": "wrong"}]),
        (newcomer, [{"code": server.invitation_code}, {"name": SIX[2]}]),
        (newcomer, [".main", showing(".code")]),
        (owner, ["menu", "people"]),
        (owner, ["invitation"]),
        (owner, ["back 2", f"person {SIX[2]}"]),
        (owner, ["new code"]),
        (owner, ["yes"]),
        (other, [with_no_cookies, showing(".lead[role=alert]")]),
    ]
    for number, (phone, steps) in enumerate(pages):
        phone.page.locator("main").wait_for()
        speak(phone, "en")
        for step in steps:
            take_step(phone, step)
        flaws += flaws_everywhere(phone, f"family {number}")
    # A change of language would try the socket again.
    speak(owner, "fi")
    owner.page.route_web_socket("**/socket", lambda socket: socket.close())
    owner.page.reload()
    take_step(owner, showing(".lead[role=alert]"))
    flaws += flaws_everywhere(owner, "no socket", ["fi"])
    assert not flaws, "\n".join(flaws)


SPOILERS = {
    "overlap": ".player.near { margin-top: -90px }",
    "the whole table scrolls": ".felt { min-height: 600px !important }",
    "below the fold": ".table { overflow: visible !important } .felt { min-height: 600px }",
    "cut off at the side": ".hand { flex-wrap: nowrap !important }",
    "name lost": ".name { max-width: 1em }",
    "spills out": ".tool { width: 44px; font-size: 30px !important; white-space: nowrap }",
    "scrolls with no cue": ".felt { min-height: 600px } ::after { content: none !important }",
    "scrolls in a strip": ".hand { height: 50px; min-height: 0 !important; overflow: auto }",
    "word broken": ".tool { display: block !important; width: 44px; font-size: 20px !important }",
    "too small": ".tool { min-width: 0 !important; width: 30px }",
    "too faint": ".prompt { color: #486 !important }",
}


def test_the_measure_finds_each_kind_of_flaw(serve, tab, tmp_path):
    plant(tmp_path / "home", positions.three_marriages(people=(WIDEST, "M" * 16)))
    phone = tab(serve().url, WIDEST, bypass_csp=True)
    phone.page.locator(".due").wait_for()
    for flaw, rules in SPOILERS.items():
        sheet = phone.page.add_style_tag(content=rules)
        assert flaw in {found.partition(":")[0] for found in flaws_in(phone)}
        sheet.evaluate("sheet => sheet.remove()")
    assert flaws_in(phone) == []
    take_step(phone, "scores")
    phone.page.add_style_tag(content="th, bdi { margin: 0 !important; padding: 0 !important }")
    assert any(found.startswith("run together") for found in flaws_in(phone))
