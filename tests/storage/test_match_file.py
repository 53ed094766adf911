import errno
import json
import os

import pytest

from cardgames import BadRecord, Match
from cardgames.storage.match_file import MatchFile
from cardgames.storage.stored_file import MAX_FILE_BYTES
from tests.support.files import plant, records, unix_only


def saved(file, match):
    file.save(match)
    return file.warning and str(file.warning)


def after_a_move(match):
    match.play(match.legal_moves()[-1])
    return match


@pytest.mark.parametrize(
    "respell",
    [
        lambda text: b"\xef\xbb\xbf" + text.encode(),
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: text.encode("utf-16"),
        lambda text: text.upper().encode(),
        lambda text: f"\n\n {text.replace('play ', '  play   ')} \n".encode(),
    ],
    ids=["bom", "crlf", "utf-16", "upper-case", "spaces"],
)
def test_a_record_as_people_save_it_reads_like_a_clean_one(tmp_path, respell):
    record = after_a_move(Match("501", seed=1)).to_record()
    (tmp_path / "m.json").write_bytes(respell(json.dumps(record, indent=1)))
    file = MatchFile(tmp_path / "m.json")
    assert file.load().to_record()["moves"] == record["moves"]
    assert file.recorded_moves == 2


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b'{"format": 1, "game"', "not valid JSON"),
        (b"\x89PNG\r\n", "not UTF-8"),
        (b'{"name": "some package"}', '"format" is missing'),
        (b'{"format": 2}', "newer cardgames"),
        (b"[" * 100_000, "nested too deeply"),
        (b" " * (MAX_FILE_BYTES + 1), "limit of 4 MiB"),
    ],
    ids=["empty", "cut", "binary", "foreign", "newer", "deep", "oversized"],
)
def test_a_bad_file_gets_one_line_and_stays_untouched(tmp_path, data, cause):
    path = tmp_path / "bad.json"
    path.write_bytes(data)
    with pytest.raises(BadRecord, match=f"^bad.json: .*{cause}.*$"):
        MatchFile(path).load()
    assert path.read_bytes() == data


@unix_only
def test_a_pipe_is_refused_without_waiting_for_it(tmp_path):
    os.mkfifo(tmp_path / "pipe.json")
    with pytest.raises(BadRecord, match="not an ordinary file"):
        MatchFile(tmp_path / "pipe.json").load()


def test_two_copies_never_overwrite_each_other(home):
    path = plant(home, Match("501", seed=1))
    first, second = MatchFile(path), MatchFile(path)
    ours, theirs = first.load(), second.load()
    ours.play(ours.legal_moves()[-1])
    theirs.play(theirs.legal_moves()[-2])

    assert saved(first, ours) is None
    assert "another window" in saved(second, theirs)
    assert saved(first, after_a_move(ours)) is None
    assert saved(second, after_a_move(theirs)) is None
    assert records(home) == [theirs.to_record(), ours.to_record()]


@pytest.mark.parametrize("number", [errno.ENOSPC, errno.EROFS])
def test_a_failed_save_warns_keeps_the_old_file_and_recovers(home, monkeypatch, number):
    file = MatchFile(plant(home, Match("501", seed=1)))
    match, before = after_a_move(file.load()), records(home)

    def fail(_):
        raise OSError(number, os.strerror(number))

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", fail)
        assert os.strerror(number).lower() in saved(file, match)
    assert records(home) == before
    assert os.listdir(home / "matches") == ["match.json"]  # noqa: PTH208
    assert saved(file, match) is None
    assert records(home) == [match.to_record()]


@unix_only
def test_saving_through_a_link_keeps_the_link_and_the_permissions(home):
    real = plant(home, Match("501", seed=1))
    real.chmod(0o640)
    (link := home / "link.json").symlink_to(real)
    file = MatchFile(link)
    file.save(after_a_move(file.load()))
    assert link.is_symlink()
    assert real.stat().st_mode & 0o777 == 0o640
    assert len(records(home)[0]["moves"]) == 2


@unix_only
def test_a_new_file_is_for_its_owner_alone_whatever_the_umask(tmp_path):
    umask = os.umask(0)
    try:
        MatchFile(tmp_path / "m.json").save(Match("501", seed=1))
    finally:
        os.umask(umask)
    assert (tmp_path / "m.json").stat().st_mode & 0o777 == 0o600
