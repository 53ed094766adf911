"""The usual menu, with the way to the lobby."""

from collections.abc import Sequence

from cardgames.host.host import MY_CODE, Host
from cardgames.host.tables.hosted_table import Visit
from cardgames.language import msg
from cardgames.tui.guest import requests
from cardgames.tui.screens.menu import MenuScreen
from cardgames.tui.viewer import Viewer
from cardgames.tui.widgets.bars import Heading
from cardgames.tui.widgets.entry_list import ListEntry, TypedText
from cardgames.words.games import GUIDES

_LONGEST_CODE = 20


class GuestMenu(MenuScreen):
    """The menu, with the way to the lobby and the standings."""

    nothing_to_continue = msg("No match against the computer")

    def __init__(self, viewer: Viewer, host: Host, visit: Visit) -> None:
        super().__init__(viewer)
        self._host, self._visit = host, visit

    def entries(self) -> Sequence[ListEntry]:
        about = msg("The lobby: open or join a table")
        if own := self._host.lobby.table_of(self._visit.guest):
            about = msg("Your seat waits at table {code}", code=own.code)
        entries = [
            self.opens("h", msg("With friends"), about, requests.OpenLobby),
        ]
        if self._visit.guest.code:
            about, field = (
                msg("Type the code from your last visit"),
                TypedText(self._rejoin, _LONGEST_CODE),
            )
            entries.append(ListEntry(msg("Rejoin"), about, field=field, letter="i"))
            about = msg("Show the code for your next visit")
            entries.append(ListEntry(MY_CODE, about, act=self._show_code, letter="o"))
        about = msg("Who is ahead on this host")
        entries.append(self.opens("k", msg("Standings"), about, requests.OpenStandings))
        usual = super().entries()
        games, others = usual[: len(GUIDES)], usual[len(GUIDES) :]
        return [*games, *sorted([*others, *entries], key=lambda entry: entry.letter)]

    def heading(self) -> Heading:
        corner = msg("Welcome, {name}", name=self._visit.guest.name)
        return super().heading()._replace(corner=corner)

    def _show_code(self) -> None:
        self.say(self._host.rejoin_code(self._visit))

    def _rejoin(self, typed: str) -> None:
        self._host.rejoin(self._visit, typed)
        self.viewer.profile, self.viewer.thinker = self._visit.profile, self._visit.thinker
        self.look_for_latest()
        self.post_message(requests.Rejoined())
