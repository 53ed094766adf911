"""Whatever guests and the disk do, in whatever order."""

import asyncio
import json
import tempfile
from collections import defaultdict
from contextlib import suppress
from itertools import count
from pathlib import Path
from unittest.mock import Mock

import pytest
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from cardgames.host.access.entrance import Entrance, Step
from cardgames.host.errors import Refused
from cardgames.host.own_tools import OwnTools
from cardgames.host.owner_tools import OwnerTools
from cardgames.host.tables import clocks
from cardgames.host.tables.chance import Chance
from cardgames.host.tables.clocks import Turn
from cardgames.host.tables.guest_seat import GuestSeat
from cardgames.host.tables.rematches import rematch
from cardgames.host.tables.table_actions import TableActions
from cardgames.plain.streams import BlockingThinker
from cardgames.play.setup import Setup
from cardgames.words.games import GUIDES
from tests.support.disk import Disk
from tests.support.lobby import by_key, guest, host_in, move, open_table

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

    `holders` has whose each key is, and `matches_of` the matches that each person has had a copy
    of. Ann is the owner. These notes hold ids, so a merge rewrites them.
    """

    def __init__(self):
        super().__init__()
        self.patch, self.scratch = pytest.MonkeyPatch(), tempfile.TemporaryDirectory()
        self.runner, self.disk = asyncio.Runner(), Disk(self.patch)
        self.patch.setattr("os.fsync", lambda _: None)
        self.now, self.seeds = 0.0, count()
        for name in ("monotonic", "time"):
            self.patch.setattr(clocks, name, lambda: self.now)
        self.patch.setattr(clocks, "later", lambda *_: Mock())
        self.host = self.new_host()
        self.told, self.seats, self.hands_seen = {}, {}, defaultdict(set)
        self.losers, self.quitters, self.given_up_on = (defaultdict(set) for _ in range(3))
        self.contested, self.holders, self.matches_of = set(), {}, defaultdict(set)

    def new_host(self):
        host = host_in(Path(self.scratch.name), Chance(next(self.seeds)))
        host.web_url = "http://cards.example/"
        self.runner.run(host.results.read(BlockingThinker()))
        self.runner.run(host.lobby.wake_bots())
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

        tables = [(one, len(one.seated)) for one in self.host.lobby.tables.values()]
        self.runner.run(in_the_loop())
        for hosted, people in tables:
            if people > 1 and hosted.table and hosted.table.match.view(0).deal > 1:
                self.contested.add(hosted.record.path.name)
            if hosted.record and not hosted.seated:
                self.told.pop(hosted.record.path, None)
            elif hosted.record:
                match = hosted.table.match if hosted.table else self.told[hosted.record.path][0]
                self.told[hosted.record.path] = (match, list(hosted.state.seats))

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
        self.host.people.make_owner(self.visits[0].person)
        self.open(0, "501", clock)
        self.join(1, 0)
        self.deal(0)
        self.join(2, 0)
        self.play(0, moves)

    @rule(name=st.sampled_from(NAMES))
    def arrive(self, name):
        """A key that has been signed out or removed comes as someone new."""
        if (entrance := by_key(self.host, name)).step is Step.NAME_IN_USE:
            entrance.give_name(f"New {next(self.seeds)}")
        self.do(self.host.arrive, ticket := entrance.enter(), lambda: None)
        assert self.holders.setdefault(ticket.device.id, ticket.person.id) == ticket.person.id
        if hosted := self.host.lobby.table_of(ticket.person):
            self.do(self.host.lobby.join, self.visits[-1], hosted)

    @property
    def owners_tools(self):
        owners = (visit for visit in self.visits if self.host.is_owner(visit))
        return next((OwnerTools(self.host, visit) for visit in owners if not visit.farewell), None)

    def person(self, number):
        return pick(self.host.people, number)

    @precondition(lambda self: self.visits)
    @rule(who=ANY, whose=ANY)
    def link(self, who, whose):
        visit, person = pick(self.visits, who), self.person(whose)
        if not visit.farewell:
            (entrance := Entrance.from_inside(self.host, visit)).give_code(
                self.host.people.code_of(person)
            )
            entrance.agree_to_move()
            self.do(lambda: self.host.rejoin(visit, entrance.enter()))
            self.holders[visit.device.id] = person.id
            if hosted := self.host.lobby.table_of(person):
                self.do(self.host.lobby.join, visit, hosted)

    @precondition(lambda self: self.visits)
    @rule(who=ANY, which=ANY)
    def sign_out(self, who, which):
        visit = pick(self.visits, who)
        if not visit.farewell and len(devices := visit.person.devices) > 1:
            self.do(OwnTools(self.host, visit).sign_out, device := pick(devices, which))
            del self.holders[device.id]

    @precondition(lambda self: self.visits)
    @rule(who=ANY, name=st.sampled_from([*NAMES, "Gina", "bo"]))
    def rename(self, who, name):
        self.do(OwnTools(self.host, pick(self.visits, who)).rename, name)

    @precondition(lambda self: self.owners_tools)
    @rule(one=ANY, other=ANY)
    def merge(self, one, other):
        pair = self.person(one), self.person(other)
        self.do(self.owners_tools.merge, *pair)
        for gone in (person.id for person in pair if person not in self.host.people):
            self.follow_merge(gone, self.host.people[gone].id)

    def follow_merge(self, gone, kept):
        self.holders = {key: kept if one == gone else one for key, one in self.holders.items()}
        self.matches_of[kept] |= self.matches_of.pop(gone, set())
        for ids in (*self.losers.values(), *self.quitters.values()):
            if gone in ids:
                ids ^= {gone} | ({kept} - ids)
        for path, (match, seats) in list(self.told.items()):
            self.told[path] = (match, [kept if one == gone else one for one in seats])

    @precondition(lambda self: self.owners_tools)
    @rule(who=ANY)
    def remove(self, who):
        self.do(self.owners_tools.remove, person := self.person(who))
        if person.is_removed:
            self.holders = {key: one for key, one in self.holders.items() if one != person.id}

    @precondition(lambda self: self.visits)
    @rule(who=ANY, game=st.sampled_from(["501", "500"]), clock=st.sampled_from([0, 120]))
    def open(self, who, game, clock):
        setup = Setup(game, 3, rules={"target": 130 if game == "501" else 60})
        self.do(open_table, self.host, pick(self.visits, who), setup, private=False, clock=clock)

    @precondition(lambda self: any(one.at and one.at.is_over for one in self.visits))
    @rule(who=ANY)
    def rematch(self, who):
        visit = pick((one for one in self.visits if one.at and one.at.is_over), who)
        self.do(rematch, self.host.lobby, visit, visit.at)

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

    @rule()
    def bots_move_with_nobody_watching(self):
        for hosted in list(self.host.lobby.tables.values()):
            while not hosted.visits and hosted.is_bots_turn:
                self.do(hosted.table.move_bot)

    @precondition(lambda self: self.visits)
    @rule(who=ANY)
    def drop(self, who):
        self.do(self.host.depart, pick(self.visits, who))

    @precondition(lambda self: self.visits)
    @rule(who=ANY)
    def give_up(self, who):
        quitter = pick(self.visits, who).person
        hosted = self.host.lobby.table_of(quitter)
        if hosted and hosted.record and hosted.seat_of(quitter) is not None:
            name, (match, _) = hosted.record.path.name, self.told[hosted.record.path]
            was_left_alone = len(hosted.seated) == 1 and self.quitters[name]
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

    @rule(where=st.sampled_from(["", "tables", "people", *(guest(name).id for name in NAMES[:2])]))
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
        for visit in [one for one in self.visits if one.farewell]:
            self.do(self.host.depart, visit)
        places = [
            (one.device.label, one.at and lobby.is_open(one.at) and one.at.code)
            for one in self.visits
        ]
        before = self.all_that_shows()
        is_timing = any(hosted.clock.timed for hosted in self.in_play)
        if not is_killed or is_timing or self.disk.full in ("", "tables", "people"):
            self.disk.full = None
            for visit in list(self.visits):
                self.do(self.host.depart, visit)
            self.do(self.host.save_for_the_last_time)
        else:
            self.do(self.host.retry_queue.retry)
        self.host = self.new_host()
        for who, code in places:
            self.do(self.host.arrive, by_key(self.host, who).enter(), lambda: None)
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
                host.lobby.table_of(visit.person),
            )
            shown += [own and own.code, actions.call(), host.lobby.giving_up(visit.person).question]
            shown += [sorted(host.standings(one, visit).rows) for one in GUIDES]
            if at and host.lobby.is_open(at):
                known = at.state.written() | {"copies_owed": None, "seen": None}
                known["clock"]["spent"] = at.clock.seconds_used
                shown += [known, host.invitation(visit)]
                shown += [str(actions.status()), sorted(str(one.label) for one in actions.menu())]
                if table := at.table:
                    shown += [table.match.to_record()["moves"], table.match.players, table.away]
                    shown += [table.stood_in, table.is_paused, at.clock.countdown]
        return shown

    @invariant()
    def nobody_has_two_seats_at_one_table(self):
        for hosted in self.host.links.tables():
            there = [*hosted.seated, *hosted.claimants]
            assert len(there) == len(set(there))
            assert not (self.host.lobby.is_open(hosted) and any(one.is_removed for one in there))

    @invariant()
    def a_match_leaves_memory_only_at_a_persons_turn(self):
        assert all(one.table for one in self.host.lobby.tables.values() if one.is_bots_turn)

    @invariant()
    def names_are_unique_and_tables_show_them(self):
        names = [one.name.casefold() for one in self.host.people]
        assert len(names) == len(set(names))
        for hosted in self.in_play:
            for person, player in zip(hosted.seats, hosted.table.match.players, strict=True):
                assert not person or player.name in (person.name, f"{person.name} 2")

    @invariant()
    def a_merge_loses_no_match(self):
        if self.disk.full is None:
            for person in self.host.people:
                folders = map(self.host.folders.matches_of, self.folders_of(person))
                found = {path.name for folder in folders for path in folder.glob("*")}
                assert found >= self.matches_of[person.id]
                self.matches_of[person.id] = found

    def folders_of(self, person):
        """The files of someone who was merged move once their last connection has closed."""
        return {person.id} | {one.person.id for one in self.visits} & {*person.former_ids}

    @invariant()
    def a_hand_goes_only_to_its_persons_devices_and_nobody_sees_two_of_one_deal(self):
        self.follow_in_the_loop()

    def follow_in_the_loop(self):
        self.do(self.follow_the_tables)

    def follow_the_tables(self):
        for visit in self.visits:
            if (hosted := visit.at) and (table := hosted.table):
                assert self.holders[visit.device.id] == visit.person.id
                key = (visit, visit.person, table)
                seat = self.seats.setdefault(key, GuestSeat(hosted, visit.person))
                for view in (seat.view, *(frame.view for frame in iter(seat.next_frame, None))):
                    seen = self.hands_seen[visit.person.id, hosted.record.path, view.deal]
                    seen |= {view.seat} - {None}
                    assert len(seen) <= 1 or (hosted.is_over and visit.person.former_ids)
                if (own := seat.view.seat) is not None and not seat.is_lost:
                    assert hosted.state.seats[own] == self.holders[visit.device.id]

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
            wins = {part.person: part.won for part in known[name].parts}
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
            there = [*hosted.company, *hosted.claimants]
            assert not hosted.state.removed & {one.id for one in there}

    @invariant()
    def no_move_is_lost_and_a_finished_match_reaches_every_player_once(self):
        if self.disk.full is not None:
            return
        expected, people = {}, self.host.people
        for path, (match, seats) in self.told.items():
            moves = match.to_record()["moves"]
            expected[path if match.winner is None else self.host.results.folder / path.name] = moves
            for person in (people[one] for one in seats if one and match.winner is not None):
                copies = (
                    self.host.folders.matches_of(one) / path.name for one in self.folders_of(person)
                )
                expected |= dict.fromkeys([one for one in copies if one.exists()] or [None], moves)
        home = Path(self.scratch.name)
        paths = [*home.glob("tables/*"), *home.glob("finished/*"), *home.glob("guests/*/matches/*")]
        found = {path: json.loads(path.read_text()) for path in paths}
        for path, moves in expected.items():
            record = found.pop(path)
            # After a merge, the copy that stays may be that of a player who left.
            assert record["moves"] == moves or record["table"]["left"]
        # What is left belongs to people who left a match before its end.
        for record in found.values():
            assert record["table"].get("left") or not record["result"]["is_won"]

    @invariant()
    def is_saved_is_said_only_when_true(self):
        for path, (match, seats) in self.told.items():
            for visit in self.visits:
                if (one := visit.person).id in seats and "is saved" in str(
                    self.host.save_status(visit)
                ):
                    copies = (
                        self.host.folders.matches_of(o) / path.name for o in self.folders_of(one)
                    )
                    own = next(filter(Path.exists, copies), None)
                    kept = json.loads((path if match.winner is None else own).read_text())
                    assert kept["moves"] == match.to_record()["moves"] or kept["table"]["left"]


TestEvening = Evening.TestCase
TestEvening.settings = settings(
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=80,
    stateful_step_count=40,
    suppress_health_check=list(HealthCheck),
)
