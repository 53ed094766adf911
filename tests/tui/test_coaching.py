"""Hints, "why not?", reviews and a replay's comments, by real key presses."""

import re

import pytest

from cardgames.bots.advice import Hint, RatedMove
from cardgames.coach import hints
from cardgames.language import codes
from cardgames.tui.screens.review import DecisionScreen
from tests.support import positions
from tests.support.app import app_in, press, text
from tests.support.legibility import watching
from tests.tui.test_every_screen import assert_legible


def flowing(app):
    return " ".join(text(app).split())


@pytest.mark.parametrize(
    ("start", "keys"), [(positions.mid_501, "right"), (positions.about_to_be_caught, "a")]
)
async def test_only_a_card_that_the_player_chose_turns_a_hint_into_why_not(home, start, keys):
    async with (app := app_in(home, start())).run_test() as pilot:
        for _ in range(2):
            await press(pilot, "!")
            assert "Hint: " in text(app)
            assert "! hint" in text(app)
        await press(pilot, "escape", keys)
        assert "! why not?" in text(app)
        await press(pilot, "!")
        assert any(
            said in text(app) for said in ("Your idea: ", "That will do", "That is the best")
        )


@pytest.mark.parametrize("language", codes())
@pytest.mark.parametrize("start", [positions.mid_501, positions.crowded, positions.huge_pile])
async def test_the_longest_hint_is_whole_and_hides_no_card(home, monkeypatch, start, language):
    match, reason = start(), " ".join(["reason"] * 33)
    first, *_, last = match.legal_moves()
    options = (RatedMove(first, 0, reason), RatedMove(last, 7, ""))
    monkeypatch.setattr(hints, "_hint", lambda *_: Hint(options))
    with watching():
        async with (app := app_in(home, match, language=language)).run_test() as pilot:
            await press(pilot, "!")
            assert reason in flowing(app)
            assert re.search(r"\(\w+ 7 ", flowing(app))
            assert_legible(app)


async def test_a_review_tells_luck_from_skill_and_its_replay_has_the_same_comment(home):
    async with (app := app_in(home, positions.marriage_thrown_away())).run_test() as pilot:
        await press(pilot, "!")
        assert all(
            words in text(app)
            for words in ("Good luck gave", "cost about 20 points", "clear mistake")
        )
        await press(pilot, "1")
        assert isinstance(app.screen, DecisionScreen)
        worst = app.screen.comment
        assert str(worst.decision.reason) in flowing(app)
        await press(pilot, "escape", "escape", "1")
        for _ in range(13):
            if f"move {worst.decision.number - 1} of" not in text(app):
                await press(pilot, "!")
        assert str(worst.heading) in flowing(app)
        assert str(worst.decision.reason) in flowing(app)


async def test_a_replay_jumps_by_trick(home):
    async with (app := app_in(home, positions.mid_501())).run_test() as pilot:
        await press(pilot, "tab", "1", ".")
        assert "took the trick" in text(app)
        await press(pilot, ",")
        assert "move 0 of" in text(app)
