"""The menu of plain mode."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from itertools import chain, repeat
from typing import NamedTuple

from cardgames.language import Sayable, joined, msg, term
from cardgames.plain.console import Console, EndOfInput
from cardgames.plain.pad import pad_from_menu
from cardgames.plain.play import PlainMatch
from cardgames.storage.matches import Saved
from cardgames.storage.profile import Profile
from cardgames.table.games import GUIDES
from cardgames.table.pad.words import ABOUT, PAD
from cardgames.table.sentences import listed_under
from cardgames.table.setup import Setup
from cardgames.table.shelf import Shelf
from cardgames.table.table import Table
from cardgames.table.thinking import Thinker

# The letters between are those of other entries, here or in the full-screen menu, and Q quits.
_GAME_LETTERS = "ABLMNOPRSTUVWXYZ"
_CONTINUE = term("typed: to continue the last match", "continue")
_PAD = term("typed: to open the score pad", "pad, score pad")


class Entry(NamedTuple):
    """It is picked by its `key`, or by one of its `words`."""

    key: str
    label: Sayable
    words: Sayable
    act: Callable[[], Awaitable[object]]


class Menu:
    def __init__(self, profile: Profile, console: Console, thinker: Thinker) -> None:
        self._profile, self._console, self._thinker = profile, console, thinker

    async def run(self) -> None:
        with suppress(EndOfInput):
            await (await self._pick()).act()

    async def _pick(self) -> Entry:
        console = self._console
        shelf = Shelf(self._profile.matches, self._thinker)
        latest, problems = await shelf.search_aloud(console.say)
        console.say(*(msg("Cannot open {problem}", problem=problem) for problem in problems))
        entries = self._entries(latest)
        console.say("cardgames", *(listed_under(entry.key, entry.label) for entry in entries))
        while True:
            line = await console.ask()
            for entry in entries:
                if line == entry.key.lower() or console.means(line, entry.words):
                    return entry
            console.say(msg("Type one of those letters, or quit."))

    def _entries(self, latest: Saved | None) -> list[Entry]:
        entries = [
            Entry(
                letter or guide.game,
                joined([guide.game, guide.about]),
                guide.game,
                partial(self._start, guide.game),
            )
            for guide, letter in zip(GUIDES, chain(_GAME_LETTERS, repeat("")), strict=False)
        ]
        if latest:
            label = msg("Continue your last match")
            entries.append(Entry("C", label, _CONTINUE, partial(self._continue, latest)))
        return [*entries, Entry("J", joined([PAD, ABOUT], ". "), _PAD, self._pad)]

    async def _start(self, game: str) -> None:
        match = Setup.remembered(game, self._profile.settings).new_match()
        file = self._profile.matches.new_file(match)
        await self._play(Table.saved_in(file, match, self._thinker))

    async def _continue(self, latest: Saved) -> None:
        match, file = await Shelf(self._profile.matches, self._thinker).open(latest.path)
        await self._play(Table.saved_in(file, match, self._thinker))

    async def _pad(self) -> None:
        await pad_from_menu(self._profile, self._console, tuple(guide.game for guide in GUIDES))

    async def _play(self, table: Table) -> None:
        await PlainMatch.at(table, self._profile, self._console).run()
