"""Which try counts."""

import shutil
import time
from datetime import timedelta

import pytest

from cardgames.cli.last_save import save_what_is_left
from cardgames.coach import hints
from cardgames.daily import words
from cardgames.daily.tries import DailyTry, TryStatus, has_result_to_note, streak
from cardgames.language import ENGLISH
from cardgames.play.match_loader import MatchLoader
from cardgames.play.thinking import Thinker
from cardgames.storage.statistics import statistics_by_level
from cardgames.storage.summary import summarise
from tests.support.daily import DAY, on_day, play_on, played
from tests.support.files import SAMPLES, records
from tests.support.findings import profile_in
from tests.support.lobby import host_in, visitor


def noted(profile, game="501"):
    return profile.first_tries.get(game, DAY)


@pytest.mark.parametrize("game", ["501", "500"])
async def test_the_first_try_counts_and_the_second_does_not(profile, game):
    first = await played(profile, game, level="easy")
    second = await played(profile, game)
    assert (first.worth, second.worth) == (TryStatus.COUNTS, TryStatus.ANOTHER_TRY)
    assert noted(profile, game).points == first.points
    assert str(words.to_share(first, 7)).endswith(f"me {first.points}, expert 7, streak 1")
    assert str(words.to_share(second, 7)).endswith("practice")


async def test_the_same_moves_again_are_practice_too(profile):
    first, second = await played(profile), await played(profile)
    assert first.match.to_record()["moves"] == second.match.to_record()["moves"]
    assert second.worth is TryStatus.ANOTHER_TRY


@pytest.mark.parametrize("take_help", [hints.hint_job, lambda seat: seat.undo()])
async def test_a_hint_or_an_undo_spends_the_try(profile, home, take_help):
    daily = await played(profile, moves=1)
    while daily.match.turn != 0:
        play_on(daily, 1)
    take_help(words.DailySeat(daily))
    assert play_on(daily).worth is TryStatus.ASSISTED
    shutil.rmtree(home / "matches")
    assert (await played(profile)).worth is TryStatus.ANOTHER_TRY
    assert noted(profile).points is None


@pytest.mark.parametrize("days", [-1, 1])
async def test_another_day_is_practice(profile, home, days):
    assert (await played(profile, day=DAY + timedelta(days))).worth is TryStatus.ANOTHER_DAY
    assert not (home / "daily").exists()


async def test_a_deal_that_was_practised_ahead_cannot_count(profile, monkeypatch):
    await played(profile, day=DAY + timedelta(1))
    on_day(monkeypatch, DAY + timedelta(1))
    assert (await played(profile)).worth is TryStatus.ANOTHER_TRY


@pytest.mark.parametrize("lost", [None, "matches"])
async def test_an_unfinished_try_goes_on_even_if_it_was_deleted(profile, home, lost):
    before = (await played(profile, moves=7)).match.to_record()
    if lost:
        shutil.rmtree(home / lost)
    again = await played(profile, moves=0)
    assert records(home) == [before]
    assert play_on(again).worth is TryStatus.COUNTS


@pytest.mark.parametrize("lost", ["matches", "daily"])
async def test_deleting_buys_no_new_first_try(profile, home, lost):
    await played(profile)
    shutil.rmtree(home / lost)
    assert (await played(profile)).worth is TryStatus.ANOTHER_TRY


def another_move(daily, than):
    match = daily.match
    move = next(
        one for one in match.legal_moves() if one != than.match.steps[len(match.steps)].move
    )
    daily.table.play(0, [move], match.steps[-1])


async def test_a_window_that_is_behind_cannot_try_another_way_and_goes_on_from_the_furthest(
    profile, home
):
    one, other = await played(profile, moves=0), await played(profile, moves=0)
    furthest = play_on(one, 20).match.to_record()
    another_move(other, than=one)
    assert [other.match.to_record()] == records(home) == [furthest]
    assert "went further in another window" in str(other.warning)
    assert (await played(profile, moves=0)).match.to_record() == furthest
    assert (play_on(other).worth, other.warning) == (TryStatus.COUNTS, None)
    points = other.points
    play_on(one, level="easy")
    assert (one.points, noted(profile).points) == (points, points)


@pytest.mark.parametrize("unwritten", ["matches", "daily/"])
async def test_a_kill_between_the_two_writes_loses_no_move(profile, home, disk, unwritten):
    daily = await played(profile, moves=3)
    disk.full = unwritten
    furthest = play_on(daily, 9).match.to_record()
    disk.full = None
    again = await played(profile_in(home), moves=0)
    assert (again.match.to_record(), play_on(again).worth) == (furthest, TryStatus.COUNTS)


@pytest.mark.parametrize("saved_moves", [None, 3])
async def test_a_result_on_a_full_disk_is_rescued_with_its_record(
    profile, home, disk, tmp_path, monkeypatch, saved_moves
):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    if saved_moves:
        await played(profile, moves=saved_moves)
    disk.full = str(home)
    points = (await played(profile)).points
    assert not save_what_is_left(profile, ENGLISH, may_ask=False)
    disk.full = None
    (rescued,) = tmp_path.glob("*.json")
    file = (profile := profile_in(home)).matches.file(rescued)
    match = file.load()
    assert has_result_to_note(profile, match)
    DailyTry.resumed(profile, match, file, Thinker())
    assert (noted(profile).points, noted(profile).streak) == (points, 1)


@pytest.mark.parametrize("day", [None, DAY])
async def test_a_try_counts_for_the_day_on_which_it_began(profile, monkeypatch, day):
    await played(profile, moves=3)
    on_day(monkeypatch, DAY + timedelta(1))
    assert "Yesterday's deal is under way" in str(words.so_far(profile, "501"))
    late = await played(profile, day=day)
    assert (late.day, late.worth, late.streak) == (DAY, TryStatus.COUNTS, 1)
    assert (await played(profile)).streak == 2


async def test_a_try_that_is_finished_after_the_next_days_still_lengthens_the_streak(
    profile, monkeypatch
):
    await played(profile, moves=3)
    on_day(monkeypatch, next_day := DAY + timedelta(1))
    await played(profile, day=next_day)
    await played(profile, day=DAY)
    assert streak(profile, "501", next_day) == 2


async def test_a_streak_outlasts_one_missed_day_and_not_two(profile, monkeypatch):
    seen = []
    for days in (0, 1, 3, 6):
        on_day(monkeypatch, day := DAY + timedelta(days))
        seen.append((streak(profile, "501", day), (await played(profile)).streak))
    assert seen == [(0, 1), (1, 2), (2, 3), (0, 1)]
    assert streak(profile, "500", day) == 0


def test_the_next_deal_is_announced_in_the_players_own_time(profile, tmp_path, monkeypatch):
    try:
        with monkeypatch.context() as helsinki:
            helsinki.setenv("TZ", "EET-2")
            time.tzset()
            assert str(words.next_deal(profile)) == "The next deal comes at 02:00."
    finally:
        time.tzset()
    guests = visitor(host_in(tmp_path), "Ann").profile
    assert str(words.next_deal(guests)) == "The next deal comes in about 4 hours."


async def test_it_is_kept_out_of_continue_and_the_statistics(profile):
    over, unfinished = await played(profile), await played(profile, "500", moves=5)
    assert await MatchLoader(profile.matches).latest_unfinished() == (None, [])
    summaries = [summarise(over.match), summarise(unfinished.match)]
    assert statistics_by_level(summaries, "501") == statistics_by_level([], "501")


async def test_a_full_disk_loses_no_try_and_buys_none(profile, home, disk):
    disk.full = ""
    first = await played(profile)
    assert (await played(profile, moves=0)).worth is TryStatus.ANOTHER_TRY
    disk.full = None
    assert profile.retry_queue.finish() == []
    assert [path.name for path in (home / "daily").iterdir()] == [f"501-{DAY}.json"]
    assert noted(profile).points == first.points


@pytest.mark.parametrize("damaged", ["", "[]", '{"format": 2}'])
async def test_a_note_that_cannot_be_read_is_left_alone(profile, home, damaged):
    (home / "daily").mkdir(parents=True)
    (path := home / "daily" / f"501-{DAY}.json").write_text(damaged)
    assert (await played(profile)).worth is TryStatus.ANOTHER_TRY
    assert path.read_text() == damaged


async def test_the_sample_notes_open_whole(profile, home):
    shutil.copytree(SAMPLES / "daily", home / "daily")
    over = await DailyTry.at(profile, "501", Thinker(), or_result=True)
    assert (over.worth, over.points, over.streak) == (TryStatus.COUNTS, 36, 1)
    under_way = await DailyTry.at(profile, "500", Thinker())
    assert (under_way.worth, len(under_way.match.steps)) == (TryStatus.COUNTS, 10)


@pytest.mark.parametrize(("name", "own_moves"), [("Bo", None), ("Bo", 12), (None, 12)])
async def test_someone_elses_first_try_is_practice_and_is_not_written_over(
    profile, tmp_path, name, own_moves
):
    friend = profile_in(tmp_path / "friend")
    if name:
        friend.settings.update({"name": name})
    theirs = await played(friend, level="easy")
    if own_moves:
        await played(profile, moves=own_moves)
    file, note = profile.matches.file(theirs.file.path), noted(profile)
    before, match = file.path.read_bytes(), file.load()
    assert not has_result_to_note(profile, match)
    assert DailyTry.resumed(profile, match, file, Thinker()).worth is TryStatus.ANOTHER_TRY
    assert (file.path.read_bytes(), noted(profile)) == (before, note)
