"""The score pad in the app, by real key presses."""

import re
from gettext import NullTranslations

import pytest

from cardgames.language import Language
from cardgames.scorepad.store import latest_pad
from cardgames.tui.guest.app import GuestApp
from cardgames.tui.terminal.abilities import Abilities
from cardgames.tui.viewer import Viewer
from tests.support.app import app_in, click, press, text
from tests.support.lobby import host_in, ticket
from tests.support.pads import pad_with, pads_in
from tests.support.terminal import ENTER

SIX = ("Äiti", "Ann", "Bo", "Maximilianus", "Eero", "Liisa")
EVENING = (
    *("3D 4D 5D / QS 7H / 50", 85, -15, 40, 120, 35),
    *(95, 20, 45, 110, -30, 60, 130, 15, 75, -45, 25, 80, 60, 45),
    "AH 2H * / 9C",
)


def line(typed):
    return [*typed, "enter"]


def saved(home):
    return latest_pad(pads_in(home)).tally


async def test_a_pad_is_started_from_the_menu_and_saved_after_every_entry(home):
    async with app_in(home).run_test() as pilot:
        await press(pilot, "j", "b", "a", *line("[b]Ann, Bo"), "a", *line("0"))
        assert "Round 1. Dealer: Bo." in text(pilot.app)
        assert "[b]Ann" in text(pilot.app)
        await press(pilot, *"3D 4D 5D / QS 7H / 50")
        assert "-240 (On the table +15" in text(pilot.app)
        assert saved(home).entries(1) == (0,)
        await press(pilot, "enter")
        assert saved(home).totals == (0, -240)
        await press(pilot, "escape", "j", "enter", *line("15"))
        assert saved(home).totals == (15, -240)


async def test_a_refused_or_doubted_line_stays_to_be_corrected(home):
    pad_with(home, "500", "/ QS")
    async with app_in(home).run_test() as pilot:
        await press(pilot, "j", "enter", *line("/ QX"))
        assert "not understood" in text(pilot.app)
        await press(pilot, "backspace", *line("S"))
        assert "more than once (Ann and Bo)" in text(pilot.app)
        await press(pilot, "escape", "backspace", *line("H"), *line("/ QH"), "enter")
        assert saved(home).totals == (-200, -10, -10)


async def test_cards_are_picked_by_letters_and_by_the_mouse(home):
    pad_with(home, "500")
    async with app_in(home).run_test() as pilot:
        await press(pilot, "j", "enter", "tab", "down", "down", *"cDe", "tab", "up", "g", "right")
        await click(pilot, "Q♠")
        await press(pilot, "enter")
        assert saved(home).totals == (-240, 0, 0)
        await press(pilot, "left", "tab", "left", "enter", "tab", "a", "escape")
        assert saved(home).totals == (-190, 0, 0)


async def test_any_entry_is_corrected_and_what_is_undone_can_be_restored(home):
    pad_with(home, "500", 5, 10, 15, 20, 35, 40)
    async with app_in(home).run_test() as pilot:
        await press(pilot, "j", "enter", "up", "up", "right", *line("50"))
        await click(pilot, "+20")
        await press(pilot, *line("25"), "<")
        assert saved(home).totals == (30, 85, 15)
        await press(pilot, "enter")
        assert saved(home).totals == (30, 85, 55)


async def test_who_was_first_is_asked_and_can_be_taken_back(home):
    pad_with(home, "501", 60, 5, target=50)
    async with app_in(home).run_test() as pilot:
        await press(pilot, "j", "enter", *line("55"), "3", "2")
        assert "Cy won the match!" in text(pilot.app)
        await press(pilot, "<")
        await click(pilot, "1  Ann")
        assert saved(home).winner == 0


async def test_a_pad_is_deleted_only_when_that_is_confirmed(home):
    pad_with(home, "500")
    async with app_in(home).run_test() as pilot:
        await press(pilot, "j", "2", "escape", "2", "a")
        assert len(pads_in(home).newest_first()) == 1
        await press(pilot, "2", "enter")
        assert pads_in(home).newest_first() == []


async def test_a_full_disk_is_told_and_the_pad_is_still_there(home, disk):
    pad_with(home, "500")
    disk.full = "pads"
    async with app_in(home).run_test() as pilot:
        await press(pilot, "j", "enter", *line("25"))
        assert "Not saved: no space left" in text(pilot.app)
        await press(pilot, "escape", "j")
        assert "Ann 25" in text(pilot.app)


async def test_a_guest_keeps_a_pad_in_their_own_folder(tmp_path):
    guest = ticket(host := host_in(tmp_path), "Di")
    with GuestApp(host, guest, Abilities()) as app:
        async with app.run_test() as pilot:
            await press(pilot, "j", "a", *line("A B C"), "a", *line("40"))
    assert saved(host.folders.folder / guest.person.id).totals == (40, 0, 0)


def test_the_command_opens_the_pad_on_a_terminal(game, home):
    app = game("pad", "500", "Ann", "Bo")
    app.wait("Dealer: Bo")
    app.press("85" + ENTER + "-20" + ENTER, "Dealer: Ann")
    assert saved(home).totals == (85, -20)


class Longer(NullTranslations):
    def gettext(self, message):
        return re.sub(r"(?<![{\w!:])[A-Za-z]{3,}", lambda w: w[0] + "x" * (len(w[0]) // 3), message)

    def ngettext(self, one, many, count):
        return self.gettext(one if count == 1 else many)

    def pgettext(self, context, message):
        return self.gettext(message)


async def test_six_players_fit_with_longer_words(home, monkeypatch):
    look, language = Viewer.look.fget, Language("xx", Longer())
    monkeypatch.setattr(Viewer, "look", property(lambda it: look(it)._replace(language=language)))
    pad = pad_with(home, "500", *EVENING, names=SIX)
    async with app_in(home).run_test() as pilot:
        await press(pilot, "j", "enter")
        assert language(pad.tally.counting.how_to_type) in text(pilot.app)
        assert re.search(r"Totalx +45 +165 +145 +105 +115 +175", text(pilot.app))
        await press(pilot, "tab")
        assert all(word in text(pilot.app) for word in ("penaltyxx", "Totalx", "cancelxx"))


@pytest.mark.parametrize(
    ("keys", "size"),
    [
        ([], (80, 24)),
        (["enter", *"JS JD JC / 2D"], (80, 24)),
        (["enter", "up", "left"], (120, 36)),
        (["enter", *line("* * * / AH")], (80, 24)),
        (["enter", "tab", *"cde", "tab", "l", "down", "g", "right"], (80, 24)),
    ],
    ids=["pads", "typing", "correcting", "doubt", "picking"],
)
def test_500(snap_compare, home, keys, size):
    pad_with(home, "500", *EVENING, names=SIX)
    script = lambda pilot: press(pilot, "j", *keys)  # noqa: E731
    assert snap_compare(app_in(home), terminal_size=size, run_before=script)


@pytest.mark.parametrize(
    "keys",
    [["tab", *"abc", "right"], line("20"), [*line("20"), "2"]],
    ids=["picking", "who was first", "won"],
)
def test_501(snap_compare, home, keys):
    pad_with(home, "501", "54 / 40", 45, 21, 30, 70, 36, 46, "AC 3C 3S / 20", target=160)
    script = lambda pilot: press(pilot, "j", "enter", *keys)  # noqa: E731
    assert snap_compare(app_in(home), terminal_size=(80, 24), run_before=script)
