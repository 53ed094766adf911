import os

import pytest

from cardgames.play.match_loader import MatchLoader
from cardgames.storage import matches
from cardgames.storage.profile import Folders, Profile
from cardgames.storage.statistics import statistics_by_level
from cardgames.storage.summary import summarise
from tests.support import positions
from tests.support.app import new_match
from tests.support.files import plant


def folder(home):
    return Profile(Folders.under(home)).matches


async def read(home):
    loader = MatchLoader(folder(home))
    async for _ in loader.fill():
        pass
    return loader.saved


def won_by_marriage(**options):
    match = positions.with_marriages(target=20, **options)
    match.play("marriage D")
    return match


async def test_the_latest_unfinished_match_is_found_behind_finished_and_damaged_ones(home):
    paths = [plant(home, new_match("501"), f"{name}.json") for name in ("older", "wanted", "bad")]
    paths.append(plant(home, won_by_marriage(), "finished.json"))
    paths[2].write_text("{")
    for second, path in enumerate(paths):
        os.utime(path, (second, second))
    latest, problems = await MatchLoader(folder(home)).latest_unfinished()
    assert latest.path.name == "wanted.json"
    assert [str(problem).split(":")[0] for problem in problems] == ["bad.json"]


async def test_a_summary_is_replayed_once_until_its_file_changes(home, monkeypatch):
    plant(home, positions.with_marriages(target=20))
    replays = []
    monkeypatch.setattr(matches, "summarise", lambda m: replays.append(m) or summarise(m))
    assert await read(home) == await read(home)
    assert len(replays) == 1
    plant(home, won_by_marriage())
    assert (await read(home))[0].summary.winner == 0


async def test_the_list_comes_at_once_and_what_was_read_is_kept_if_it_is_left(home):
    for number in range(200):
        plant(home, won_by_marriage(), f"{number}.json")
    filling = (loader := MatchLoader(folder(home))).fill()
    await anext(filling)
    assert str(loader.progress) == "Reading your matches: 0 of 200"
    await anext(filling)
    await filling.aclose()
    known = [saved.is_read for saved in folder(home).listing()]
    assert (known[0], known[-1], known) == (True, False, sorted(known, reverse=True))


@pytest.mark.parametrize("junk", ["", "[]", '{"match.json": 3}', '{"match.json": [[], {}]}'])
async def test_a_damaged_cache_is_only_a_cache(home, junk):
    plant(home, won_by_marriage())
    (home / "cache").mkdir()
    (home / "cache" / "summaries.json").write_text(junk)
    assert [saved.summary.scores for saved in await read(home)] == [[20, 0, 0]]


def test_statistics_go_by_game_and_level():
    assisted = won_by_marriage(level="easy")
    assisted.notes["assisted"] = True
    played = [assisted, won_by_marriage(level="easy"), new_match("501", level="easy")]
    played += [won_by_marriage(people=("Ann", "Bo")), new_match("500", level="easy")]
    by_level = statistics_by_level(map(summarise, played), "501")
    easy = by_level["easy"]
    assert (easy.finished, easy.won, easy.assisted, easy.best_deal) == (2, 2, 1, 20)
    assert easy.feats["Married"] == 2
    assert (by_level["people"].won, by_level["normal"].finished) == (1, 0)


def test_being_caught_with_the_queen_counts_against_the_right_player():
    summary = summarise(positions.caught_with_the_queen())
    assert (summary.feats["CaughtWithQueen"], summary.best_deal) == (1, -235)


def test_files_go_to_the_users_own_folders_unless_a_home_is_set(monkeypatch, tmp_path):
    monkeypatch.setenv("CARDGAMES_HOME", str(tmp_path))
    assert Profile(Folders.of_user()).matches.path == tmp_path / "matches"
    monkeypatch.delenv("CARDGAMES_HOME")
    assert all("cardgames" in folder.parts for folder in Folders.of_user())
