"""The page in Chromium: coming in, dropping out, keys, and fitting a phone."""

import re

import pytest

from cardgames.language import codes
from tests.support import positions
from tests.support.browser import DESKTOP
from tests.support.host import REJOIN_CODE
from tests.support.web import plant

PEOPLE = ("Nonna", "Bo")

# Text is compared with its own or its parents' background, and at worst with the lightest felt.
FLAWS = """() => {
  const flaws = [];
  const parts = (colour) => [...colour.match(/[\\d.]+/g).map(Number), 1];
  const behind = (node) => {
    if (node === document.body) return [0x14, 0x60, 0x3c];
    const own = parts(getComputedStyle(node).backgroundColor);
    return behind(node.parentElement).map((under, n) => own[n] * own[3] + under * (1 - own[3]));
  };
  const light = (colour) => [0.2126, 0.7152, 0.0722].reduce((sum, weight, n) => {
    const part = colour[n] / 255;
    return sum + weight * (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4);
  }, 0.05);
  for (const node of document.querySelectorAll("#page *")) {
    if (!node.checkVisibility() || node.closest("svg")) continue;
    const box = node.getBoundingClientRect();
    const what = node.outerHTML.slice(0, 90);
    if (box.left < -0.5 || box.right > innerWidth + 0.5) flaws.push(`too wide: ${what}`);
    if (node.matches("button, input, summary")) {
      if (Math.min(box.width, box.height) < 43.9) flaws.push(`too small: ${what}`);
      if (!(node.ariaLabel || node.innerText || node.labels.length)) flaws.push(`no name: ${what}`);
      const scrolls = node.closest(".scroll, .laid, dialog");
      if (!scrolls && box.bottom > innerHeight) flaws.push(`too low: ${what}`);
    }
    if ([...node.childNodes].some((child) => child.data?.trim())) {
      const ratio = light(parts(getComputedStyle(node).color)) / light(behind(node));
      if (Math.max(ratio, 1 / ratio) < 4.5) flaws.push(`too faint: ${what}`);
    }
  }
  return flaws;
}"""


def flaws_in(phone):
    return phone.page.evaluate(FLAWS)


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
    assert nonna.page.url == link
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
    session.see("Which way?")
    session.page.keyboard.press("2")
    session.see("You added the 7 of hearts to meld 1.")
    for key in ("ArrowRight", "ArrowUp", "Space"):
        session.page.keyboard.press(key)
    session.see("Waiting for Bo")
    assert [str(step.move) for step in server.shared_match().steps[-2:]] == [
        "add 1 7H",
        "discard 5S",
    ]


def forty_cards():
    match = positions.huge_pile(people=PEOPLE)
    match.play("take")
    return match


def crowded():
    return positions.crowded(people=("Nonna", "W" * 16))


def marriages():
    return positions.with_marriages(people=("Nonna", "W" * 16))


@pytest.mark.parametrize("position", [forty_cards, crowded, marriages])
def test_the_worst_tables_fit_a_phone_in_every_language(serve, tab, home, position):
    plant(home, position(), settings="")
    phone = tab(serve().url, "Nonna", reduced_motion="reduce")
    for code in codes():
        phone.page.evaluate("code => localStorage.setItem('/lang', code)", code)
        phone.page.reload()
        phone.page.locator(f"[lang={code}] .due").wait_for()
        assert flaws_in(phone) == []
        assert phone.page.evaluate("document.getAnimations().length") == 0
        for sheet in ("scores", "talk", "menu"):
            phone.button(sheet).dispatch_event("click")
            phone.button("back 1").wait_for()
            assert flaws_in(phone) == []
            phone.button("back 1").dispatch_event("click")


def test_the_pad_takes_a_number_or_cards_and_can_be_corrected(serve, tab):
    phone = tab(serve().url, "Nonna")
    phone.tap("pads")
    phone.tap("game 1")
    phone.see("Finnish rummy")
    phone.fill("names", "Aino, Eero")
    phone.tap_words("Start")
    phone.fill("entry", "55")
    phone.page.keyboard.press("Enter")
    phone.see("Points for Eero")
    for button in ("pick", "part 1", "card (0, 11)"):
        phone.tap(button)
    phone.see("Left in hand -200")
    assert flaws_in(phone) == []
    phone.tap("write")
    phone.tap("cell 1 0")
    phone.page.locator("input[value='55']").fill("60")
    assert flaws_in(phone) == []
    phone.page.keyboard.press("Enter")
    phone.see("+60")
    phone.page.reload()
    phone.tap("pads")
    phone.see("Aino 60, Eero -200")
    for button in ("pad 0", "delete", "yes delete"):
        phone.tap(button)
    phone.see("A new score pad")
    assert phone.button("pad 0").count() == 0
