"""What a match counts as, in the standings, in a player's statistics and on the screen."""

import shutil

import pytest

from cardgames import IllegalMove
from cardgames.host.errors import Refused
from cardgames.host.results.standings import standings
from cardgames.host.tables.table_actions import TableActions
from cardgames.storage.matches import read_all
from cardgames.storage.seating import note_stand_in
from cardgames.storage.statistics import statistics_by_level
from cardgames.words.games import guide_for
from tests.support import positions
from tests.support.files import SAMPLES
from tests.support.lobby import (
    Rigged,
    finish_the_deal,
    guest,
    host_in,
    move,
    play_out,
    started,
    visitor,
)


async def table_of(tmp_path, *names, target=400, **limits):
    """Ann is far ahead once the first deal is over, and wins if the target is low."""
    host = host_in(tmp_path, Rigged(positions.with_marriages), **limits)
    visits = [visitor(host, name) for name in names]
    hosted = await started(host, *visits, private=True, target=target)
    for declaration in ("change", "marriage D", "marriage S"):
        hosted.table.play(0, [declaration], hosted.table.match.steps[-1])
    return host, hosted, visits


def standings_in(host, reader="Ann"):
    return standings(host.results.known.values(), guide_for("501"), guest(reader), host.people)


async def counted(tmp_path, *names):
    """Each one's matches and wins after a restart, on which all the accounts must agree."""
    await (host := host_in(tmp_path)).read_results()
    found = {}
    for name in names:
        rows = {row.name: (row.played, row.won) for row in standings_in(host, name).rows}
        saved = read_all(host.folders.profile(guest(name)).matches.listing())
        own = statistics_by_level([one.summary for one in saved], "501").values()
        found[name] = rows.get(name, (0, 0))
        assert (sum(one.finished for one in own), sum(one.won for one in own)) == found[name]
    return found


async def test_giving_up_before_a_deal_is_scored_is_no_loss_and_leaves_nothing(tmp_path):
    host, _, visits = await table_of(tmp_path, "Ann", "Bo")
    for visit in visits:
        assert "not a loss" in str(host.lobby.giving_up(visit.person))
        await host.lobby.give_up_seat(visit.person)
    assert [path.name for path in tmp_path.rglob("*.json")] == ["people.json"]


async def test_a_loss_is_recorded_at_once_and_the_last_player_may_leave_with_none(tmp_path):
    host, hosted, (ann, bo) = await table_of(tmp_path, "Ann", "Bo")
    finish_the_deal(hosted.table)
    move(hosted.table)
    assert "counts as a loss" in str(host.lobby.giving_up(bo.person))
    await host.lobby.give_up_seat(bo.person)
    assert await counted(tmp_path, "Ann", "Bo") == {"Ann": (0, 0), "Bo": (1, 0)}
    assert [row.name for row in standings_in(host).rows] == ["Bo"]
    news = "Bo gave up, and lost. If you leave now, it does not count as a loss."
    assert str(TableActions(host.lobby, ann).status()) == news
    await host.lobby.give_up_seat(ann.person)
    assert await counted(tmp_path, "Ann", "Bo") == {"Ann": (0, 0), "Bo": (1, 0)}
    assert host.lobby.tables == {}


async def test_the_copy_of_whoever_left_has_no_card_in_play_and_cannot_be_played_on(tmp_path):
    host, hosted, (_, bo) = await table_of(tmp_path, "Ann", "Bo")
    finish_the_deal(hosted.table)
    *finished, in_play = hosted.table.match.to_record()["moves"]
    await host.lobby.give_up_seat(bo.person)
    (saved,) = bo.profile.matches.listing()
    copy = bo.profile.matches.file(saved.path).load()
    assert (copy.to_record()["moves"], copy.turn, copy.players[1].name) == (finished, None, "Bo")
    assert in_play not in saved.path.read_text()
    assert hosted.state.link.secret not in saved.path.read_text()
    with pytest.raises(IllegalMove):
        copy.play("play AD")


@pytest.mark.parametrize("opener_gives_up", [False, True])
async def test_removing_someone_does_not_erase_a_match(tmp_path, opener_gives_up):
    host, hosted, (ann, bo) = await table_of(tmp_path, "Ann", "Bo")
    finish_the_deal(hosted.table)
    host.lobby.remove(bo.person, hosted)
    if opener_gives_up:
        await host.lobby.give_up_seat(ann.person)
    else:
        play_out(hosted.table)
    won = not opener_gives_up and hosted.table.match.winner == 0
    assert await counted(tmp_path, "Ann", "Bo") == {"Ann": (1, won), "Bo": (0, 0)}
    assert [len(one.profile.matches.listing()) for one in (ann, bo)] == [1, 1]


async def test_a_removed_leaders_seat_wins_under_a_bots_name(tmp_path):
    host, hosted, (ann, bo) = await table_of(tmp_path, "Ann", "Bo", target=61)
    hosted.state.opener = bo.person.id
    host.lobby.remove(ann.person, hosted)
    play_out(hosted.table)
    match = hosted.table.match
    assert (match.winner, match.players[0]) == (0, ("Aldo", "normal"))
    assert list(map(str, host.tally_after(hosted, bo))) == ["Wins this evening: Bo 0, computer 1"]
    assert await counted(tmp_path, "Ann", "Bo") == {"Ann": (0, 0), "Bo": (1, 0)}


async def test_removing_someone_who_is_ahead_gives_no_win(tmp_path):
    host = host_in(tmp_path, Rigged(positions.with_marriages))
    ann, bo = visitor(host, "Ann"), visitor(host, "Bo")
    table = (hosted := await started(host, ann, bo, target=50)).table
    for played in ("play 2C", "play AC", "play 5C"):
        table.play(table.match.turn, [played], table.match.steps[-1])
    host.lobby.remove(bo.person, hosted)
    while table.match.turn != 0:
        move(table)
    table.play(0, ["change", "marriage D", "marriage S"], table.match.steps[-1])
    assert table.match.winner == 0
    (said,) = host.tally_after(hosted, ann)  # Nor has the computer a win.
    assert "Ann removed a player who was ahead" in str(said)
    assert await counted(tmp_path, "Ann", "Bo") == {"Ann": (0, 0), "Bo": (0, 0)}


@pytest.mark.parametrize(("clock", "wins"), [(120, 0), (0, 1)])
async def test_a_win_that_the_clock_gave_a_bot_is_nobodys_and_a_bots_loss_counts(
    tmp_path, clock, wins
):
    host, hosted, (ann, _) = await table_of(tmp_path, "Ann", "Bo", target=61, turn_clock=clock)
    match = hosted.table.match
    while match.winner is None:
        for number in range(2, len(match.steps) + 2):
            note_stand_in(match, number)
        move(hosted.table)
    assert match.winner == 0
    assert await counted(tmp_path, "Ann", "Bo") == {"Ann": (wins, wins), "Bo": (1, 0)}
    assert bool(standings_in(host).records) == bool(wins)
    assert ("does not count" in str(host.tally_after(hosted, ann)[0])) != wins


async def test_a_hint_does_not_erase_a_loss(tmp_path):
    host, hosted, (ann,) = await table_of(tmp_path, "Ann")
    finish_the_deal(hosted.table)
    hosted.table.mark_assisted()
    await host.lobby.give_up_seat(ann.person)
    assert await counted(tmp_path, "Ann") == {"Ann": (1, 0)}


async def test_giving_up_never_costs_more_than_the_question_said(tmp_path):
    host, hosted, (_, bo) = await table_of(tmp_path, "Ann", "Bo")
    asked = host.lobby.giving_up(bo.person)
    finish_the_deal(hosted.table)
    with pytest.raises(Refused, match="would now count as a loss"):
        await host.lobby.give_up_seat(bo.person, asked)
    assert (hosted.seat_of(bo.person), host.results.known) == (1, {})


@pytest.mark.parametrize("is_latecomer", [False, True])
async def test_only_the_loss_of_someone_who_began_with_you_lets_you_leave_with_none(
    tmp_path, is_latecomer
):
    host, hosted, (ann, bo) = await table_of(tmp_path, "Ann", "Bo")
    await host.lobby.give_up_seat(bo.person)
    if is_latecomer:
        await host.lobby.join(cy := visitor(host, "Cy"), hosted)
        host.lobby.claim(cy, 1)
    finish_the_deal(hosted.table)
    if is_latecomer:
        await host.lobby.give_up_seat(cy.person)
    await host.lobby.give_up_seat(ann.person)
    assert await counted(tmp_path, "Ann") == {"Ann": (1, 0)}


async def test_someone_whom_a_bot_played_for_meanwhile_still_hears_who_gave_up(tmp_path):
    host, hosted, (ann, bo) = await table_of(tmp_path, "Ann", "Bo")
    await host.lobby.give_up_seat(bo.person)
    move(hosted.table)
    note_stand_in(hosted.table.match, len(hosted.table.match.steps))
    assert "Bo gave up" in str(TableActions(host.lobby, ann).status())


@pytest.mark.parametrize(
    ("sample", "at_once", "played"), [("in-deal-1", 0, 0), ("in-deal-2", 1, 1), ("came-back", 0, 1)]
)
async def test_a_stored_table_that_someone_gave_up_goes_on(tmp_path, sample, at_once, played):
    (tmp_path / "tables").mkdir()
    shutil.copy(SAMPLES / "host" / "gave-up" / f"{sample}.json", tmp_path / "tables")
    assert await counted(tmp_path, "Bo") == {"Bo": (at_once, 0)}
    ann = visitor(host := host_in(tmp_path), "Ann")
    await host.lobby.join(ann, hosted := host.lobby.table_of(ann.person))
    play_out(hosted.table)
    found = await counted(tmp_path, "Ann", "Bo")
    assert (found["Ann"][0], found["Bo"][0]) == (1, played)
