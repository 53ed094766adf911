import asyncio
import textwrap

import pytest

from cardgames import IllegalMove, Match
from cardgames.bots.advice import Verdict
from cardgames.coach import hints
from cardgames.coach.review import Reviewer
from cardgames.engine.rummy500.events import Discarded
from cardgames.language import codes, language_named
from cardgames.plain.streams import BlockingThinker, run
from cardgames.play.replay import Replay
from cardgames.play.seat import Seat
from cardgames.play.setup import Setup
from cardgames.play.table import Table
from cardgames.play.thinking import Thinker
from cardgames.presenters.tips import next_tip, start_tips_afresh
from cardgames.storage.settings import Settings
from cardgames.words.games import GUIDES
from tests.support import positions
from tests.support.app import new_match, played_until
from tests.support.files import InMemory


def seated(match, saves=None):
    table = Table(match, InMemory() if saves is None else saves)
    return Seat(table, table.humans[:1])


def catch_up(seat):
    while seat.table.move_bot():
        pass
    while seat.next_frame():
        pass


def test_every_move_is_saved():
    saves = InMemory()
    seat = seated(positions.with_marriages(), saves)
    seat.play(["play AD"])
    catch_up(seat)
    assert [len(record["moves"]) for record in saves] == list(range(2, len(saves) + 2))
    assert saves[-1] == seat.table.match.to_record()


def test_a_move_made_for_a_stale_position_is_refused():
    seat = seated(positions.with_marriages())
    second_window = Seat(seat.table, [0])
    seat.play(["marriage D"])
    with pytest.raises(IllegalMove, match="moved on"):
        second_window.play(["play AD"])


@pytest.mark.parametrize("players", [[1], []], ids=["another seat", "onlooker"])
def test_only_the_seat_to_move_may_move(players):
    table = seated(positions.with_marriages(people=("Ann", "Bo"))).table
    with pytest.raises(IllegalMove, match="not your turn"):
        Seat(table, players).play(["play AD"])


def test_moves_that_go_together_are_played_all_or_none():
    seat = seated(positions.with_marriages())
    with pytest.raises(IllegalMove):
        seat.play(["marriage D", "marriage S"])
    assert (seat.table.match.scores, seat.to_move) == ((0, 0, 0), 0)


def test_undo_goes_back_a_whole_decision_and_marks_the_match():
    seat = seated(positions.with_marriages())
    views = []
    for moves in (["change"], ["marriage D", "marriage S"], ["play AD"]):
        views.append(seat.view)
        seat.play(moves)
        catch_up(seat)
    for view in reversed(views):
        seat.undo()
        assert seat.view == view
    assert seat.table.match.to_record()["assisted"] is True
    with pytest.raises(IllegalMove, match="nothing to take back"):
        seat.undo()


def test_an_onlooker_follows_an_undo():
    seat = seated(positions.with_marriages())
    onlooker = Seat(seat.table, [])
    seat.play(["play AD"])
    catch_up(onlooker)
    seat.undo()
    assert onlooker.next_frame().view.hand_sizes == (13, 13, 13)
    assert onlooker.view.hand == ()


def test_undo_and_hints_are_off_with_other_people():
    seat = seated(positions.with_marriages(people=("Ann", "Bo")))
    seat.play(["change"])
    catch_up(seat)
    for ask in (Seat.undo, hints.hint_job):
        with pytest.raises(IllegalMove, match="other people"):
            ask(seat)
    assert not seat.table.assisted


async def test_a_bots_move_is_dropped_if_the_position_changed_while_it_thought():
    seat = seated(positions.with_marriages())
    seat.table.watch(lambda: None)
    seat.play(["play AD"])
    seat.table.prompt_bot()
    await asyncio.sleep(0)  # One turn of the loop, for the bot to take its view.
    thinking = seat.table.thinking
    seat.undo()
    await asyncio.wait([thinking])
    assert len(seat.table.match.steps) == 1


async def test_thinking_stops_when_the_last_watcher_goes():
    table = seated(positions.with_marriages()).table
    table.watch(watcher := lambda: None)
    table.play(0, ["play AD"], table.match.steps[-1])
    table.prompt_bot()
    thinking = table.thinking
    table.unwatch(watcher)
    await asyncio.wait([thinking])
    assert (thinking.cancelled(), table.match.turn) == (True, 1)


@pytest.mark.parametrize("fault", [lambda *_, **__: 1 / 0, lambda *_, **__: "play AD"])
@pytest.mark.parametrize("broken", [["expert"], ["expert", "normal", "easy"]])
async def test_a_simpler_bot_moves_for_one_that_fails(monkeypatch, caplog, broken, fault):
    for level in broken:
        module = "expert.expert" if level == "expert" else level
        monkeypatch.setattr(f"cardgames.bots.briscola501.{module}.choose", fault)
    table = seated(positions.with_marriages(level="expert")).table
    table.play(0, ["play AD"], table.match.steps[-1])
    table.prompt_bot()
    await table.thinking
    assert table.move_bot()
    assert (len(table.match.steps), "the expert bot of 501 failed" in caplog.text) == (4, True)


async def test_a_coach_that_fails_is_only_a_refusal():
    with pytest.raises(IllegalMove, match="could not find an answer"):
        await hints.consult(Thinker(), lambda: 1 / 0)


def test_the_move_that_wins_the_match_ends_its_decision():
    match = positions.with_marriages(target=20)
    match.play("change")
    seated(match).play(["marriage D", "marriage S"])
    assert (match.winner, match.scores[0]) == (0, 20)


@pytest.mark.parametrize(
    ("start", "first", "decision"),
    [
        (positions.with_marriages, "change", ["marriage D", "marriage S"]),
        (positions.with_a_swap, "swap 2 7H", ["add 1 *=7H", "add 1 8H"]),
    ],
)
def test_a_decision_is_taken_back_whole_after_a_resume(start, first, decision):
    seat = seated(start())
    seat.play([first])
    catch_up(seat)
    before = seat.view
    seat.play(decision)
    resumed = seated(Match.from_record(seat.table.match.to_record()))
    resumed.undo()
    assert (resumed.view, "together" in resumed.table.match.notes) == (before, False)


def test_a_forced_card_is_no_decision_to_take_back(tmp_path):
    def is_last_trick(match):
        return match.turn == 0 and len(match.view(0).hand) == 1

    seat, settings = seated(played_until(new_match("501"), is_last_trick)), Settings(tmp_path / "s")
    assert seat.forced_move(settings) is None
    settings.override("forced", "play")
    assert seat.forced_move(settings) == seat.view.legal_moves()[0]
    seat.play_forced()
    seat.undo()
    assert len(seat.view.hand) == 2


def test_a_player_is_told_only_what_happened_since_their_own_last_turn():
    seat = seated(new_match("500", players=4, level="easy"))
    for _ in range(2):
        catch_up(seat)
        discarders = [event.seat for event in seat.recent() if isinstance(event, Discarded)]
        seat.play(["draw"])
        catch_up(seat)
        seat.play([seat.view.legal_moves()[-1]])
    seat.next_frame()
    assert discarders == [1, 2, 3]
    assert {event.seat for event in seat.recent()} == {0}


def test_a_replay_stops_short_of_the_deal_in_play():
    replay = Replay(positions.mid_501())
    assert {replay[place].view.deal for place in range(len(replay))} == {1, 2}
    assert [len(hand) for hand in replay[0].hands] == [13, 13, 13]
    assert not Replay(new_match("501"))


def test_a_review_finds_a_marriage_thrown_away():
    seat = seated(positions.with_marriages())
    seat.play(["play 10D"])
    played_until(seat.table.match, lambda match: match.view(0).deal == 2)
    catch_up(seat)
    reviewer = Reviewer(seat.table.match, 0, seat.table.seed, BlockingThinker())
    worst = run(reviewer.judge(1, lambda share: None)).costliest[0]
    assert (str(worst.played), str(worst.better)) == ("play 10D", "marriage D")
    assert worst.cost > 10


@pytest.mark.parametrize(("gain", "error", "counts"), [(9, 2, True), (9, 4, False), (1, 0, False)])
def test_a_difference_within_the_noise_is_no_mistake(gain, error, counts):
    assert Verdict(None, gain, error, "").is_proven is counts


@pytest.mark.parametrize("guide", GUIDES, ids=lambda guide: guide.game)
def test_each_tip_fits_two_lines_and_comes_once(guide, tmp_path):
    settings, told = Settings(tmp_path / "settings.conf"), []

    def tell(match):
        if match.turn is not None:
            told.append(next_tip(guide, match.view(match.turn), settings))
        return match.turn is None

    played_until(new_match(guide.game), tell)
    assert sorted(map(str, filter(None, told))) == sorted(str(tip.text) for tip in guide.words.tips)
    said = (reader(tip.text) for tip in guide.words.tips for reader in map(language_named, codes()))
    assert max(len(textwrap.wrap(words, 76)) for words in said) <= 2
    start_tips_afresh(settings)
    view = new_match(guide.game).view(0)
    settings.override("tips", "off")
    assert next_tip(guide, view, settings) is None


def test_no_two_players_share_a_name():
    setup = Setup("500", 5, "aino", ("Bo", "Bo"), humans=4)
    names = [player.name for player in setup.new_match().players]
    assert names == ["aino", "Bo", "Bo 2", "Player 4", "Eero"]
