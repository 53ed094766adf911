"""A pad on disk, at home and on a host."""

import json

import pytest

from cardgames.engine.errors import BadRecord
from cardgames.language import Problem
from cardgames.scorepad.record import to_record
from cardgames.scorepad.store import latest_pad, new_pad, open_pad
from tests.support.files import SAMPLES
from tests.support.lobby import host_in, visitor
from tests.support.pads import pad_with, pads_in, typed

SAMPLE = SAMPLES / "pads" / "500-unfinished.json"


@pytest.mark.parametrize(
    ("name", "totals", "winner"),
    [("500-unfinished", (-40, 30, 35), None), ("501-finished", (164, 95, 51), 1)],
)
def test_the_samples_open_whole(home, name, totals, winner):
    path = SAMPLES / "pads" / f"{name}.json"
    tally = open_pad(pads_in(home), path).tally
    assert (tally.totals, tally.winner) == (totals, winner)
    assert to_record(tally)["deals"] == json.loads(path.read_bytes())["deals"]


def test_a_file_from_an_editor_reads_like_a_clean_one(home, tmp_path):
    text = json.dumps(json.loads(SAMPLE.read_bytes()), indent=2).replace("\n", "\r\n")
    (path := tmp_path / "edited.json").write_text(text.upper().replace("\\U", "\\u"), "utf-8-sig")
    assert open_pad(pads_in(home), path).tally.deals == open_pad(pads_in(home), SAMPLE).tally.deals


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"format": 2}, "a newer cardgames"),
        ({"format": True}, 'key "format"'),
        ({"game": "502"}, 'key "game"'),
        ({"rules": {"target": 0}}, "target must be"),
        ({"players": [{"name": "Ann"}, {"name": "ANN"}]}, "two players are called"),
        ({"players": [{"name": "A\x1b"}, {"name": "B"}]}, "control character"),
        ({"players": 3}, "must be a list"),
        ({"note": "x"}, "no key 'note'"),
        ({"deals": [{"entries": [0] * 3}] * 1001}, "more than 1,000"),
        ({"deals": [[1]]}, "deal 1: it must be an object"),
        ({"deals": [{"entries": [1]}, {"entries": [1]}]}, "only the last deal"),
        ({"deals": [{"entries": [1, 2, 3, 4]}]}, "more than 3"),
        ({"deals": [{"entries": [1.5]}]}, "not 1.5"),
        ({"deals": [{"entries": [{"table": "1X"}]}]}, "'1X' is no card"),
        ({"deals": [{"entries": [{"hand": "* " * 99}]}]}, "more than 60"),
        ({"deals": [{"entries": [{"tricks": 5}]}]}, "no key 'tricks'"),
        ({"deals": [{"entries": [1, 2, 3], "first": 3}]}, 'key "first"'),
    ],
)
def test_a_bad_file_is_refused_with_its_name_and_the_cause(home, tmp_path, change, reason):
    (path := tmp_path / "bad.json").write_text(json.dumps(json.loads(SAMPLE.read_bytes()) | change))
    with pytest.raises(BadRecord, match=rf"^bad\.json: [^\n]*{reason}[^\n]*$"):
        open_pad(pads_in(home), path)


def test_the_latest_pad_of_a_game_comes_back_with_half_a_deal(home):
    pad = pad_with(home, "500", "3D 4D 5D / QS")
    pad_with(home, "501")
    assert latest_pad(pads_in(home), "500").tally == pad.tally


def test_a_full_disk_loses_nothing(home, disk):
    folder = pads_in(home)
    pad = new_pad(folder, "500", ["Ann", "Bo"], {})
    disk.full = ""
    assert "no space left" in str(typed(pad, 25).warning)
    assert typed(latest_pad(folder), 10).tally.totals == (25, 10)
    disk.full = None
    assert folder.quota.retry_queue.finish() == []
    assert latest_pad(pads_in(home)).tally.totals == (25, 10)
    assert len(folder.newest_first()) == 1


def test_a_guests_pads_share_the_quota_of_their_matches(tmp_path):
    host = host_in(tmp_path, max_disk=1)
    ann = visitor(host, "Ann")
    pads, matches = ann.profile.pads, ann.profile.matches
    matches.path.mkdir(parents=True)
    (old := matches.path / "old.json").write_text(" " * 700)
    pad = typed(new_pad(pads, "500", ["../Ann", "/Bo"], {}), *[0] * 30)
    assert "space here is full" in str(pad.warning)
    assert "not saved" in str(host.save_status(ann))
    assert matches.is_full
    assert [saved.path for saved in matches.listing()] == [old]
    with pytest.raises(Problem, match="no room"):
        new_pad(pads, "500", ["Ann", "Bo"], {})
    matches.delete(old)
    assert not host.folders.unsaved(ann.person)
    assert list(tmp_path.glob("guests/**/*.json")) == [pad.file.path]
    assert pad.file.path.parent == matches.path.with_name("pads")
