"""Whatever guests and the disk do, in whatever order."""

import asyncio
import json
import tempfile
from collections import Counter, defaultdict
from contextlib import suppress
from itertools import count
from pathlib import Path
from unittest.mock import Mock

import pytest
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from cardgames.host.limits import Refused
from cardgames.host.results.standings import standings
from cardgames.host.tables import clocks
from cardgames.host.tables.chance import Chance
from cardgames.host.tables.clocks import Turn
from cardgames.host.tables.guest_seat import GuestSeat
from cardgames.host.tables.table_actions import TableActions
from cardgames.plain.streams import BlockingThinker
from cardgames.play.setup import Setup
from cardgames.words.games import GUIDES
from tests.support.disk import Disk
from tests.support.lobby import guest, host_in, move, open_table

NAMES = ("Ann", "Bo", "Cy", "Di")
ANY = st.integers(0, 11)
MENU = [
    "claim",
    "claim",
    "unclaim",
    "pause",
    "resume",
    "remove",
    "mute",
    "silence",
    "play for them",
]


def pick(things, number):
    things = list(things)
    return things[number % len(things)]


class Evening(RuleBasedStateMachine):
    """`told` has each match as its players last saw it, and who had a seat then.

    `losers` have given up a match for a loss, `quitters` have given one up at all, and a match is
    `contested` once two people have finished a deal of it. `given_up_on` has the turns that ran
    out, or were given to a bot. No timer rings by itself.
    """

    def __init__(self):
        super().__init__()
        self.patch, self.scratch = pytest.MonkeyPatch(), tempfile.TemporaryDirectory()
        self.runner, self.disk = asyncio.Runner(), Disk(self.patch)
        self.patch.setattr("os.fsync", lambda _: None)
        self.now, self.seeds = 0.0, count()
        for name in ("monotonic", "time"):
            self.patch.setattr(clocks, name, lambda: self.now)
        self.patch.setattr(clocks, "_later", lambda *_: Mock())
        self.host = self.new_host()
        self.told, self.seats, self.hands_seen = {}, {}, defaultdict(set)
        self.losers, self.quitters, self.given_up_on = (defaultdict(set) for _ in range(3))
        self.contested = set()

    def new_host(self):
        host = host_in(Path(self.scratch.name), Chance(next(self.seeds)))
        host.web_url = "http://cards.example/"
        self.runner.run(host.results.read(BlockingThinker()))
        return host

    def teardown(self):
        self.runner.close()
        self.patch.undo()
        self.scratch.cleanup()

    def do(self, action, *arguments, **options):
        async def in_the_loop():
            with suppress(Refused):
                if asyncio.iscoroutine(result := action(*arguments, **options)):
                    await result

        tables = [(one, len(one.guests)) for one in self.host.lobby.tables.values()]
        self.runner.run(in_the_loop())
        for hosted, people in tables:
            if people > 1 and hosted.table and hosted.table.match.view(0).deal > 1:
                self.contested.add(hosted.record.path.name)
            if hosted.record and not hosted.guests:
                self.told.pop(hosted.record.path, None)
            elif hosted.record:
                match = hosted.table.match if hosted.table else self.told[hosted.record.path][0]
                self.told[hosted.record.path] = (match, list(hosted.seats))

    @property
    def visits(self):
        return self.host.lobby.visits

    @property
    def in_play(self):
        return [one for one in self.host.lobby.tables.values() if one.table and one.visits]

    @initialize(clock=st.sampled_from([0, 120]), moves=st.sampled_from([0, 45]))
    def two_sit_down(self, clock, moves):
        for name in NAMES[:3]:
            self.arrive(name)
        self.open(0, "501", clock)
        self.join(1, 0)
        self.deal(0)
        self.join(2, 0)
        self.play(0, moves)

    @rule(name=st.sampled_from(NAMES))
    def arrive(self, name):
        self.do(self.host.arrive, guest(name), lambda: None)
        if hosted := self.host.lobby.table_of(guest(name)):
            self.do(self.host.lobby.join, self.visits[-1], hosted)

    @precondition(lambda self: self.visits)
    @rule(who=ANY, game=st.sampled_from(["501", "500"]), clock=st.sampled_from([0, 120]))
    def open(self, who, game, clock):
        setup = Setup(game, 3, rules={"target": 130 if game == "501" else 60})
        self.do(open_table, self.host, pick(self.visits, who), setup, private=False, clock=clock)

    @precondition(lambda self: any(one.at and one.at.is_over for one in self.visits))
    @rule(who=ANY)
    def rematch(self, who):
        visit = pick((one for one in self.visits if one.at and one.at.is_over), who)
        self.do(self.host.lobby.rematch, visit, visit.at)

    @precondition(lambda self: self.visits and self.host.lobby.tables)
    @rule(who=ANY, which=ANY)
    def join(self, who, which):
        hosted = pick(self.host.lobby.tables.values(), which)
        self.do(self.host.lobby.join, pick(self.visits, who), hosted)

    @precondition(lambda self: self.visits)
    @rule(who=ANY)
    def deal(self, who):
        self.do(self.host.lobby.deal, pick(self.visits, who))

    @precondition(lambda self: self.in_play)
    @rule(which=ANY, moves=st.sampled_from([1, 3, 60]))
    def play(self, which, moves):
        table = pick(self.in_play, which).table

        def make_moves():
            for _ in range(moves):
                if table.match.winner is None and not table.is_paused and not table.move_bot():
                    move(table)

        self.do(make_moves)

    @precondition(lambda self: self.visits)
    @rule(who=ANY)
    def drop(self, who):
        self.do(self.host.depart, pick(self.visits, who))

    @precondition(lambda self: self.visits)
    @rule(who=ANY)
    def give_up(self, who):
        quitter = pick(self.visits, who).guest
        hosted = self.host.lobby.table_of(quitter)
        if hosted and hosted.record and hosted.seat_of(quitter) is not None:
            name, (match, _) = hosted.record.path.name, self.told[hosted.record.path]
            was_left_alone = len(hosted.guests) == 1 and self.quitters[name]
            if match.view(0).deal > 1 and not was_left_alone:
                self.losers[name].add(quitter.id)
            self.quitters[name].add(quitter.id)
        self.do(self.host.lobby.give_up_seat, quitter)

    @precondition(lambda self: self.visits)
    @rule(who=ANY, kind=st.sampled_from(MENU))
    def use_the_tables_menu(self, who, kind):
        lives = [TableActions(self.host.lobby, visit) for visit in self.visits]
        offered = [
            (visit.at, one)
            for visit, actions in zip(self.visits, lives, strict=True)
            for one in actions.menu()
            if one.key.startswith(kind)
        ]
        if offered:
            hosted, action = pick(offered, who)
            if kind == "play for them":
                self.given_up_on[hosted.record.path].add(Turn.of(hosted.table.match))
            self.do(action.do)

    @rule(seconds=st.sampled_from([55, 600]))
    def time_passes(self, seconds):
        self.now += seconds
        for hosted in self.in_play:
            if (countdown := hosted.clock.countdown) and not countdown.seconds:
                self.run_out(hosted)
            self.do(hosted.announce)

    def run_out(self, hosted):
        self.given_up_on[hosted.record.path].add(hosted.clock.timed)
        self.do(hosted.run_out_of_time)

    @precondition(lambda self: any(one.clock.timed for one in self.in_play))
    @rule(which=ANY)
    def time_runs_out(self, which):
        self.run_out(pick((one for one in self.in_play if one.clock.timed), which))

    @precondition(lambda self: self.visits)
    @rule(who=ANY)
    def press_a_key(self, who):
        self.do(pick(self.visits, who).note_key)

    @rule(where=st.sampled_from(["", "tables", *(guest(name).id for name in NAMES[:2])]))
    def disk_fails(self, where):
        self.disk.full = where

    @rule()
    def disk_recovers(self):
        self.disk.full = None
        self.do(self.host.retry_queue.retry)

    @rule(is_killed=st.booleans())
    def restart(self, is_killed):
        """It changes nothing that a player can see once all are back, but for the talk.

        A kill can lose only what could not be written, so one comes only if that is nothing. It
        also gives back the time that a running clock has used, so one comes only with none running.
        """
        lobby = self.host.lobby
        places = [
            (one.guest, one.at and lobby.is_open(one.at) and one.at.code) for one in self.visits
        ]
        before = self.all_that_shows()
        is_timing = any(hosted.clock.timed for hosted in self.in_play)
        if not is_killed or is_timing or self.disk.full in ("", "tables"):
            self.disk.full = None
            for visit in list(self.visits):
                self.do(self.host.depart, visit)
            self.do(self.host.save_for_the_last_time)
        else:
            self.do(self.host.retry_queue.retry)
        self.host = self.new_host()
        for who, code in places:
            self.do(self.host.arrive, who, lambda: None)
            if code:
                self.do(self.host.lobby.join, self.visits[-1], self.host.lobby.find(code))
        assert self.all_that_shows() == before

    def all_that_shows(self):
        self.follow_in_the_loop()
        host, shown = self.host, []
        for visit in self.visits:
            actions, at, own = (
                TableActions(host.lobby, visit),
                visit.at,
                host.lobby.table_of(visit.guest),
            )
            results = host.results_for(visit)
            shown += [own and own.code, actions.call(), host.lobby.giving_up(visit.guest)]
            shown += [sorted(standings(results, one, visit.guest).rows) for one in GUIDES]
            if at and host.lobby.is_open(at):
                known = at.state.written() | {"copies_owed": None}
                known["clock"]["spent"] = at.clock.seconds_used
                shown += [known, host.invitation(visit)]
                shown += [actions.status(), sorted(str(one.label) for one in actions.menu())]
                if table := at.table:
                    shown += [table.match.to_record()["moves"], table.match.players, table.away]
                    shown += [table.stood_in, table.is_paused, at.clock.countdown]
        return shown

    @invariant()
    def a_guest_has_one_seat_at_most(self):
        tables = self.host.lobby.tables.values()
        seated = [
            one for hosted in tables for one in (*hosted.guests, *hosted.state.claims.values())
        ]
        assert set(Counter(one.id for one in seated).values()) <= {1}

    @invariant()
    def nobody_sees_two_hands_of_one_deal(self):
        self.follow_in_the_loop()

    def follow_in_the_loop(self):
        self.do(self.follow_the_tables)

    def follow_the_tables(self):
        for visit in self.visits:
            if (hosted := visit.at) and (table := hosted.table):
                seat = self.seats.setdefault((visit, table), GuestSeat(hosted, visit.guest))
                for view in (seat.view, *(frame.view for frame in iter(seat.next_frame, None))):
                    seen = self.hands_seen[visit.guest.id, hosted.record.path, view.deal]
                    seen |= {view.seat} - {None}
                    assert len(seen) <= 1

    @invariant()
    def the_clock_runs_exactly_while_one_person_keeps_another_waiting(self):
        for hosted in self.in_play:
            turn, table = hosted.table.match.turn, hosted.table
            here = {seat for seat, one in enumerate(hosted.seats) if hosted.is_here(one)}
            is_a_persons = not table.level_of(turn) and not table.is_paused
            is_due = is_a_persons and bool(
                hosted.clock.seconds and here - hosted.clock.bot_held - {turn}
            )
            assert (hosted.clock.timed is not None) == is_due
            assert not (table.stood_in and here <= hosted.clock.bot_held)

    @invariant()
    def a_bot_plays_for_a_person_only_in_a_turn_that_was_given_to_it_or_after_two(self):
        for hosted in self.in_play:
            given = self.given_up_on[hosted.record.path]
            for seat in hosted.table.stood_in:
                is_given_now = Turn.of(hosted.table.match) in given
                has_missed_two = hosted.clock.seconds and sum(one.seat == seat for one in given) > 1
                assert has_missed_two or (is_given_now and seat == hosted.table.match.turn)

    @invariant()
    def each_has_one_result_and_a_loss_by_giving_up_is_never_erased(self):
        known = self.host.results.known
        for name in {*known, *(name for name, losers in self.losers.items() if losers)}:
            wins = {part.guest: part.won for part in known[name].parts}
            assert len(wins) == len(known[name].parts)
            assert all(wins[loser] is False for loser in self.losers[name])
            assert not any(wins.get(quitter) for quitter in self.quitters[name])

    @invariant()
    def a_contested_match_is_never_discarded(self):
        if self.disk.full is None:
            kept = Path(self.scratch.name).glob("[tf]*/*.json")
            assert self.contested <= {path.name for path in kept}

    @invariant()
    def someone_removed_stays_away(self):
        for hosted in self.host.lobby.tables.values():
            there = [*hosted.company, *hosted.state.claims.values()]
            assert not hosted.state.removed & {one.id for one in there}

    @invariant()
    def no_move_is_lost_and_a_finished_match_reaches_every_player_once(self):
        if self.disk.full is not None:
            return
        expected = {}
        for path, (match, seats) in self.told.items():
            folders = [self.host.guests.matches_of(one.id) for one in seats if one]
            for folder in (
                [path.parent] if match.winner is None else [self.host.results.folder, *folders]
            ):
                expected[folder / path.name] = match.to_record()["moves"]
        home = Path(self.scratch.name)
        paths = [*home.glob("tables/*"), *home.glob("finished/*"), *home.glob("guests/*/matches/*")]
        found = {path: json.loads(path.read_text()) for path in paths}
        assert {path: found.pop(path)["moves"] for path in expected} == expected
        # What is left belongs to people who left a match before its end.
        for record in found.values():
            assert record["table"].get("left") or not record["result"]["is_won"]

    @invariant()
    def is_saved_is_said_only_when_true(self):
        for path, (match, seats) in self.told.items():
            for visit in self.visits:
                if (one := visit.guest) in seats and "is saved" in str(
                    self.host.save_status(visit)
                ):
                    own = self.host.guests.matches_of(one.id) / path.name
                    kept = json.loads((path if match.winner is None else own).read_text())
                    assert kept["moves"] == match.to_record()["moves"]


TestEvening = Evening.TestCase
TestEvening.settings = settings(
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=80,
    stateful_step_count=40,
    suppress_health_check=list(HealthCheck),
)
