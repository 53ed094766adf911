"""The menu of plain mode."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from itertools import chain, repeat
from typing import NamedTuple

from cardgames.coach.pending_puzzles import PUZZLES, waiting_in
from cardgames.daily.tries import DailyTry
from cardgames.language import Problem, Sayable, joined, msg, term
from cardgames.plain.console import Console, EndOfInput
from cardgames.plain.daily import PlainDaily, which_daily
from cardgames.plain.pad import PlainPad, ask_for_pad
from cardgames.plain.play import PlainMatch
from cardgames.plain.puzzles import ask_puzzles, tell_trend
from cardgames.plain.settings import SETTINGS_COMMAND, PlainSettings
from cardgames.play.match_loader import MatchLoader
from cardgames.play.setup import Setup
from cardgames.play.table import Table
from cardgames.play.thinking import Thinker
from cardgames.scorepad.games import PAD_GAMES
from cardgames.scorepad.words import ABOUT, PAD
from cardgames.storage.matches import Saved
from cardgames.storage.profile import Profile
from cardgames.words.games import GUIDES
from cardgames.words.sentences import listed_under

# The letters between are those of other entries, here or in the full-screen menu, and Q quits.
_GAME_LETTERS = "ABTUVWXYZ"
_FRIENDS = term("typed: to go to the lobby", "friends, with friends, lobby")
_CONTINUE = term("typed: to continue the last match", "continue")
_DAILY = term("typed: to play the daily deal", "daily, daily deal")
_PUZZLES = term("typed: to solve puzzles", "puzzles, puzzle")
_TREND = term("typed: to read the trend", "trend, statistics")
_PAD = term("typed: to open the score pad", "pad, score pad")


class WithFriends(Exception):
    """The way out of the local menu, for whoever can start a host."""


class MenuEntry(NamedTuple):
    """An entry of the menu.

    It is picked by `key` or `words`. An async `act` ends the menu, unless it `comes_back`.
    """

    key: str
    label: Sayable
    words: Sayable
    act: Callable[[], Awaitable[None] | None]
    comes_back: bool = False


class Menu:
    """Plain mode's menu."""

    def __init__(self, profile: Profile, console: Console, thinker: Thinker) -> None:
        self._profile, self._console, self._thinker = profile, console, thinker

    async def run(self) -> None:
        with suppress(EndOfInput):
            await self._serve()

    async def _serve(self) -> None:
        """Until an entry has been picked, and has run its course."""
        console = self._console
        loader = MatchLoader(self._profile.matches, self._thinker)
        latest, problems = await loader.search_aloud(console.say)
        console.say(*(msg("Cannot open {problem}", problem=problem) for problem in problems))
        self._show(entries := await self._all_entries(latest))
        while True:
            line, language = await console.ask(), console.language
            entry = next((one for one in entries if self._picks(line, one)), None)
            if entry is None:
                await self._obey(line)
            elif (doing := entry.act()) and entry.comes_back:
                await self._attend(doing)
                self._show(entries := await self._all_entries(latest))
            elif doing:
                await doing
                return
            if console.language != language:
                self._show(entries)

    async def _attend(self, doing: Awaitable[None]) -> None:
        try:
            await doing
        except Problem as refusal:
            self._console.say(refusal.message)
        self._console.say("")

    async def _all_entries(self, latest: Saved | None) -> list[MenuEntry]:
        visit = (self._profile, self._console, self._thinker)
        puzzles = joined([PUZZLES, await waiting_in(self._profile.findings, self._thinker)], ". ")
        trend = msg("Trend. What your mistakes cost, over time")
        entries = [
            *self._entries(latest),
            MenuEntry("F", trend, _TREND, partial(tell_trend, *visit), comes_back=True),
            MenuEntry("N", puzzles, _PUZZLES, partial(ask_puzzles, *visit), comes_back=True),
        ]
        games, others = entries[: len(GUIDES)], entries[len(GUIDES) :]
        return [*games, *sorted(others, key=lambda entry: entry.key)]

    def _picks(self, line: str, entry: MenuEntry) -> bool:
        return line == entry.key.lower() or self._console.means(line, entry.words)

    def _show(self, entries: list[MenuEntry]) -> None:
        self._console.say("cardgames", *(listed_under(one.key, one.label) for one in entries))

    async def _obey(self, line: str) -> None:
        try:
            if not await self._take_command(line):
                self._console.say(msg('Type one of those letters, or "quit".'))
        except Problem as refusal:
            self._console.say(refusal.message)

    async def _take_command(self, line: str) -> bool:
        return PlainSettings(self._profile.settings, self._console).take(line)

    def _entries(self, latest: Saved | None) -> list[MenuEntry]:
        entries = [
            MenuEntry(
                letter or guide.game,
                joined([guide.game, guide.about]),
                guide.game,
                partial(self._start, guide.game),
            )
            for guide, letter in zip(GUIDES, chain(_GAME_LETTERS, repeat("")), strict=False)
        ]
        if latest:
            label = msg("Continue your last match")
            entries.append(MenuEntry("C", label, _CONTINUE, partial(self._continue, latest)))
        settings = PlainSettings(self._profile.settings, self._console)
        entries.append(MenuEntry("G", msg("Settings"), SETTINGS_COMMAND, settings.show))
        return entries + self._own_entries()

    def _own_entries(self) -> list[MenuEntry]:
        daily = joined([msg("Daily deal"), msg("Everyone gets the same deal each day")], ". ")
        return [
            MenuEntry("H", self._about_friends(), _FRIENDS, self._with_friends),
            MenuEntry("J", joined([PAD, ABOUT], ". "), _PAD, self._pad),
            MenuEntry("M", daily, _DAILY, self._daily),
        ]

    def _about_friends(self) -> Sayable:
        return joined([msg("With friends"), msg("Invite people to play here")], ". ")

    async def _with_friends(self) -> None:
        raise WithFriends

    async def _start(self, game: str) -> None:
        setup = Setup.remembered(game, self._profile.settings)
        if forecast := setup.forecast:
            self._console.say(forecast)
        match = setup.new_match()
        file = self._profile.matches.new_file(match)
        await self._play(Table.saved_in(file, match, self._thinker))

    async def _continue(self, latest: Saved) -> None:
        match, file = await MatchLoader(self._profile.matches, self._thinker).open(latest.path)
        await self._play(Table.saved_in(file, match, self._thinker))

    async def _daily(self) -> None:
        game = await which_daily(self._profile, self._console)
        await self._play_daily(await DailyTry.at(self._profile, game, self._thinker))

    async def _play_daily(self, daily: DailyTry) -> None:
        await PlainDaily.of(daily, self._profile, self._console).run()

    async def _pad(self) -> None:
        await self._keep(await ask_for_pad(self._profile, self._console, PAD_GAMES))

    async def _keep(self, pad: PlainPad) -> None:
        await pad.run()

    async def _play(self, table: Table) -> None:
        await PlainMatch.at(table, self._profile, self._console).run()
