import shutil

import pytest

from cardgames.host.access.invitation import Address
from cardgames.host.results.results import Part, Result
from cardgames.host.results.standings import evening, standings
from cardgames.language import ENGLISH
from cardgames.words.games import guide_for
from tests.support.files import SAMPLES, plant, sample
from tests.support.lobby import guest, host_in, play_out, started, visitor


def table_of(host, reader, game="501"):
    rows = standings(host.results.known.values(), guide_for(game), guest(reader), host.people).rows
    return {row.name: (row.played, row.won) for row in rows}


async def restarted(folder):
    await (host := host_in(folder)).read_results()
    assert host.results.progress is None
    return host


def result(at, *parts):
    listed = [
        Part(guest(name).id, name, place == 0, total, best, {"CaughtWithQueen": caught})
        for place, (name, total, best, caught) in enumerate(parts)
    ]
    return Result("500", at, False, False, listed)


def test_wins_form_head_to_head_and_records(tmp_path):
    results = [
        result(3, ("Ann", 510, 120, 0), ("Bo", -40, 90, 2), ("Cy", 200, 100, 0)),
        result(1, ("Bo", 530, 205, 0), ("Ann", 300, 110, 1)),
        result(2, ("Ann", 500, 150, 0), ("Cy", 480, 160, 0)),
    ]
    rows, ahead, records = standings(
        results, guide_for("500"), guest("Bo"), host_in(tmp_path).people
    )
    assert rows == [
        ("Ann", False, 3, 2, (False, True, True), (1, 1)),
        ("Bo", True, 2, 1, (True, False), (0, 0)),
        ("Cy", False, 2, 0, (False, False), (0, 1)),
    ]
    assert (ahead[0, 2], ahead[2, 0]) == (2, 0)
    assert [(str(title), name, figure) for title, name, figure in records] == [
        ("Best round", "Bo", 205),
        ("Lowest total", "Bo", -40),
        ("Caught with Queen", "Bo", 2),
    ]
    assert evening(results, [guest("Ann"), guest("Bo")], guest("Bo")) is None


@pytest.mark.parametrize("private", [False, True])
async def test_results_outlive_a_restart_and_the_players_copies(tmp_path, private):
    host = host_in(tmp_path)
    ann, bo = visitor(host, "Ann"), visitor(host, "Bo")
    play_out(table := (await started(host, ann, bo, private=private, target=30)).table)
    shutil.rmtree(host.folders.folder)
    host, wins = await restarted(tmp_path), [table.match.winner == seat for seat in (0, 1)]
    expected = {"Ann": (1, wins[0]), "Bo": (1, wins[1])}
    assert (table_of(host, "Bo"), table_of(host, "Di")) == (expected, {} if private else expected)
    tally = str(evening(host.results.known.values(), [ann.person, bo.person], ann.person))
    assert tally.startswith("Wins this evening: ")
    assert f"Ann {wins[0]:d}" in tally


async def test_older_matches_are_gathered_once_and_count_as_private(tmp_path, disk):
    match = sample("501-finished")
    match.players = tuple(
        one._replace(name=n, bot=None) for one, n in zip(match.players, "ABC", strict=True)
    )
    plant(tmp_path / "guests" / guest("A").id, match, "alone.json")
    for seat, name in enumerate("AB"):
        match.notes["table"] = {"seat": seat}
        plant(tmp_path / "guests" / guest(name).id, match)
    expected = {name: (1, match.winner == seat) for seat, name in enumerate("ABC")}
    for disk.full in ("finished", None, None):
        host = await restarted(tmp_path)
        assert (table_of(host, "B"), table_of(host, "Di")) == (expected, {})
    plant(tmp_path / "guests" / guest("A").id, match, "not searched for.json")
    assert table_of(await restarted(tmp_path), "A") == expected
    shutil.rmtree(tmp_path / "guests")
    assert table_of(await restarted(tmp_path), "A") == expected


async def test_the_stored_samples_open_whole_and_a_damaged_copy_costs_only_itself(tmp_path):
    shutil.copytree(SAMPLES / "host" / "evening", tmp_path, dirs_exist_ok=True)
    (tmp_path / "finished" / "damaged.json").write_text('{"result": {"parts": 3}}')
    host = await restarted(tmp_path)
    assert table_of(host, "Ann").keys() == {"Ann", "Bo"}
    hosted = host.lobby.table_of(guest("Cy"))
    assert (hosted.seat_of(guest("Cy")), hosted.opener.name, hosted.clock.seconds) == (
        2,
        "Ann",
        120,
    )


@pytest.mark.parametrize(
    ("typed", "line"),
    [
        ("cards.example.org:22", "ssh name@cards.example.org"),
        (" 192.0.2.1:2200 ", "ssh -p 2200 name@192.0.2.1"),
        ("[2001:db8::1]:2222", "ssh -p 2222 name@2001:db8::1"),
    ],
)
def test_an_address_becomes_a_line_to_copy(typed, line):
    assert Address.parse(typed).ssh_line(ENGLISH) == line


@pytest.mark.parametrize("typed", ["", "a b", "a:0", "a:99999", "-oProxyCommand", "a;b", "\x1b"])
def test_an_address_that_could_not_be_typed_is_refused(typed):
    with pytest.raises(ValueError, match="NAME:PORT"):
        Address.parse(typed)
