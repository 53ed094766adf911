"""A family's host, with real clients: OpenSSH, and Chromium at phone size."""

import re
import shutil
import subprocess

from tests.support.files import SAMPLES
from tests.support.host import REJOIN_CODE
from tests.support.layout import flaws_in
from tests.support.terminal import CARDGAMES, ENTER, PATIENCE, environment

CLOSED = ("--address", "127.0.0.1", "--owner", "Ann")


def said(server, name, typed, **options):
    run = subprocess.run(
        server.ssh(name, "-T", **options),
        input=typed.encode(),
        capture_output=True,
        env=environment(server.home),
        timeout=PATIENCE,
    )
    return run.stdout.decode()


def with_code(tab, server, code):
    (phone := tab(server.url)).fill("code", code)
    phone.page.keyboard.press("Enter")
    return phone


def test_one_person_has_one_seat_from_two_keys_and_a_phone(serve, tab, terminal, home):
    server = serve(*CLOSED)
    opened = said(server, "Aino", f"{server.invitation_code}\nopen 501\nok\ndeal\nmy code\n")
    hand, code = re.search("Your hand.*", opened)[0], re.search(REJOIN_CODE, opened)[0]

    laptop = terminal(server.ssh("aino", key="laptop"), environment(home))
    laptop.wait("invited people only")
    laptop.press(server.invitation_code + ENTER, "Is that you?")
    laptop.press(code + ENTER, "trick 1")
    phone = tab(f"{server.url}#{code}")
    phone.see("Trumps")
    assert "#" not in phone.page.url
    listed = said(server, "Aino", "matches\nmy devices\n\n")
    assert hand in listed
    assert re.search(r"(?s)1: SSH key, as Aino.*2: SSH key, as aino.*3: Linux, Chrome", listed)


def test_a_stranger_learns_nothing_at_any_way_in(serve, tab):
    server = serve(*CLOSED)
    opened = said(server, "Ann", f"{server.owners_code}\nopen 501\nok\ndeal\n")
    table = re.search(r"Table (\w{5})", opened)[1]
    heard = [said(server, "Ann", f"{table}\nh\nlook\nlook\n", key=key) for key in ("Eve", False)]
    eve = with_code(tab, server, table)
    eve.see("That code is not right")
    assert flaws_in(eve) == []
    for text in (*heard, eve.page.inner_text("body")):
        assert ("invited people only" in text, re.search(f"Ann|{table}", text)) == (True, None)


def test_the_owner_lets_in_a_new_phone_and_signs_out_the_lost_one(serve, tab):
    server = serve(*CLOSED)
    ann, lost = (
        with_code(tab, server, server.owners_code),
        tab(f"{server.url}#{server.invitation}"),
    )
    lost.come_in("Bo")
    lost.tap("open 501")
    lost.tap_words("Open the table")
    lost.tap("deal")
    lost.see("Trumps")

    new = tab(lost.page.url)
    new.come_in("bo")
    new.see("Is that you?")
    new.tap_words("Yes, that is me")
    number = new.page.locator("p.code").inner_text()
    assert flaws_in(new) == []
    ann.tap("menu")
    ann.tap("people")
    ann.tap_words("Let a device in")
    ann.fill("typed", number)
    ann.page.keyboard.press("Enter")
    ann.see("It will see the cards of Bo")
    ann.button("yes").press("Enter")
    new.see("Trumps")

    ann.tap("person Bo")
    ann.see("Merge with another name")
    ann.page.reload()
    ann.tap_words("Sign out")
    ann.button("yes").press("Enter")
    ann.see("Give it to nobody but Bo")
    assert flaws_in(ann) == []
    lost.see("This device has been signed out")
    new.see("The owner has given out a new rejoin code for you")
    lost.tap_words("Try again")
    lost.page.locator('input[name="name"]').wait_for()
    assert "the owner signed out a device of 'Bo'" in server.log


def test_the_owners_tools_work_in_plain_mode_and_a_removal_ends_a_session(serve, terminal, home):
    server = serve(*CLOSED)
    eve = terminal(server.ssh("Eve"), environment(home))
    eve.wait("invitation code")
    eve.press(server.invitation_code + ENTER, "Welcome, Eve")
    assert "Only the owner" in said(server, "Eve", "people\n")
    typed = f"{server.owners_code}\npeople\n5\n1\nEva\n4\ny\n"
    assert "Eva has been removed." in said(server, "Ann", typed)
    eve.wait("removed you from this host")
    assert "not let in" in said(server, "Eve", f"{server.invitation_code}\n")


def test_nobody_becomes_the_owner_by_a_name_that_earlier_guests_shared(serve, home):
    shutil.copytree(SAMPLES / "host" / "family" / "host", home / "host")
    assert "several earlier guests were called Ann" in serve(*CLOSED).welcome
    assert re.search(f"The owner is now Bo.*{REJOIN_CODE}", serve("--owner", "bo").welcome)


def test_the_ownership_is_handed_over_only_while_the_host_is_stopped(serve, home):
    def hand_to(name):
        command = [*CARDGAMES, "owner", name]
        return subprocess.run(command, env=environment(home), capture_output=True, text=True)

    server = serve(*CLOSED)
    said(server, "Bo", f"{server.invitation_code}\n")
    assert "stop it first" in hand_to("Bo").stderr
    server.process.kill()
    server.process.wait(PATIENCE)
    slip = hand_to("Bob")
    assert slip.returncode == 1
    assert "nobody on this host is called Bob" in slip.stderr
    code = re.search(REJOIN_CODE, hand_to("bo").stdout)[0]
    server = serve(*CLOSED)
    assert "The owner is Bo." in server.welcome
    assert "Let a device in" in said(server, "Bo", f"rejoin {code}\npeople\n", key=False)
