"""Every screen at each card size: no word is cut or collides, and all of them are messages."""

import re

import pytest
from textual.screen import Screen
from textual.widgets import DataTable

from cardgames.language import codes, language_named, msg
from cardgames.play.setup import Setup
from cardgames.tui.guest.app import GuestApp
from cardgames.tui.paint.cards import WINDOWS
from cardgames.tui.screens import menu
from cardgames.tui.screens.form import FormScreen
from cardgames.tui.terminal.abilities import Abilities
from cardgames.tui.viewer import Viewer
from cardgames.tui.widgets.canvas_view import CanvasView
from cardgames.tui.widgets.entry_list import ListEntry
from cardgames.tui.widgets.line_view import LineView
from cardgames.words.games import GUIDES
from tests.support import positions
from tests.support.app import app_in, at_result, play_by_keys, press, text
from tests.support.daily import on_day, one_move_short, played
from tests.support.files import plant, sample
from tests.support.findings import plant_findings, with_a_history
from tests.support.keys import keys_for
from tests.support.legibility import faults, watching
from tests.support.lobby import host_in, keyless, open_table, play_out, started, visitor
from tests.support.pseudo import PSEUDO

pytestmark = pytest.mark.usefixtures("short_reviews")

ALONE = [
    "a c c c e e f f g escape",
    "b f f g g h h k k l l i j escape escape",
    "d b end c end d e f escape",
    "e 2 escape c enter right end escape d enter end escape escape",
    "f escape",
    "g down down down down down down down down down escape",
    "m down escape",
    "c tab 1 escape tab 0",
    "j b a A space B enter a tab a tab b enter enter 5 enter up escape escape j 2 escape 0",
    "j b c space C enter d backspace backspace 0 backspace enter a 6 0 enter 6 0 enter 0 enter 1 0",
]
AS_A_GUEST = (
    "i escape o a b escape c escape escape"
    " p b a escape escape c a escape escape d b a escape c a escape escape d escape e escape 0"
    " h c escape b b a / x tab escape escape d tab 5 escape 0 k right escape h e 5 escape"
)
NOT_TRANSLATED = {
    *("cardgames", "Esc", "Tab", "English", "Italiano", "Suomi"),
    *(
        "Ain",
        "Aino",
        "Aldo",
        "Ann",
        "Eer",
        "Eero",
        "Gina",
        "Lii",
        "Liisa",
        "Nicolò",
        "Väi",
        "Väinö",
    ),
    *("Asso", "Tre", "Fante", "Cav", "Cavallo", "denari", "coppe", "spade", "bastoni"),
    *("paha", "akka"),
}
TRAILING = [
    msg("Waiting for {name}…", name="Ann"),
    msg("Waiting for {name} to deal…", name="Cy"),
    msg("Reading your matches…"),
    msg("Thinking…"),
    msg("The expert is playing your cards…"),
    msg("The coach is going through your moves…"),
]


def assert_legible(app):
    screen, shown, say = app.screen, text(app), app.look.language
    canvases = [view.canvas for view in screen.query(CanvasView) if view.display and view.region]
    canvases += [view.painted(line) for view in screen.query(LineView) for line in view.in_sight]
    for canvas in canvases:
        if re.search(r"\w", str(canvas)):
            assert not faults(canvas, trailing=list(map(say, TRAILING))), shown
    whole = [cell.plain for table in screen.query(DataTable) for cell in cells_of(table)]
    if isinstance(screen, FormScreen) and not screen.is_typing:
        whole += [say(part) for entry in screen.entries() for part in (entry.label, entry.value)]
        whole += say(screen.entry.note).split()
    assert not [words for words in whole if words not in shown], shown


def cells_of(table):
    return (cell for row in range(table.row_count) for cell in table.get_row_at(row))


@pytest.fixture(autouse=True)
def _on_one_day(monkeypatch):
    on_day(monkeypatch)


async def tour(home, size, check, language="en"):
    """Returns the kinds of screen that were checked."""
    seen = set()

    async def walk(pilot, keys):
        for key in ("", *keys.split()):
            await press(pilot, *filter(None, [key]))
            seen.add(type(pilot.app.screen))
            check(pilot.app)

    for name in ("500-finished", "501-finished", "500-unfinished", "501-unfinished"):
        plant(home, sample(name), f"{name}.json")
    async with app_in(home, language=language).run_test(size=size) as pilot:
        await walk(pilot, " ".join(ALONE))
    async with app_in(home, positions.with_a_swap(), language=language).run_test(
        size=size
    ) as pilot:
        await walk(pilot, "! escape c ! enter escape")
    async with app_in(home, positions.marriage_thrown_away(), language=language).run_test(
        size=size
    ) as pilot:
        await walk(pilot, "! 1 6 0 escape 6 1 escape escape 1 ! .")
    async with app_in(home, positions.mid_501(), language=language).run_test(size=size) as pilot:
        await walk(pilot, "! right !")
    plant_findings(home, with_a_history)
    async with app_in(home, language=language).run_test(size=size) as pilot:
        await walk(pilot, "f escape n")
        while puzzle := pilot.app.screen.puzzle:
            await walk(pilot, " ".join(keys_for(puzzle.played, pilot.app.screen.board)))
            while not pilot.app.screen.outcome:
                await walk(pilot, "enter")
            await walk(pilot, "enter")
        await walk(pilot, "enter")
    await played(app_in(home).viewer.profile)
    async with app_in(home, one_move_short("500"), language=language).run_test(size=size) as pilot:
        await walk(pilot, "")
        await play_by_keys(pilot, at_result)
        await walk(pilot, "0 m a")
    await (host := host_in(home / "host")).read_results()
    play_out((await started(host, visitor(host, "Ann"), visitor(host, "Bo"), target=10)).table)
    await played(visitor(host, "Ann").profile)
    await started(host, visitor(host, "Ann"), visitor(host, "Bo"), target=501)
    host.people.make_owner((di := keyless(host, "Di")).person)
    with GuestApp(host, di, Abilities(language=language_named(language))) as app:
        setup = Setup.usual("500", app.viewer.profile.settings)
        open_table(host, visitor(host, "Cy"), setup, private=False)
        async with app.run_test(size=size) as pilot:
            await walk(pilot, AS_A_GUEST)
    return seen


def screens_under(kind):
    for one in kind.__subclasses__():
        if one.__module__.startswith("cardgames") and not one.__subclasses__():
            yield one
        yield from screens_under(one)


@pytest.mark.parametrize(
    ("size", "language"),
    [*((size, "en") for size in WINDOWS.values()), *(((80, 24), code) for code in codes()[1:])],
    ids=str,
)
async def test_no_word_is_cut_or_collides(home, size, language):
    with watching():
        seen = await tour(home, size, assert_legible, language)
    assert seen >= set(screens_under(Screen))


async def test_every_word_is_a_message(home, monkeypatch):
    look, left = Viewer.look.fget, set()
    monkeypatch.setattr(Viewer, "look", property(lambda it: look(it)._replace(language=PSEUDO)))

    def check(app):
        if type(app.screen).__name__ != "ManualScreen":
            left.update(re.findall(r"\b[A-Za-z][a-zäöò]{2,}\b", text(app)))

    await tour(home, (80, 24), check)
    assert sorted(left - NOT_TRANSLATED) == []


async def test_the_menu_has_room_for_more_games_and_entries(home, monkeypatch):
    more = [GUIDES[0]._replace(game=name) for name in ("Scopa", "Ristiseiska")]
    monkeypatch.setattr(menu, "GUIDES", (*GUIDES, *more))
    usual = menu.MenuScreen.entries
    extra = [ListEntry(f"Entry {letter}", act=list, letter=letter) for letter in "hik"]
    monkeypatch.setattr(menu.MenuScreen, "entries", lambda screen: [*usual(screen), *extra])
    async with (app := app_in(home)).run_test() as pilot:
        await press(pilot)
        for entry in (
            "A  501",
            "B  500",
            "T  Scopa",
            "U  Ristiseiska",
            "G  Settings",
        ):
            assert entry in text(app)
        await press(pilot, "up")
        assert "K  Entry k" in text(app)


@pytest.mark.parametrize("size", [(80, 24), (170, 52)], ids=str)
@pytest.mark.parametrize("language", codes())
async def test_a_field_in_the_menu_covers_its_description_and_not_its_label(home, language, size):
    abilities = Abilities(language=language_named(language))
    with GuestApp(host := host_in(home), keyless(host, "Di"), abilities) as app:
        async with app.run_test(size=size) as pilot:
            await press(pilot, "i", "x")
            (row,) = (line for line in text(app).splitlines() if "▶ I" in line)
            assert row.split() == ["▶", "I", *app.look.language(msg("Rejoin")).split(), "x"]
