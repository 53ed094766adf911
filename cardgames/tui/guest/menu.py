"""The usual menu, with the way to the lobby."""

from collections.abc import Sequence
from functools import partial

from cardgames.host.host import Host
from cardgames.host.tables.hosted_table import Visit
from cardgames.language import Sayable, msg
from cardgames.presenters.guest.lobby import way_to, who_is_at
from cardgames.presenters.guest.matches import matches_in_a_line, own_matches, table_to_offer
from cardgames.presenters.guest.myself import LONGEST_CODE, MY_CODE, MyPages
from cardgames.presenters.guest.people import ABOUT_PEOPLE, PEOPLE
from cardgames.tui.guest import requests
from cardgames.tui.screens.menu import MenuScreen
from cardgames.tui.viewer import Viewer
from cardgames.tui.widgets.bars import Heading
from cardgames.tui.widgets.entry_list import ListEntry, TypedText
from cardgames.words.games import GUIDES


class GuestMenu(MenuScreen):
    """The menu, with the way to the lobby and the standings.

    If a table wants players as the guest arrives, the cursor is on an entry that leads to it.
    """

    nothing_to_continue = msg("No match against the computer")

    def __init__(self, viewer: Viewer, host: Host, visit: Visit) -> None:
        super().__init__(viewer)
        self._host, self._visit = host, visit
        is_invited = not (visit.ticket.is_local or host.is_owner(visit))
        self._offered = table_to_offer(host, visit) if is_invited else None
        if self._offered:
            self.cursor = len(self.entries()) - 1

    def entries(self) -> Sequence[ListEntry]:
        entries = []
        about = msg("Type your code from another device")
        field = TypedText(self._rejoin, LONGEST_CODE)
        entries.append(ListEntry(msg("Rejoin"), about, field=field, letter="i"))
        about = msg("Your code, your devices and your name")
        entries.append(self.opens("o", MY_CODE, about, requests.ShowCode))
        if self._host.is_owner(self._visit):
            entries.append(self.opens("p", PEOPLE, ABOUT_PEOPLE, requests.OpenPeople))
        about = msg("Who is ahead on this host")
        entries.append(self.opens("k", msg("Standings"), about, requests.OpenStandings))
        if (hosted := self._offered) and hosted.wants(self._visit.person) and hosted.seated:
            go = requests.GoToTable(partial(self._host.lobby.join, self._visit, hosted))
            label, who = way_to(hosted, self._visit.person), who_is_at(hosted, self._visit.person)
            entries.append(ListEntry(label, who, act=lambda: self.post_message(go), letter="r"))
        usual = super().entries()
        games, others = usual[: len(GUIDES)], usual[len(GUIDES) :]
        return [*games, *sorted([*others, *entries], key=lambda entry: entry.letter)]

    def about_friends(self) -> Sayable:
        own = own_matches(self._host, self._visit)
        return matches_in_a_line(own) or msg("The lobby: open or join a table")

    def heading(self) -> Heading:
        corner = msg("Welcome, {name}", name=self._visit.person.name)
        return super().heading()._replace(corner=corner)

    def _rejoin(self, typed: str) -> None:
        (pages := MyPages(self._host, self._visit)).rejoin(typed, self._follow_the_visit)
        self.post_message(requests.OpenDialogue(pages.dialogue))

    def _follow_the_visit(self) -> None:
        self.viewer.profile, self.viewer.thinker = self._visit.profile, self._visit.thinker
        self.look_for_latest()
        self.post_message(requests.Rejoined())
