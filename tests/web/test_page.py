"""The page in Chromium: coming in, dropping out, keys, and cards that move."""

import re

import pytest

from cardgames.engine.briscola501.moves import Play
from cardgames.presenters.briscola501.board import BriscolaPresenter
from cardgames.storage.settings import Settings
from cardgames.web.boards.board import Scene
from cardgames.web.boards.briscola501.board import BriscolaBoard
from cardgames.web.nodes import button
from cardgames.words.games import guide_for
from tests.support import positions
from tests.support.browser import DESKTOP
from tests.support.host import REJOIN_CODE
from tests.support.layout import flaws_in
from tests.support.web import plant

PEOPLE = ("Nonna", "Bo")


def test_a_link_seats_a_relative_on_a_closed_host(serve, tab):
    server = serve(CARDGAMES_PASSWORD="sesame")
    bo = tab(server.url, device=DESKTOP)
    bo.fill("password", "wrong")
    bo.come_in("Bo")
    bo.see("That is not the password.")
    bo.fill("password", "sesame")
    bo.page.keyboard.press("Enter")
    bo.tap("open 501")
    bo.tap_words("Open the table")
    link = bo.page.locator("input.link").input_value()

    nonna = tab(link)
    nonna.see("At the table: Bo")
    assert flaws_in(nonna) == []
    nonna.come_in("<i>Nonna</i>")
    nonna.see("Waiting for Bo to deal")
    assert nonna.page.url.partition("#")[2] == link.partition("#")[2]
    assert flaws_in(nonna) == []
    nonna.tap("talk")
    nonna.fill("words", "<img src=x>")
    nonna.page.keyboard.press("Enter")
    bo.page.locator("#news").get_by_text("<i>Nonna</i>: <img src=x>").wait_for(state="attached")
    assert bo.page.locator("i, img").count() == 0
    nonna.page.go_back()
    nonna.see("Waiting for Bo to deal")

    bo.tap("deal")
    nonna.see("Waiting for Bo…")
    nonna.tap("menu")
    nonna.see("My rejoin code")
    assert not re.search(REJOIN_CODE, "".join(nonna.frames))
    nonna.tap("my code")
    code = re.search(REJOIN_CODE, nonna.page.locator("p.code").inner_text())[0]
    tablet = tab(server.url)
    tablet.tap_words("I have a rejoin code")
    tablet.fill("code", code)
    tablet.page.keyboard.press("Enter")
    tablet.see("Waiting for Bo…")
    nonna.see("Your seat has just been opened")
    tablet.tap("menu")
    tablet.tap("leave")
    tablet.see("Back to your table")
    assert tablet.button("open 501").count() == 0

    assert {request.url.startswith(server.url) for request in nonna.requests} == {True}
    first_visit = [r.response().body() for r in nonna.requests if r.method == "GET"]
    assert sum(map(len, first_visit)) < 150_000


def test_a_phone_finds_its_seat_again_by_itself(serve, tab, home):
    plant(home, positions.with_marriages(people=PEOPLE))
    server = serve()
    phone = tab(server.url, "Nonna")
    phone.see("Lead any card")
    phone.page.reload()
    phone.see("Lead any card")

    trying = phone.page.get_by_text("No connection. Trying again")
    phone.context.set_offline(True)
    trying.wait_for()
    phone.context.set_offline(False)
    trying.wait_for(state="hidden")

    server.process.kill()
    trying.wait_for()
    server = serve(port=server.web_port)
    trying.wait_for(state="hidden")
    phone.tap("card A")
    phone.see("Waiting for Bo")
    assert str(server.shared_match().steps[-1].move) == "play AD"


def test_a_double_tap_does_not_press_what_takes_the_buttons_place(serve, tab, home):
    plant(home, positions.with_marriages(people=PEOPLE))
    server = serve()
    phone = tab(server.url, "Nonna")
    phone.see("Lead any card")
    phone.page.evaluate(
        """async () => {
          const box = document.querySelector("[data-do^=change]").getBoundingClientRect();
          const spot = { bubbles: true, detail: 1, clientX: box.x + 20, clientY: box.y + 20 };
          const [first, second] = [new MouseEvent("click", spot), new MouseEvent("click", spot)];
          document.querySelector("[data-do^=change]").dispatchEvent(first);
          while (document.querySelector("[data-do^=change]")) {
            await new Promise((resolve) => setTimeout(resolve));
          }
          document.querySelector("[data-do^=marry]").dispatchEvent(second);
        }"""
    )
    phone.page.keyboard.press("a")
    phone.see("Waiting for Bo")
    assert [str(step.move) for step in server.shared_match().steps[1:]] == ["change", "play AD"]


def test_letters_work_as_in_the_terminal(serve, tab, home):
    plant(home, positions.with_a_swap(people=PEOPLE))
    server = serve()
    session = tab(server.url, "Nonna", DESKTOP)
    seven = session.page.get_by_role("button", name="7 of hearts")
    for key in (seven.locator("kbd").inner_text(), "Enter"):
        session.page.keyboard.press(key)
    session.see("Tap one of the marked melds.")
    session.page.keyboard.press("1")
    session.see("You added the 7 of hearts to meld 1.")
    for key in ("ArrowRight", "ArrowUp", "Space"):
        session.page.keyboard.press(key)
    session.see("Waiting for Bo")
    assert [str(step.move) for step in server.shared_match().steps[-2:]] == [
        "add 1 7H",
        "discard 5S",
    ]


def press_as(session, **event):
    session.page.locator("main").dispatch_event("keydown", event)


def test_a_letter_of_another_alphabet_goes_by_its_place_on_the_keyboard(serve, tab, home):
    plant(home, positions.with_a_swap(people=PEOPLE))
    session = tab(serve().url, "Nonna", DESKTOP)
    session.see("Lay cards if you can")
    press_as(session, key="ä", code="KeyB")
    press_as(session, key="ф", code="KeyA")
    press_as(session, key="ψ", code="KeyC")
    session.page.locator(
        "[aria-pressed=true]", has=session.page.locator("kbd:text('C')")
    ).wait_for()
    assert session.page.locator("[aria-pressed=true] kbd").all_inner_texts() == ["A", "C"]


def test_escape_while_composing_leaves_talk_open(serve, tab, home):
    plant(home, positions.with_marriages(people=PEOPLE))
    session = tab(serve().url, "Nonna", DESKTOP)
    session.tap("talk")
    session.fill("words", "ciao")
    press_as(session, key="Escape", isComposing=True)
    press_as(session, key="Escape", keyCode=229)
    session.page.keyboard.press("Enter")
    session.page.locator(".lines").get_by_text("ciao").wait_for()
    press_as(session, key="Escape")
    session.see("Lead any card")


def test_a_field_stays_above_a_keyboard_that_covers_the_page(serve, tab, home):
    plant(home, positions.with_marriages(people=PEOPLE))
    phone = tab(serve().url, "Nonna")
    phone.tap("talk")
    phone.fill("words", "ciao")
    leave_uncovered = """(value) => {
      Object.defineProperty(visualViewport, "height", { value, configurable: true });
      visualViewport.dispatchEvent(new Event("resize"));
      return document.querySelector("input").getBoundingClientRect().bottom;
    }"""
    assert 300 < phone.page.evaluate(leave_uncovered, 340) <= 340
    assert phone.page.evaluate(leave_uncovered, 640) > 600


def test_a_tap_on_a_meld_asks_only_what_it_cannot_say(serve, tab, home):
    plant(home, positions.with_a_swap(people=PEOPLE))
    phone = tab((server := serve()).url, "Nonna")
    phone.tap(phone.page.get_by_role("button", name="7 of hearts"))
    phone.tap("lay")
    phone.page.get_by_role("alert").get_by_text("Tap one of the marked melds.").wait_for()
    assert phone.page.locator(".fits .number").all_inner_texts() == ["1", "2"]
    phone.tap("meld 2")
    phone.see("Which way?")
    assert phone.page.locator("dialog .way").count() == 2
    phone.tap("answer 1")
    phone.page.locator(".fits").first.wait_for(state="detached")
    assert str(server.shared_match().steps[-1].move) == "swap 2 7H"


def test_a_question_is_not_shown_without_a_connection(serve, tab, home):
    plant(home, positions.with_a_swap(people=PEOPLE))
    phone = tab(serve().url, "Nonna")
    phone.tap(phone.page.get_by_role("button", name="7 of hearts"))
    phone.tap("meld 2")
    phone.see("Which way?")
    phone.context.set_offline(True)
    phone.page.get_by_text("No connection. Trying again").wait_for()
    assert not phone.page.locator("dialog").is_visible()


def test_an_empty_stock_does_not_offer_a_draw(serve, tab, home):
    plant(home, positions.crowded_and_fined(people=PEOPLE))
    assert tab(serve().url, "Nonna").button("draw").inner_text() == "Continue"


def test_the_card_of_a_hint_is_drawn_as_suggested(tmp_path):
    match = positions.with_marriages()
    presenter = BriscolaPresenter(guide_for("501"), Settings(tmp_path / "unused"))
    presenter.follow(match.view(0))
    presenter.suggest(Play(presenter.cards["C"]))
    scene = Scene(PEOPLE * 2, [""] * 3, (), (), (), list, True, button)
    hand = BriscolaBoard(presenter).draw(scene).hand
    hinted = [card for card in hand.children if "hinted" in card.attributes["class"]]
    assert [card.attributes["data-do"] for card in hinted] == ["card C"]


# Notes the spots that lie under each flying card at its start and at its end.
WATCH_FLIGHTS = """() => {
  window.flights = [];
  const spotsNow = () => [...document.querySelectorAll("[data-spot]")].map(
    (one) => [one.dataset.spot, one.getBoundingClientRect()]);
  const under = (card, spots) => {
    const { x, y, width, height } = card.getBoundingClientRect();
    const off = ([, box]) => Math.hypot(
      box.x + box.width / 2 - x - width / 2, box.y + box.height / 2 - y - height / 2);
    return spots.findLast((spot) => off(spot) < 8)?.[0];
  };
  let before = spotsNow();
  new MutationObserver((changes) => {
    for (const card of changes.flatMap((change) => [...change.addedNodes])) {
      if (!card.matches?.(".flying")) continue;
      const start = under(card, before);
      card.getAnimations()[0].finish();
      flights.push(`${start} > ${under(card, spotsNow())}`);
    }
    before = spotsNow();
  }).observe(document.body, { childList: true, subtree: true });
}"""


def watching_flights(serve, tab, home, match, **options):
    plant(home, match, settings="speed = fast\ntips = off\n")
    phone = tab(serve().url, "Nonna", **options)
    phone.page.locator(".due").wait_for()
    phone.page.evaluate(WATCH_FLIGHTS)
    return phone


def flights_seen(phone):
    phone.page.locator(".flying").first.wait_for(state="detached")
    return phone.page.evaluate("flights")


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_a_card_moves_to_the_trick_and_the_trick_to_its_taker(serve, tab, home, motion):
    match = positions.with_marriages(people=("Bo", "Cy", "Nonna"))
    match.play("play AD")
    match.play("play 2S")
    phone = watching_flights(serve, tab, home, match, reduced_motion=motion)
    phone.tap(phone.page.locator('.slot:has([data-spot="held 3C"])'))
    phone.see("Last trick")
    gathered = [f"trick {seat} > seat 1" for seat in range(3)]
    assert flights_seen(phone) == ([] if motion == "reduce" else ["held 3C > trick 2", *gathered])


def test_a_card_moves_to_its_meld_and_to_the_pile(serve, tab, home):
    phone = watching_flights(serve, tab, home, positions.with_a_swap(people=PEOPLE))
    phone.tap(phone.page.get_by_role("button", name="7 of hearts"))
    phone.tap("meld 1")
    phone.see("You added")
    phone.tap(phone.page.get_by_role("button", name="5 of spades"))
    phone.tap("discard")
    phone.see("Waiting for Bo")
    assert flights_seen(phone) == ["held 7H > meld 1 7H", "held 5S > pile"]


def test_the_pad_takes_a_number_or_cards_and_can_be_corrected(serve, tab):
    phone = tab(url := serve().url, "Nonna")
    phone.tap("pads")
    phone.tap("game 1")
    phone.see("Finnish rummy")
    phone.fill("names", "Aino, Eero")
    phone.tap_words("Start")
    phone.fill("entry", "55")
    phone.page.keyboard.press("Enter")
    phone.see("Points for Eero")
    for name in ("pick", "part 1", "card (0, 11)"):
        phone.tap(name)
    phone.see("Left in hand -200")
    assert flaws_in(phone) == []
    phone.tap("write")
    phone.tap("cell 1 0")
    phone.page.locator("input[value='55']").fill("60")
    assert flaws_in(phone) == []
    phone.page.keyboard.press("Enter")
    phone.see("+60")
    phone.page.goto(url)
    phone.tap("pads")
    phone.see("Aino 60, Eero -200")
    for name in ("pad 0", "delete", "yes delete"):
        phone.tap(name)
    phone.see("A new score pad")
    assert phone.button("pad 0").count() == 0
