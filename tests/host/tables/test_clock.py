import asyncio

import pytest

from cardgames import IllegalMove
from cardgames.coach.review import Reviewer
from cardgames.host.errors import Refused
from cardgames.host.tables.guest_seat import GuestSeat
from cardgames.host.tables.table_actions import TableActions
from cardgames.words.sentences import narrate
from tests.support.lobby import finish_the_deal, host_in, move, started, visitor


async def two_at_a_table(tmp_path, game="501", **limits):
    host = host_in(tmp_path, **limits)
    ann, bo = visitor(host, "Ann"), visitor(host, "Bo")
    hosted = await started(host, ann, bo, game=game)
    until_turn_of(hosted.table, 0)
    return host, hosted, ann, bo


def until_turn_of(table, seat):
    while table.match.turn != seat:
        if not table.move_bot():
            move(table)


async def test_the_clock_shows_then_runs_out_and_a_bot_plays_that_turn(tmp_path):
    host, hosted, ann, bo = await two_at_a_table(tmp_path, turn_clock=1)
    statuses = [str(TableActions(host.lobby, visit).status()) for visit in (ann, bo)]
    assert statuses == ["Your time: 1 s", "Time for Ann: 1 s"]
    hosted.table.watch((changed := asyncio.Event()).set)
    await changed.wait()
    assert hosted.table.stood_in == {0}


@pytest.mark.parametrize("game", ["501", "500"])
async def test_after_two_in_a_row_the_bot_stays_until_a_key(tmp_path, game):
    host, hosted, ann, _ = await two_at_a_table(tmp_path, game)
    table = hosted.table
    assert hosted.clock.countdown is None
    for stays in (set(), {0}):
        until_turn_of(table, 0)
        hosted.run_out_of_time()
        while hosted.clock.missed:
            assert table.move_bot()
        assert table.stood_in == stays
    assert "until you tap or press a key" in str(TableActions(host.lobby, ann).status())
    assert (ann.note_key(), table.stood_in, ann.note_key()) == (True, set(), False)


async def test_a_turn_of_ones_own_between_two_misses_starts_the_count_afresh(tmp_path):
    _, hosted, *_ = await two_at_a_table(tmp_path, "500")
    for misses in (True, False, True):
        if misses:
            hosted.run_out_of_time()
        until_turn_of(hosted.table, 1)
        until_turn_of(hosted.table, 0)
    assert hosted.table.stood_in == set()


async def test_the_clock_is_for_the_whole_turn_and_only_while_someone_waits(tmp_path):
    host, hosted, _, bo = await two_at_a_table(tmp_path, "500")
    timed = hosted.clock.timed
    hosted.table.play(0, ["draw"], hosted.table.match.steps[-1])
    assert hosted.clock.timed is timed is not None
    await host.lobby.join(visitor(host, "Di"), hosted)
    host.depart(bo)
    assert hosted.clock.timed is None


async def test_a_table_with_no_clock_waits(tmp_path):
    _, hosted, *_ = await two_at_a_table(tmp_path, turn_clock=0)
    assert hosted.clock.timed is None


async def test_a_pause_stops_people_bots_and_the_clock_until_any_player_ends_it(tmp_path):
    host, hosted, ann, bo = await two_at_a_table(tmp_path)
    anns, bos = (TableActions(host.lobby, visit) for visit in (ann, bo))
    await host.lobby.join(di := visitor(host, "Di"), hosted)
    assert "pause" not in [action.key for action in TableActions(host.lobby, di).menu()]
    bos.act("pause")
    assert (str(anns.status()), hosted.clock.timed) == ("Paused by Bo.", None)
    assert GuestSeat(hosted, ann.person).to_move is None
    with pytest.raises(IllegalMove, match="paused"):
        move(hosted.table)
    anns.act("resume")
    assert hosted.clock.timed.seat == 0
    until_turn_of(hosted.table, 2)
    anns.act("pause")
    assert not hosted.table.move_bot()


async def test_a_review_skips_what_a_stand_in_played(tmp_path):
    _, hosted, ann, _ = await two_at_a_table(tmp_path, "500")
    hosted.run_out_of_time()
    first = len(hosted.table.match.steps) + 1
    until_turn_of(hosted.table, 1)
    stood_in = list(range(first, len(hosted.table.match.steps) + 1))
    until_turn_of(hosted.table, 0)
    move(hosted.table)
    assert hosted.record.load().notes["seating"] == {"stand-in": stood_in}
    decisions = Reviewer.at(GuestSeat(hosted, ann.person), None, None).decisions(1)
    assert [one.played for one in decisions] == [hosted.table.match.steps[-1].move]


async def test_nobody_is_waiting_while_they_are_still_at_the_score_sheet(tmp_path):
    _, hosted, *visits = await two_at_a_table(tmp_path)
    anns, bos = (GuestSeat(hosted, visit.person) for visit in visits)
    while hosted.table.match.steps[-1].state.deal == 1:
        move(hosted.table)
    until_turn_of(hosted.table, 0)
    for seat in (anns, bos):
        assert hosted.clock.timed is None
        list(iter(seat.next_frame, None))
    assert hosted.clock.timed.seat == 0


@pytest.mark.parametrize(
    ("name", "keys"), [("Bo", ("pause", "resume")), ("Di", ("claim 2", "unclaim"))]
)
async def test_the_tables_menu_cannot_flood_the_talk(tmp_path, monkeypatch, name, keys):
    monkeypatch.setattr("cardgames.host.tables.talk.monotonic", lambda: 0.0)
    host, hosted, *_ = await two_at_a_table(tmp_path)
    await host.lobby.join(visit := visitor(host, name), hosted)
    actions = TableActions(host.lobby, visit)
    for key in keys * 5:
        actions.act(key)
    with pytest.raises(Refused, match="Wait a few seconds"):
        actions.act(keys[0])


@pytest.fixture
def wait(monkeypatch):
    """Moves the table's clocks on by so many seconds. No timer rings."""
    now = [1000.0]
    for name in ("monotonic", "time"):
        monkeypatch.setattr(f"cardgames.host.tables.clocks.{name}", lambda: now[0])
    return lambda seconds: now.__setitem__(0, now[0] + seconds)


def offers(host, visit):
    return [
        str(one.label)
        for one in TableActions(host.lobby, visit).menu()
        if "computer" in str(one.label)
    ]


@pytest.mark.parametrize(("grace", "seconds"), [(None, 120), (30, 30), (300, 300)])
async def test_someone_away_has_their_whole_time_from_the_start_of_their_turn(
    tmp_path, wait, grace, seconds
):
    host, hosted, _, bo = await two_at_a_table(tmp_path, grace=grace)
    host.depart(bo)
    wait(100)
    until_turn_of(hosted.table, 1)
    wait(seconds - 5)
    assert (hosted.clock.countdown, hosted.table.stood_in) == ((1, 5), set())


@pytest.mark.parametrize("what", ["pause", "reload", "restart"])
async def test_the_time_left_is_kept(tmp_path, wait, what):
    host, hosted, _, bo = await two_at_a_table(tmp_path)
    wait(115)
    if what == "pause":
        TableActions(host.lobby, bo).act("pause")
    else:
        host.depart(bo)
    wait(500)
    if what == "pause":
        TableActions(host.lobby, bo).act("resume")
    else:
        host = host_in(tmp_path) if what == "restart" else host
        await host.lobby.join(visitor(host, "Bo"), hosted := host.lobby.find(hosted.code))
    assert hosted.clock.countdown == (0, 5)


async def test_a_phone_that_reconnects_by_itself_does_not_take_the_seat_back(tmp_path):
    host, hosted, ann, _ = await two_at_a_table(tmp_path)
    hosted.state.clock.misses[0] = 1
    hosted.run_out_of_time()
    host.depart(ann)
    await host.lobby.join(ann := visitor(host, "Ann"), hosted)
    assert (hosted.table.stood_in, ann.note_key(), hosted.table.stood_in) == ({0}, True, set())


async def test_with_no_clock_a_bot_plays_only_when_a_waiting_player_lets_it(tmp_path, wait):
    host, hosted, ann, bo = await two_at_a_table(tmp_path, "500", turn_clock=0, grace=0)
    await host.lobby.join(di := visitor(host, "Di"), hosted)
    host.depart(ann)
    for seconds, offered in ((599, []), (1, ["Let the computer play for Ann"])):
        wait(seconds)
        hosted.announce()
        assert (offers(host, bo), offers(host, di), hosted.table.move_bot()) == (offered, [], False)
    TableActions(host.lobby, bo).act("play for them")
    told = "Bo let the computer play this turn for Ann."
    assert str(TableActions(host.lobby, di).lines()[-1].term) == told
    while hosted.table.match.turn == 0:
        assert hosted.table.move_bot()
    until_turn_of(hosted.table, 0)
    assert (hosted.table.move_bot(), len(offers(host, bo))) == (False, 1)
    await host.lobby.join(visitor(host, "Ann"), hosted)
    assert offers(host, bo) == []


async def test_a_bots_move_for_a_person_is_told_as_one(tmp_path):
    _, hosted, *visits = await two_at_a_table(tmp_path, "500")
    anns, bos = (GuestSeat(hosted, visit.person) for visit in visits)
    hosted.run_out_of_time()
    with pytest.raises(IllegalMove, match="computer is playing"):
        anns.play(["draw"])
    until_turn_of(hosted.table, 1)
    for seat, subject in ((anns, "The computer (for you) "), (bos, "The computer (for Ann) ")):
        frames = list(iter(seat.next_frame, None))
        told = [line for one in frames for line in narrate(seat.guide, one.events, one.names)]
        assert len(told) >= 2
        assert {str(line)[: len(subject)] for line in (*told, *seat.lately()[-2:])} == {subject}


async def test_a_slower_second_window_does_not_stop_the_clock(tmp_path):
    host, hosted, _, bo = await two_at_a_table(tmp_path, turn_clock=10)
    finish_the_deal(hosted.table)
    until_turn_of(hosted.table, 0)
    for deal in (2, 1):
        hosted.note_reached(bo.person, deal, step=1)
    assert "Time for Ann" in str(TableActions(host.lobby, bo).status())
