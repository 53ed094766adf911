"""Which try counts."""

import shutil
from datetime import timedelta

import pytest

from cardgames.storage.statistics import tallies
from cardgames.storage.summary import summarise
from cardgames.table import coaching
from cardgames.table.daily import words
from cardgames.table.daily.tries import Try, Worth, streak
from cardgames.table.shelf import Shelf
from cardgames.table.thinking import Thinker
from tests.support.daily import DAY, on_day, play_on, played
from tests.support.files import SAMPLES, records


def noted(profile, game="501"):
    return profile.first_tries.get(game, DAY)


@pytest.mark.parametrize("game", ["501", "500"])
async def test_the_first_try_counts_and_the_second_does_not(profile, game):
    first = await played(profile, game, level="easy")
    second = await played(profile, game)
    assert (first.worth, second.worth) == (Worth.COUNTS, Worth.ANOTHER_TRY)
    assert noted(profile, game).points == first.points
    assert str(words.to_share(first, 7)).endswith(f"me {first.points}, expert 7, streak 1")
    assert str(words.to_share(second, 7)).endswith("practice")


async def test_the_same_moves_again_are_practice_too(profile):
    first, second = await played(profile), await played(profile)
    assert first.match.to_record()["moves"] == second.match.to_record()["moves"]
    assert second.worth is Worth.ANOTHER_TRY


@pytest.mark.parametrize("take_help", [coaching.hint_job, lambda seat: seat.undo()])
async def test_a_hint_or_an_undo_spends_the_try(profile, home, take_help):
    daily = await played(profile, moves=1)
    while daily.match.turn != 0:
        play_on(daily, 1)
    take_help(words.DailySeat(daily))
    assert play_on(daily).worth is Worth.ASSISTED
    shutil.rmtree(home / "matches")
    assert (await played(profile)).worth is Worth.ANOTHER_TRY
    assert noted(profile).points is None


@pytest.mark.parametrize("days", [-1, 1])
async def test_another_day_is_practice(profile, home, days):
    assert (await played(profile, day=DAY + timedelta(days))).worth is Worth.ANOTHER_DAY
    assert not (home / "daily").exists()


async def test_a_deal_that_was_practised_ahead_cannot_count(profile, monkeypatch):
    await played(profile, day=DAY + timedelta(1))
    on_day(monkeypatch, DAY + timedelta(1))
    assert (await played(profile)).worth is Worth.ANOTHER_TRY


@pytest.mark.parametrize("lost", [None, "matches"])
async def test_an_unfinished_try_goes_on_even_if_it_was_deleted(profile, home, lost):
    before = (await played(profile, moves=7)).match.to_record()
    if lost:
        shutil.rmtree(home / lost)
    again = await played(profile, moves=0)
    assert records(home) == [before]
    assert play_on(again).worth is Worth.COUNTS


@pytest.mark.parametrize("lost", ["matches", "daily"])
async def test_deleting_buys_no_new_first_try(profile, home, lost):
    await played(profile)
    shutil.rmtree(home / lost)
    assert (await played(profile)).worth is Worth.ANOTHER_TRY


async def test_a_second_window_may_follow_but_not_try_another_way(profile):
    one, other = await played(profile, moves=0), await played(profile, moves=0)
    play_on(one, 6), play_on(other, 3)
    assert noted(profile).is_open
    assert noted(profile).moves == one.match.to_record()["moves"]
    match = other.match
    taken = one.match.steps[len(match.steps)].move
    while match.turn != 0:
        play_on(other, 1)
        taken = one.match.steps[len(match.steps)].move
    other.table.play(0, [next(m for m in match.legal_moves() if m != taken)], match.steps[-1])
    assert play_on(one).worth is play_on(other).worth is Worth.ANOTHER_TRY


async def test_midnight_spares_only_a_table_that_stays_open(profile, monkeypatch):
    open_table = await played(profile, "501", moves=3)
    await played(profile, "500", moves=3)
    on_day(monkeypatch, DAY + timedelta(1))
    assert play_on(open_table).worth is Worth.COUNTS
    assert (await played(profile, "500", DAY)).worth is Worth.ANOTHER_DAY


async def test_a_streak_grows_by_the_day_and_ends_with_a_gap(profile, monkeypatch):
    seen = []
    for days in (0, 1, 2, 4):
        on_day(monkeypatch, day := DAY + timedelta(days))
        seen.append((streak(profile, "501", day), (await played(profile)).streak))
    assert seen == [(0, 1), (1, 2), (2, 3), (0, 1)]
    assert streak(profile, "500", day) == 0


async def test_it_is_kept_out_of_continue_and_the_statistics(profile):
    over, unfinished = await played(profile), await played(profile, "500", moves=5)
    assert await Shelf(profile.matches).latest_unfinished() == (None, [])
    summaries = [summarise(over.match), summarise(unfinished.match)]
    assert tallies(summaries, "501") == tallies([], "501")


async def test_a_full_disk_loses_no_try_and_buys_none(profile, home, disk):
    disk.full = ""
    first = await played(profile)
    assert (await played(profile, moves=0)).worth is Worth.ANOTHER_TRY
    disk.full = None
    assert profile.keeper.finish() == []
    assert [path.name for path in (home / "daily").iterdir()] == [f"501-{DAY}.json"]
    assert noted(profile).points == first.points


@pytest.mark.parametrize("damaged", ["", "[]", '{"format": 2}'])
async def test_a_note_that_cannot_be_read_is_left_alone(profile, home, damaged):
    (home / "daily").mkdir(parents=True)
    (path := home / "daily" / f"501-{DAY}.json").write_text(damaged)
    assert (await played(profile)).worth is Worth.ANOTHER_TRY
    assert path.read_text() == damaged


async def test_the_sample_notes_open_whole(profile, home):
    shutil.copytree(SAMPLES / "daily", home / "daily")
    over = await Try.at(profile, "501", Thinker(), or_result=True)
    assert (over.worth, over.points, over.streak) == (Worth.COUNTS, 36, 1)
    under_way = await Try.at(profile, "500", Thinker())
    assert (under_way.worth, len(under_way.match.steps)) == (Worth.COUNTS, 10)
