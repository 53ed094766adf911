"""The table, by real key presses."""

import pytest

from cardgames import Match, bot
from cardgames.storage.match_file import MatchFile
from tests.support import positions
from tests.support.app import (
    app_in,
    at_winner,
    play_by_keys,
    press,
    settle,
    text,
)
from tests.support.files import records, saved_moves


@pytest.mark.parametrize("game", ["a", "b"], ids=["501", "500"])
async def test_a_whole_match_from_the_menu_to_the_winner_and_a_rematch(home, game):
    app = app_in(home)
    async with app.run_test() as pilot:
        await press(pilot, game, "enter")
        await play_by_keys(pilot, at_winner)
        (record,) = records(home)
        match = Match.from_record(record)
        assert max(match.scores) >= int(record["game"])
        assert f"{match.players[match.winner].name} win" in text(app)
        await press(pilot, "enter")
        assert [len(one["moves"]) < 20 for one in records(home)].count(True) == 1


@pytest.mark.parametrize(
    ("start", "keys", "explanation"),
    [
        (positions.mid_501, ["b"], "You hold swords, so you must play swords."),
        (positions.mid_501, ["z"], "You hold no card Z."),
        (positions.mid_501, ["1"], "You hold no King and Knight"),
        (positions.mid_501, ["2"], "you need the 7 of trumps"),
        (positions.mid_501, ["enter"], "Press a card's letter"),
        (positions.mid_500, ["a", "enter"], "First draw, or take the pile."),
        (positions.with_a_swap, ["3"], "You have already drawn"),
        (positions.with_a_swap, ["a", "b", "space"], "pick exactly one card"),
        (positions.with_a_swap, ["c", "e", "enter"], "cannot add both"),
        (positions.with_a_swap, ["9"], "Letters pick cards"),
    ],
)
async def test_a_wrong_key_changes_nothing_and_explains_itself(home, start, keys, explanation):
    match = start()
    before = match.to_record()["moves"]
    async with (app := app_in(home, match)).run_test() as pilot:
        await press(pilot, *keys)
        assert explanation in text(app)
    assert saved_moves(home) == before


@pytest.mark.parametrize(
    ("start", "keys", "moves"),
    [
        (positions.with_marriages, ["2", "1"], ["change", "marriage D", "marriage S"]),
        (positions.with_marriages, ["right", "right", "enter"], ["play 3D"]),
        (positions.with_marriages, ["c", "escape"], []),
        (positions.with_marriages, ["c", "enter"], ["play 10D"]),
        (positions.with_marriages, ["c", "1"], ["marriage D"]),
        (positions.with_a_swap, ["d", "c", "enter"], ["add 1 7H", "add 1 8H"]),
        (positions.with_a_swap, ["c", "enter", "1"], ["swap 2 7H"]),
        (positions.with_a_swap, ["c", "enter", "down", "down", "enter"], ["add 2 7H"]),
        (positions.with_a_swap, ["c", "enter", "backspace"], []),
        (positions.with_a_swap, ["right", "right", "up", "space"], ["discard QS"]),
        (positions.with_a_swap, ["4", "b", "space"], ["discard QS"]),
        (positions.with_a_swap, ["a", "b", "a", "space"], ["discard QS"]),
    ],
)
async def test_keys_make_their_moves(home, start, keys, moves):
    match = start(people=("Ann", "Bo"))
    already = len(match.steps)
    async with app_in(home, match).run_test() as pilot:
        await press(pilot, "enter", *keys)
    assert saved_moves(home)[already:] == moves


async def test_a_selection_stays_when_the_page_turns(home):
    async with app_in(home, positions.huge_pile()).run_test() as pilot:
        await press(pilot, "3", "enter", ".", "s", "t", ",", "a", "enter", "1")
    assert saved_moves(home)[-1] == "meld 6S *=6 *=6"


async def test_a_card_to_confirm_is_named_and_enter_plays_it(home):
    async with (app := app_in(home, positions.with_marriages(), confirm="on")).run_test() as pilot:
        await press(pilot, "a")
        assert "Enter: play the Ace of coins" in text(app)
        assert len(saved_moves(home)) == 1
        await press(pilot, "enter")
    assert saved_moves(home)[1] == "play AD"


async def test_a_match_open_in_two_windows_says_so_and_keeps_both(home):
    async with (app := app_in(home, positions.with_marriages())).run_test() as pilot:
        await settle(pilot)
        (path,) = home.glob("matches/*.json")
        other_window = MatchFile(path)
        (theirs := other_window.load()).play("change")
        other_window.save(theirs)
        await press(pilot, "a")
        assert "open in another window" in text(app)
    assert sorted(record["moves"][1] for record in records(home)) == ["change", "play AD"]


async def test_undo_brings_back_the_same_hand(home):
    async with (app := app_in(home, positions.with_marriages())).run_test() as pilot:
        await settle(pilot)
        hand = text(app).splitlines()[-9:]
        await press(pilot, "a", "<")
        assert text(app).splitlines()[-9:] == hand
        assert "hint or undo used" in text(app)
    assert (len(saved_moves(home)), records(home)[0]["assisted"]) == (1, True)


@pytest.mark.parametrize("start", [positions.mid_501, positions.with_a_swap])
async def test_a_hint_marks_a_move_that_its_key_then_plays(home, start):
    match = start()
    already = len(match.steps)
    expert_move = bot(match.game.name, "expert", seed=match.seed)(match.view(0))
    async with (app := app_in(home, match)).run_test() as pilot:
        await press(pilot, "!")
        key = text(app).split("(press ")[1].split(")")[0].lower()
        assert records(home)[0]["assisted"] is True
        await press(pilot, key)
        assert match.steps[already].move == expert_move


async def test_a_finished_trick_rests_until_it_is_skipped(home, still):
    match = positions.mid_501()
    async with (app := app_in(home, match, speed="slow")).run_test() as pilot:
        await press(pilot, "f")
        assert "takes 13" in text(app)
        await press(pilot, "g")
        assert "takes 13" in text(app)
        await press(pilot, "enter")
        assert "Last trick: Gina +13" in text(app)


async def test_a_full_disk_is_said_once_and_then_marked_until_there_is_room(home):
    async with (app := app_in(home, positions.with_marriages())).run_test() as pilot:
        await settle(pilot)
        (matches := home / "matches").rename(home / "aside")
        matches.touch()
        await press(pilot, "2")
        assert "Not saved:" in text(app)
        await press(pilot, "1")
        assert "You declared the marriage" in text(app)
        assert "NOT SAVED" in text(app).splitlines()[0]
        matches.unlink()
        (home / "aside").rename(matches)
        app.viewer.profile.retry_queue.retry()
        await settle(pilot)
        assert "NOT SAVED" not in text(app)
    assert saved_moves(home)[1:3] == ["change", "marriage D"]
