"""What a guest can do at a table besides playing: talk, and the table's menu."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from cardgames.host.guests import Guest
from cardgames.host.hosted import HostedTable, Visit
from cardgames.host.limits import Refused
from cardgames.host.lobby import Lobby
from cardgames.host.talk import NUDGE, PHRASES, Line
from cardgames.language import Message, msg


class Action(NamedTuple):
    """`key` stays the same while the menu changes. A `question` is to be asked first."""

    key: str
    label: Message
    do: Callable[[], object]
    question: Message | None = None


class TableLife:
    """For the table that a visit is at. Every door offers what this offers, and nothing else."""

    def __init__(self, lobby: Lobby, visit: Visit) -> None:
        self._lobby, self._visit = lobby, visit

    @property
    def _guest(self) -> Guest:
        return self._visit.guest

    @property
    def _hosted(self) -> HostedTable:
        if self._visit.at is None:
            raise Refused(msg("You are not at a table."))
        return self._visit.at

    def lines(self, after: int = 0) -> list[Line]:
        return self._visit.at.talk.lines_for(self._guest, after) if self._visit.at else []

    def say(self, typed: str) -> None:
        self._check_may_talk()
        self._hosted.talk.say(self._guest, typed)

    def phrases(self) -> dict[str, Message]:
        """The nudge is among them only while someone else is awaited."""
        awaited = self._visit.at.awaited if self._visit.at else None
        may_nudge = awaited is not None and awaited.id != self._guest.id
        return {key: words for key, words in PHRASES.items() if key != NUDGE or may_nudge}

    def say_phrase(self, key: str) -> None:
        self._check_may_talk()
        if key not in self.phrases():
            raise Refused(msg("There is nobody to nudge just now."))
        if key == NUDGE and (awaited := self._hosted.awaited):
            self._hosted.talk.nudge(self._guest, awaited)
        else:
            self._hosted.talk.say_phrase(self._guest, key)

    def menu(self) -> list[Action]:
        if (hosted := self._visit.at) is None:
            return []
        return [*self._own_actions(hosted), *self._mutes(hosted), *self._openers_actions(hosted)]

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
        seat, names = hosted.seat_of(self._guest), [one.name for one in hosted.table.match.players]
        if hosted.paused_by:
            return msg("Paused by {name}.", name=hosted.paused_by.name)
        if seat in hosted.clock.dozing:
            return msg("A bot plays for you until you press a key.")
        if (countdown := hosted.clock.countdown) and countdown.seat == seat:
            return msg("Your time: {seconds} s", seconds=countdown.seconds)
        if countdown:
            name = names[countdown.seat]
            return msg("Time for {name}: {seconds} s", name=name, seconds=countdown.seconds)
        if hosted.claim_of(self._guest) is not None:
            return msg("You play from the next deal.")
        return None

    def _check_may_talk(self) -> None:
        hosted = self._hosted
        if not hosted.notes.onlookers_talk and hosted.seat_of(self._guest) is None:
            raise Refused(msg("Onlookers may not talk at this table."))

    def _own_actions(self, hosted: HostedTable) -> Iterator[Action]:
        if hosted.table is None or not hosted.is_in_play:
            return
        match = hosted.table.match
        if hosted.seat_of(self._guest) is not None:
            if hosted.paused_by:
                yield Action("resume", msg("Go on playing"), self._resume)
            else:
                yield Action("pause", msg("Pause for a break"), self._pause)
        elif (claimed := hosted.claim_of(self._guest)) is not None:
            yield Action("unclaim", msg("Only watch after all"), partial(self._unclaim, claimed))
        else:
            for seat in hosted.seats_for_latecomers:
                label = msg(
                    "Take the seat of {name} ({score}) at the next deal",
                    name=match.players[seat].name,
                    score=match.scores[seat],
                )
                yield Action(f"claim {seat}", label, partial(self._claim, seat))

    def _mutes(self, hosted: HostedTable) -> Iterator[Action]:
        talk, me = hosted.talk, self._guest
        for other in hosted.company:
            if other.id != me.id:
                number, mute = talk.number_of(other), partial(talk.mute, me, other)
                if talk.has_muted(me, other):
                    label = msg("Hear {name} again", name=other.name)
                    yield Action(f"unmute {number}", label, partial(mute, False))
                else:
                    label = msg("Mute {name}", name=other.name)
                    yield Action(f"mute {number}", label, partial(mute, True))

    def _openers_actions(self, hosted: HostedTable) -> Iterator[Action]:
        if not hosted.is_opener(self._guest):
            return
        if hosted.notes.onlookers_talk:
            yield Action("silence", msg("Silence onlookers"), partial(self._let_talk, False))
        else:
            yield Action("let talk", msg("Let onlookers talk"), partial(self._let_talk, True))
        for other in hosted.company:
            if other.id != self._guest.id:
                yield Action(
                    f"remove {hosted.talk.number_of(other)}",
                    msg("Remove {name}", name=other.name),
                    partial(self._lobby.remove, other, hosted),
                    msg("Remove {name} from this table for good?", name=other.name),
                )

    def _pause(self) -> None:
        hosted, guest = self._hosted, self._guest
        hosted.talk.take_breath(guest)
        hosted.paused_by = guest
        others = msg("{name} has paused the table.", name=guest.name)
        hosted.talk.report(guest, others, msg("You have paused the table."))
        hosted.announce()

    def _resume(self) -> None:
        hosted, guest = self._hosted, self._guest
        hosted.paused_by = None
        others = msg("{name} has ended the break.", name=guest.name)
        hosted.talk.report(guest, others, msg("You have ended the break."))
        hosted.announce()

    def _claim(self, seat: int) -> None:
        self._hosted.talk.take_breath(self._guest)
        self._lobby.claim(self._visit, seat)

    def _unclaim(self, seat: int) -> None:
        del self._hosted.claims[seat]
        self._hosted.tell()

    def _let_talk(self, may: bool) -> None:
        hosted = self._hosted
        hosted.notes.onlookers_talk = may
        if hosted.table:
            hosted.table.save()
        hosted.tell()
