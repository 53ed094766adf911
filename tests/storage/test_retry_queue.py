import asyncio
import os

import filelock
import pytest

from cardgames import BadRecord, Match
from cardgames.engine.record import MAX_NESTING
from cardgames.play.match_loader import MatchLoader
from cardgames.play.table import Table
from cardgames.storage import files, retry_queue
from cardgames.storage.profile import Folders, Profile
from cardgames.storage.quota import Quota
from cardgames.storage.retry_queue import RetryQueue
from tests.support.app import new_match
from tests.support.files import records, unix_only
from tests.support.lobby import move


def playing(profile):
    match = new_match("501")
    return Table.saved_in(profile.matches.new_file(match), match)


@pytest.mark.parametrize("full_from_the_deal", [False, True])
async def test_a_match_is_held_continued_and_saved_when_there_is_room(
    home, disk, full_from_the_deal
):
    profile = Profile(Folders.under(home))
    disk.full = "" if full_from_the_deal else None
    table = playing(profile)
    disk.full = ""
    move(table)
    loader = MatchLoader(profile.matches)
    latest, _ = await loader.latest_unfinished()
    match, file = await loader.open(latest.path)
    move(again := Table.saved_in(file, match))
    assert len(match.steps) == 3
    assert "Not saved: no space left on device" in str(again.warning)
    assert "not saved" in str(profile.retry_queue.save_status(profile.matches.path))

    disk.full, saved = None, asyncio.Event()
    profile.retry_queue.watch(saved.set)
    trying = asyncio.create_task(profile.retry_queue.keep_trying())
    await saved.wait()
    trying.cancel()
    assert (records(home), again.warning) == ([match.to_record()], None)


async def test_two_windows_on_a_held_match_both_keep_their_moves(home, disk):
    profile, disk.full = Profile(Folders.under(home)), ""
    first = playing(profile)
    match, file = await MatchLoader(profile.matches).open(first.saver.path)
    move(second := Table.saved_in(file, match))
    move(first)
    move(second)
    disk.full = None
    profile.retry_queue.retry()
    assert sorted(len(record["moves"]) for record in records(home)) == [2, 3]


def test_a_held_match_that_is_deleted_stays_deleted(home, disk):
    profile, disk.full = Profile(Folders.under(home)), ""
    profile.matches.delete(playing(profile).saver.path)
    disk.full = None
    assert (profile.retry_queue.finish(), records(home)) == ([], [])


@unix_only
async def test_a_host_flushes_what_it_wrote_off_the_event_loop(home, monkeypatch):
    loop, flushed, synced = asyncio.get_running_loop(), asyncio.Future(), []

    def flush(paths):
        with pytest.raises(RuntimeError):
            asyncio.get_running_loop()
        files.flush_to_disk(paths)
        loop.call_soon_threadsafe(flushed.set_result, None)

    monkeypatch.setattr(retry_queue, "flush_to_disk", flush)
    monkeypatch.setattr(os, "fsync", lambda handle: synced.append(os.fstat(handle).st_ino))
    profile = Profile(Folders.under(home), Quota(RetryQueue(flushes_later=True)))
    path = playing(profile).saver.path
    assert synced == []
    trying = asyncio.create_task(profile.retry_queue.keep_trying())
    await flushed
    trying.cancel()
    assert synced == [path.stat().st_ino, path.parent.stat().st_ino]


def test_no_other_copy_can_write_between_the_check_and_the_save(home, monkeypatch):
    def write(quota, path, data):
        with pytest.raises(filelock.Timeout):
            filelock.FileLock(Folders.under(home).lock_file, blocking=False).acquire()
        written.append(path.suffix)

    written = []
    monkeypatch.setattr(Quota, "write", write)
    playing(profile := Profile(Folders.under(home)))
    profile.settings.update({"theme": "dark"})
    assert written == [".json", ".conf"]


@pytest.mark.parametrize("wrap", [lambda inner: [inner], lambda inner: {"a": inner}])
def test_what_is_too_deep_to_save_is_refused_on_loading(wrap):
    note, record = 0, new_match("501").to_record()
    for _ in range(MAX_NESTING):
        note = wrap(note)
    assert Match.from_record(record | {"mine": note}).notes == {"mine": note}
    with pytest.raises(BadRecord, match="key 'mine': it is nested more than 100 deep"):
        Match.from_record(record | {"mine": wrap(note)})
