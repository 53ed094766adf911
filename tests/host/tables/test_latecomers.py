import pytest

from cardgames.coach.review import Reviewer
from cardgames.host.errors import Refused
from cardgames.host.tables.guest_seat import GuestSeat
from cardgames.host.tables.table_actions import TableActions
from cardgames.play.setup import Setup
from cardgames.storage.matches import read_all
from tests.support.lobby import finish_the_deal, host_in, open_table, play_out, started, visitor


async def claimed(tmp_path, name="Cy", game="501"):
    host = host_in(tmp_path)
    hosted = await started(host, visitor(host, "Ann"), game=game, target=300)
    await host.lobby.join(late := visitor(host, name), hosted)
    TableActions(host.lobby, late).act("claim 2")
    return host, hosted, late


@pytest.mark.parametrize("game", ["501", "500"])
async def test_a_latecomer_sees_no_hand_until_the_next_deal_and_keeps_the_score(tmp_path, game):
    _, hosted, cy = await claimed(tmp_path, game=game)
    seat, match = GuestSeat(hosted, cy.person), hosted.table.match
    finish_the_deal(hosted.table)
    frames = list(iter(seat.next_frame, None))
    assert {(frame.view.deal, frame.view.seat) for frame in frames} == {(1, None), (2, 2)}
    assert (seat.view, Reviewer.at(seat, None, None).decisions(1)) == (match.view(2), [])
    assert (match.players[2], hosted.table.level_of(2)) == (("Cy", None), None)
    *before, latest = hosted.record.load().notes["seating"]["held"]
    assert (before[2]["bot"], latest) == (
        "normal",
        {"seat": 2, "from": len(match.steps), "name": "Cy"},
    )


async def test_a_latecomers_seat_outlives_a_restart_and_the_match_counts_for_them(tmp_path):
    _, hosted, _ = await claimed(tmp_path, name="Gina")
    finish_the_deal(hosted.table)
    host = host_in(tmp_path)
    hosted = host.lobby.table_of((late := visitor(host, "Gina")).person)
    await host.lobby.join(late, hosted)
    play_out(hosted.table)
    (saved,) = read_all(late.profile.matches.listing())
    assert (saved.summary.seat, saved.summary.names[2]) == (2, "Gina 2")
    (result,) = host.results.known.values()
    assert [part.name for part in result.parts] == ["Ann", "Gina 2"]


async def test_a_promised_seat_is_nobody_elses(tmp_path):
    host, hosted, cy = await claimed(tmp_path)
    await host.lobby.join(di := visitor(host, "Di"), hosted)
    with pytest.raises(Refused):
        host.lobby.claim(di, 2)
    TableActions(host.lobby, cy).act("unclaim")
    host.lobby.claim(di, 2)


async def test_where_the_opener_said_no_a_latecomer_can_only_watch(tmp_path):
    host = host_in(tmp_path)
    ann, cy = visitor(host, "Ann"), visitor(host, "Cy")
    hosted = open_table(host, ann, Setup("501", 3), private=False, latecomers=False)
    host.lobby.deal(ann)
    await host.lobby.join(cy, hosted)
    assert [str(one.label) for one in TableActions(host.lobby, cy).menu()] == ["Mute Ann"]
    with pytest.raises(Refused):
        host.lobby.claim(cy, 1)


async def test_whoever_gave_up_sees_no_hand_and_gets_no_seat_again(tmp_path):
    host = host_in(tmp_path)
    hosted = await started(host, ann := visitor(host, "Ann"), visitor(host, "Bo"))
    seat = GuestSeat(hosted, ann.person)
    await host.lobby.give_up_seat(ann.person)
    with pytest.raises(Refused):
        host.lobby.claim(ann, 2)
    assert [str(one.label) for one in TableActions(host.lobby, ann).menu()] == ["Mute Bo"]
    finish_the_deal(hosted.table)
    assert {one.view.seat for one in iter(seat.next_frame, None)} == {None}
