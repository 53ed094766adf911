"""The daily deal, line by line."""

from typing import Self

from cardgames.daily import deal, words
from cardgames.daily.tries import DailyTry, day_to_play
from cardgames.engine.errors import IllegalMove
from cardgames.language import Message, any_of, joined, msg
from cardgames.plain.console import Console
from cardgames.plain.play import PlainMatch
from cardgames.storage.profile import Profile
from cardgames.words.games import GUIDES
from cardgames.words.sentences import in_a_row


async def which_daily(profile: Profile, console: Console) -> str:
    games, typed = [guide.game for guide in GUIDES], ""
    console.say(
        joined([words.DAILY, str(deal.today())]),
        *(joined([game, words.so_far(profile, game)], ": ") for game in games),
        words.next_deal(profile),
    )
    while typed not in games:
        typed = await console.ask(msg("Which game: {games}?", games=any_of(games)))
    return typed


class PlainDaily(PlainMatch):
    """A daily deal in lines of text, which ends with the expert's points."""

    _daily: DailyTry

    @classmethod
    def of(cls, daily: DailyTry, profile: Profile, console: Console) -> Self:
        played = cls.at(daily.table, profile, console)
        played._daily = daily
        return played

    def _introduce(self) -> None:
        daily = self._daily
        self._console.say(
            msg(
                '{game}, the daily deal of {day}. Type "help" for the commands.',
                game=daily.game,
                day=str(daily.day),
            ),
            words.worth(daily),
        )

    def _way_back(self) -> Message:
        daily = self._daily
        dated = (
            "" if daily.day == day_to_play(self._profile, daily.game) else f" --date {daily.day}"
        )
        return msg("To continue, run: {command}", command=f"cardgames daily {daily.game}{dated}")

    async def _play_out(self) -> None:
        await super()._play_out()
        daily, say = self._daily, self._console.say
        say(
            in_a_row([words.worth(daily), words.streak_of(daily.streak)]),
            words.next_deal(self._profile),
        )
        say(words.WORKING)
        try:
            expert = await daily.expert_points()
        except IllegalMove as failure:
            say(failure.message)
            return
        both = msg(
            "You made {points} points. The expert in your seat made {expert}.",
            points=daily.points,
            expert=expert,
        )
        say(joined([both, words.comparison(daily.points, expert)], " "))
        say(msg("To share:"), words.to_share(daily, expert))
