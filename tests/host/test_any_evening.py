"""Whatever guests and the disk do, in whatever order."""

import asyncio
import json
import tempfile
from collections import Counter, defaultdict
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from cardgames.host.guest_seat import GuestSeat
from cardgames.host.limits import Refused
from cardgames.host.table_life import TableLife
from cardgames.table.setup import Setup
from tests.support.disk import Disk
from tests.support.lobby import guest, host_in, move

NAMES = ("Ann", "Bo", "Cy", "Di")
ANY = st.integers(0, 11)


def pick(things, number):
    things = list(things)
    return things[number % len(things)]


class Evening(RuleBasedStateMachine):
    """`told` has each match as its players last saw it, and who had a seat then."""

    def __init__(self):
        super().__init__()
        self.patch, self.scratch = pytest.MonkeyPatch(), tempfile.TemporaryDirectory()
        self.runner, self.disk = asyncio.Runner(), Disk(self.patch)
        self.patch.setattr("os.fsync", lambda _: None)
        self.host = host_in(Path(self.scratch.name))
        self.told, self.seats, self.hands_seen = {}, {}, defaultdict(set)

    def teardown(self):
        self.runner.close()
        self.patch.undo()
        self.scratch.cleanup()

    def do(self, action, *arguments, **options):
        async def in_the_loop():
            with suppress(Refused):
                if asyncio.iscoroutine(result := action(*arguments, **options)):
                    await result

        tables = list(self.host.lobby.tables.values())
        self.runner.run(in_the_loop())
        for hosted in tables:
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

    @initialize()
    def two_sit_down(self):
        for name in NAMES[:3]:
            self.arrive(name)
        self.open(0, "501")
        self.join(1, 0)
        self.deal(0)
        self.join(2, 0)

    @rule(name=st.sampled_from(NAMES))
    def arrive(self, name):
        self.do(self.host.arrive, guest(name), lambda: None)
        if hosted := self.host.lobby.table_of(guest(name)):
            self.do(self.host.lobby.join, self.visits[-1], hosted)

    @precondition(lambda self: self.visits)
    @rule(who=ANY, game=st.sampled_from(["501", "500"]))
    def open(self, who, game):
        setup = Setup(game, 3, rules={"target": 130 if game == "501" else 60})
        self.do(self.host.lobby.open, pick(self.visits, who), setup, private=False)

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
        self.do(self.host.lobby.give_up_seat, pick(self.visits, who).guest)

    @precondition(lambda self: self.visits)
    @rule(who=ANY, kind=st.sampled_from(["claim", "claim", "pause", "resume", "remove", "unclaim"]))
    def use_the_tables_menu(self, who, kind):
        lives = [TableLife(self.host.lobby, visit) for visit in self.visits]
        offered = [one for life in lives for one in life.menu() if one.key.startswith(kind)]
        if offered:
            self.do(pick(offered, who).do)

    @precondition(lambda self: any(one.clock.timed for one in self.in_play))
    @rule(which=ANY)
    def time_runs_out(self, which):
        self.do(pick((one for one in self.in_play if one.clock.timed), which).run_out_of_time)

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
        self.do(self.host.keeper.retry)

    @rule(is_killed=st.booleans())
    def restart(self, is_killed):
        """A kill can lose only what could not be written, so one comes only if that is nothing."""
        if not is_killed or self.disk.full in ("", "tables"):
            self.disk.full = None
            self.do(self.host.save_for_the_last_time)
        else:
            self.do(self.host.keeper.retry)
        self.host = host_in(Path(self.scratch.name))

    @invariant()
    def a_guest_has_one_seat_at_most(self):
        tables = self.host.lobby.tables.values()
        seated = [one for hosted in tables for one in (*hosted.guests, *hosted.claims.values())]
        assert set(Counter(one.id for one in seated).values()) <= {1}

    @invariant()
    def nobody_sees_two_hands_of_one_deal(self):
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
            is_due = is_a_persons and bool(here - hosted.clock.dozing - {turn})
            assert (hosted.clock.timed is not None) == is_due
            assert not (table.stood_in and here <= hosted.clock.dozing)

    @invariant()
    def someone_removed_stays_away(self):
        for hosted in self.host.lobby.tables.values():
            there = [*hosted.company, *hosted.claims.values()]
            assert not hosted.notes.removed & {one.id for one in there}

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
        assert {path: json.loads(path.read_text())["moves"] for path in paths} == expected

    @invariant()
    def is_saved_is_said_only_when_true(self):
        for path, (match, seats) in self.told.items():
            for one in filter(None, seats):
                if "is saved" in str(self.host.assurance(one)):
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
