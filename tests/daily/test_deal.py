"""The cards of a day, and a record that ends after them."""

import hashlib
import json
from datetime import date

import pytest

from cardgames import BadRecord, IllegalMove, Match
from cardgames.daily import deal
from cardgames.play.table import Table
from tests.support.app import new_match, played_until
from tests.support.command import cardgames
from tests.support.daily import DAY, finished, one_move_short
from tests.support.files import InMemory, plant, records, sample

GAMES = ("501", "500")


def cards_of(game, day):
    return deal.daily_record(game, day)["moves"][0]


@pytest.mark.parametrize(
    ("game", "day", "start"),
    [
        ("501", DAY, "deal 3D 5C 2C 4C 2D 4D 10B 6C 5B AD 3B 7S 5D / 8S 6D 4S AB 6B 2S 4B 8D"),
        ("501", date(2028, 2, 29), "deal 2S 10C 7C 7B AD 9S 9B 3D 3B 8B 8S AS 10S / 9D 2C AC 5S"),
        ("500", DAY, "deal * 3S 5C 10D QC JC / 7S QD 4D AH 6H 9D / 6S KC 9S JH QH 4H / AC 7C"),
        ("500", date(2028, 2, 29), "deal 3D KC 10C KH 6D 5S / JC 8H 2D 3C 6S AS / 9S JH QD 5C"),
    ],
)
def test_the_cards_of_a_day_never_change(game, day, start):
    assert cards_of(game, day).startswith(start)


@pytest.mark.parametrize(
    ("game", "suits", "ranks", "jokers", "sizes"),
    [
        ("501", "DCSB", "2 4 5 6 7 8 9 10 3 A", 0, [13, 13, 13, 1]),
        ("500", "SHDC", "A 2 3 4 5 6 7 8 9 10 J Q K", 3, [6, 6, 6, 7, 30]),
    ],
)
def test_the_method_is_the_one_in_the_manual(game, suits, ranks, jokers, sizes):
    pack = [rank + suit for suit in suits for rank in ranks.split()] + ["*"] * jokers
    for day in ("0001-01-01", "2026-12-31", "9999-12-31"):
        texts = (f"cardgames daily {game} {day} {number}" for number in range(len(pack)))
        digests = [hashlib.sha256(text.encode()).hexdigest() for text in texts]
        parts = [one.split() for one in cards_of(game, date.fromisoformat(day))[5:].split("/")]
        assert list(map(len, parts)) == sizes
        order = [card for _, card in sorted(zip(digests, pack, strict=True))]
        assert [card for part in parts for card in part] == order


@pytest.mark.parametrize("game", GAMES)
def test_no_second_deal_is_dealt_in_play_or_on_loading(game):
    record = finished(game).to_record()
    match = Match.from_record(record)
    assert (match.turn, match.winner, match.legal_moves()) == (None, None, [])
    assert match.to_record() == record
    assert sum(move.startswith("deal") for move in record["moves"]) == 1
    with pytest.raises(IllegalMove, match="over"):
        match.play(record["moves"][-1])
    with pytest.raises(BadRecord, match="over"):
        Match.from_record(record | {"moves": [*record["moves"], record["moves"][-1]]})


@pytest.mark.parametrize("value", [True, None, 20260101, "yes", "20260101", "2026-02-30", {}, []])
def test_another_kind_of_daily_value_is_only_a_note(value):
    match = Match.from_record(finished("501").to_record() | {"daily": value})
    assert (match.view(0).deal, match.to_record()["daily"]) == (2, value)


def test_a_dated_record_of_several_deals_loads_as_it_did():
    before = played_until(new_match("501"), lambda match: match.view(0).deal == 2)
    match = Match.from_record(before.to_record() | {"daily": "2026-01-01"})
    assert (match.day, match.view(0)) == (None, before.view(0))


def test_the_samples_end_after_their_deal():
    for name, scores in (("501", (36, 33, 71)), ("500", (55, 15, 180, 135))):
        match = sample(f"daily/record-{name}")
        assert (match.day, match.turn, match.scores) == (DAY, None, scores)


def test_the_experts_are_seeded_by_the_day_and_never_hurried():
    match = Match.from_record(deal.daily_record("500", DAY))
    assert [player.bot for player in match.players] == [None, "expert", "expert", "expert"]
    bot = Table(match, InMemory())._bot_turn().with_effort(0.02).bot
    assert (bot.seed, bot.effort) == (20260101, 1)


@pytest.mark.parametrize("typed", ["2026-02-30", "20260101", "2026-W01-1", "today", ""])
def test_a_wrong_date_is_a_wrong_call(home, typed):
    result = cardgames(home, "daily", "501", "--date", typed)
    assert (result.returncode, records(home)) == (2, [])
    assert "YYYY-MM-DD" in result.stderr


def test_the_command_ignores_the_settings_and_takes_up_what_was_left(home):
    home.mkdir()
    (home / "settings.conf").write_text("500.players = 2\n500.target = 50\n500.level = easy\n")
    left = cardgames(home, "daily", "500", "--date", DAY, typed="draw\n").stdout
    assert "it is not today's deal" in left
    assert f"To continue, run: cardgames daily 500 --date {DAY}" in left
    assert "no unfinished match" in cardgames(home, "resume").stderr
    (before,) = records(home)
    assert (before["daily"], len(before["players"]), before["rules"]["target"]) == (
        str(DAY),
        4,
        500,
    )
    cardgames(home, "daily", "500", "--date", DAY)
    assert records(home) == [before]


def test_a_daily_record_is_resumed_to_its_end_and_no_further(home):
    match = one_move_short("501")
    path, typed = plant(home, match), f"{match.legal_moves()[0]}\n"
    assert f"cardgames 501 {DAY}: me" in cardgames(home, "resume", path, typed=typed).stdout
    assert "daily deal is over" in cardgames(home, "resume", path).stderr
    outcome = json.loads(cardgames(home, "replay", path, "--json").stdout)
    assert (outcome["turn"], outcome["winner"]) == (None, None)
