"""What a guest can do at a table besides playing: talk, and the table's menu."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from cardgames.engine.match import Match
from cardgames.host.errors import Refused
from cardgames.host.people.person import Person
from cardgames.host.tables import seats
from cardgames.host.tables.hosted_table import HostedTable, Visit
from cardgames.host.tables.lobby import Lobby
from cardgames.host.tables.rematches import rematch_news
from cardgames.host.tables.table_state import Ending
from cardgames.host.tables.talk import NUDGE, PHRASES, TalkLine
from cardgames.language import Message, joined, msg
from cardgames.storage.seating import own_moves

_PLAY_FOR_THEM, _RESUME, _CLAIM = "play for them", "resume", "claim"


class Action(NamedTuple):
    """An entry of the table's menu, with any `question` to ask first.

    Its `key` stays the same while the menu changes.
    """

    key: str
    label: Message
    do: Callable[[], object]
    question: Message | None = None


class TableActions:
    """What a guest may do at their table, besides playing. Every front end offers just this."""

    def __init__(self, lobby: Lobby, visit: Visit) -> None:
        self._lobby, self._visit = lobby, visit

    @property
    def _person(self) -> Person:
        return self._visit.person

    @property
    def _hosted(self) -> HostedTable:
        if self._visit.at is None:
            raise Refused(msg("You are not at a table."))
        return self._visit.at

    def lines(self, after: int = 0) -> list[TalkLine]:
        return self._visit.at.talk.lines_for(self._person, after) if self._visit.at else []

    def say(self, typed: str) -> None:
        self._check_may_talk()
        self._hosted.talk.say(self._person, typed)

    def phrases(self) -> dict[str, Message]:
        """The nudge is among them only while someone else is awaited."""
        awaited = self._visit.at.awaited if self._visit.at else None
        may_nudge = awaited is not None and awaited.id != self._person.id
        return {key: words for key, words in PHRASES.items() if key != NUDGE or may_nudge}

    def say_phrase(self, key: str) -> None:
        self._check_may_talk()
        if key not in self.phrases():
            raise Refused(msg("There is nobody to nudge just now."))
        if key == NUDGE and (awaited := self._hosted.awaited):
            self._hosted.talk.nudge(self._person, awaited)
        else:
            self._hosted.talk.say_phrase(self._person, key)

    def menu(self) -> list[Action]:
        return list(self._menu())

    def pressing(self) -> list[Action]:
        """Those of the menu that would get the table going again."""
        own = self._own_actions(self._visit.at) if self._visit.at else ()
        return [one for one in own if one.key in (_RESUME, _PLAY_FOR_THEM)]

    def seats_on_offer(self) -> list[Action]:
        own = self._own_actions(self._visit.at) if self._visit.at else ()
        return [one for one in own if one.key.startswith(_CLAIM)]

    def rematch_news(self) -> Message | None:
        return rematch_news(self._lobby, self._person, self._visit.at) if self._visit.at else None

    def act(self, key: str) -> None:
        """Does an action of the menu, if it is still on offer."""
        for action in self.menu():
            if action.key == key:
                action.do()
                return
        raise Refused(msg("That is no longer possible."))

    def status(self) -> Message | None:
        """What holds the table up, or what the guest is waiting for, as a line."""
        if (hosted := self._visit.at) is None or hosted.table is None:
            return None
        seat, names = hosted.seat_of(self._person), [one.name for one in hosted.table.match.players]
        if pauser := hosted.pauser:
            return msg("Paused by {name}.", name=pauser)
        if seat in hosted.clock.bot_held:
            return msg("The computer plays for you until you tap or press a key.")
        if (countdown := hosted.clock.countdown) and countdown.seat == seat:
            return msg("Your time: {seconds} s", seconds=countdown.seconds)
        if countdown:
            name = names[countdown.seat]
            return msg("Time for {name}: {seconds} s", name=name, seconds=countdown.seconds)
        if hosted.claim_of(self._person) is not None:
            return hosted.guide.deals.you_play_from(hosted.next_deal)
        return None if seat is None else self._who_gave_up(hosted, hosted.table.match, seat)

    def leave_without_loss(self) -> Message | None:
        """For a player whom all the others have left."""
        hosted = self._visit.at
        if hosted and hosted.is_in_play and seats.is_left_alone(hosted.state, self._person):
            return msg("If you leave now, it does not count as a loss.")
        return None

    def call(self) -> Message | None:
        """The call to move and its countdown, for a screen that does not show the guest's turn."""
        if (own := self.table_that_waits) is None:
            return None
        is_elsewhere = self._visit.at not in (None, own)
        turn = (
            msg("Your turn at table {code}.", code=own.code) if is_elsewhere else msg("Your turn.")
        )
        if countdown := own.clock.countdown:
            return joined([turn, msg("Your time: {seconds} s", seconds=countdown.seconds)], " ")
        return turn

    @property
    def table_that_waits(self) -> HostedTable | None:
        """The one where other people wait for this guest's move, even if the guest is elsewhere."""
        waiting = [
            one for one in self._lobby.tables_of(self._person) if one.waits_for(self._person)
        ]
        return self._visit.at if self._visit.at in waiting else next(iter(waiting), None)

    @property
    def is_counting_down(self) -> bool:
        return any(one and one.clock.countdown for one in (self._visit.at, self.table_that_waits))

    def _menu(self) -> Iterator[Action]:
        if hosted := self._visit.at:
            yield from self._own_actions(hosted)
            yield from self._mutes(hosted)
            yield from self._openers_actions(hosted)

    def _who_gave_up(self, hosted: HostedTable, match: Match, seat: int) -> Message | None:
        """Until the guest's next move, so that someone who was away hears of it too."""
        for one in reversed(hosted.state.sittings) if hosted.is_in_play else ():
            if one.last is None or one.ending is None or one.ending is Ending.REMOVED:
                continue
            if max(own_moves(match, seat), default=0) <= one.last:
                news = (seats.gave_up(one.name, one.ending), self.leave_without_loss())
                return joined(filter(None, news), " ")
        return None

    def _check_may_talk(self) -> None:
        hosted = self._hosted
        if not hosted.state.onlookers_talk and hosted.seat_of(self._person) is None:
            raise Refused(msg("Onlookers may not talk at this table."))

    def _own_actions(self, hosted: HostedTable) -> Iterator[Action]:
        if hosted.table is None or not hosted.is_in_play:
            return
        match = hosted.table.match
        if hosted.seat_of(self._person) is not None:
            if hosted.may_give_turn_to_a_bot(self._person) and (awaited := hosted.awaited):
                label = msg("Let the computer play for {name}", name=awaited.name)
                yield Action(_PLAY_FOR_THEM, label, partial(self._give_turn_to_a_bot, awaited))
            if hosted.state.paused_by:
                yield Action(_RESUME, msg("Continue playing"), self._resume)
            else:
                yield Action("pause", msg("Pause for a break"), self._pause)
        elif (claimed := hosted.claim_of(self._person)) is not None:
            yield Action("unclaim", msg("Only watch after all"), partial(self._unclaim, claimed))
        else:
            for seat in hosted.seats_for(self._person):
                name, score = match.players[seat].name, match.scores[seat]
                label = hosted.guide.deals.take_seat_from(hosted.next_deal, name, score)
                yield Action(f"{_CLAIM} {seat}", label, partial(self._claim, seat))

    def _mutes(self, hosted: HostedTable) -> Iterator[Action]:
        talk, me = hosted.talk, self._person
        for other in hosted.company:
            if other.id != me.id:
                number, mute = talk.number_of(other), partial(self._mute, other)
                if talk.has_muted(me, other):
                    label = msg("Hear {name} again", name=other.name)
                    yield Action(f"unmute {number}", label, partial(mute, False))
                else:
                    label = msg("Mute {name}", name=other.name)
                    yield Action(f"mute {number}", label, partial(mute, True))

    def _openers_actions(self, hosted: HostedTable) -> Iterator[Action]:
        has_moved_on = hosted.rematch is not None and not hosted.rematch.is_waiting
        if not hosted.is_opener(self._person) or has_moved_on:
            return
        if hosted.state.onlookers_talk:
            yield Action("silence", msg("Silence onlookers"), partial(self._let_talk, False))
        else:
            yield Action("let talk", msg("Let onlookers talk"), partial(self._let_talk, True))
        for other in hosted.company:
            if other.id != self._person.id:
                yield Action(
                    f"remove {hosted.talk.number_of(other)}",
                    msg("Remove {name}", name=other.name),
                    partial(self._lobby.remove, other, hosted),
                    msg("Remove {name} from this table permanently?", name=other.name),
                )

    def _give_turn_to_a_bot(self, awaited: Person) -> None:
        hosted, asker = self._hosted, self._person
        hosted.clock.give_turn_to_a_bot()
        hosted.talk.report(
            awaited,
            msg(
                "{asker} let the computer play this turn for {name}.",
                asker=asker,
                name=awaited,
            ),
            msg("{asker} let the computer play this turn for you.", asker=asker),
        )
        hosted.announce()

    def _mute(self, other: Person, muted: bool) -> None:
        self._hosted.talk.mute(self._person, other, muted)
        self._announce()

    def _announce(self) -> None:
        """A rematch shares some of what a table knows, and must save that too."""
        for hosted in filter(None, (self._hosted, self._hosted.rematch)):
            hosted.announce()
            hosted.tell()

    def _pause(self) -> None:
        hosted, person = self._hosted, self._person
        hosted.talk.check_rate(person)
        hosted.state.paused_by = person.id
        others = msg("{name} has paused the table.", name=person)
        hosted.talk.report(person, others, msg("You have paused the table."))
        hosted.announce()

    def _resume(self) -> None:
        hosted, person = self._hosted, self._person
        hosted.state.paused_by = None
        hosted.clock.wait_afresh()
        others = msg("{name} has ended the break.", name=person)
        hosted.talk.report(person, others, msg("You have ended the break."))
        hosted.announce()

    def _claim(self, seat: int) -> None:
        self._hosted.talk.check_rate(self._person)
        self._lobby.claim(self._visit, seat)

    def _unclaim(self, seat: int) -> None:
        del self._hosted.state.claims[seat]
        self._announce()

    def _let_talk(self, may: bool) -> None:
        self._hosted.state.onlookers_talk = may
        self._announce()
