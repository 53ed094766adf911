"""The daily deal in words."""

from math import ceil

from cardgames.daily import deal
from cardgames.daily.tries import DailyTry, TryStatus, day_to_play, streak
from cardgames.language import Message, Sayable, joined, msg, plural, term
from cardgames.play.seat import Seat
from cardgames.storage.profile import Profile
from cardgames.words.sentences import in_a_row

DAILY = msg("Daily deal")
ABOUT = msg(
    "Everyone gets the same cards, and plays against the computer's experts. Your first "
    "try counts, unless you ask for a hint or undo a move."
)
YOUR_POINTS, EXPERTS_POINTS = msg("Your points"), msg("The expert in your seat")
IS_OVER = msg("the daily deal is over")
COST_OF_HELP = msg(
    "If you ask for a hint or undo a move, today's try is only practice. It will not "
    "count for your streak of days."
)
COPIED = msg("Your result is copied. Paste it into a message.")
WORKING = msg("The expert is playing your cards…")

_PRACTICE = term("of a try that does not count", "practice")
_WHY_PRACTICE = {
    TryStatus.ASSISTED: msg("This is practice: you asked for a hint or undid a move."),
    TryStatus.ANOTHER_DAY: msg("This is practice: it is not today's deal."),
    TryStatus.ANOTHER_TRY: msg("This is practice: only the first try of the day counts."),
}


class DailySeat(Seat):
    """The player's seat at a daily deal, whose title says whether the try counts."""

    def __init__(self, daily: DailyTry) -> None:
        super().__init__(daily.table, daily.table.humans)
        self.daily = daily

    @property
    def terms(self) -> Message:
        daily = self.daily
        if daily.worth is TryStatus.COUNTS:
            return msg("daily {day}", day=str(daily.day))
        return joined([_PRACTICE, str(daily.day)], " ")


def worth(daily: DailyTry) -> Message:
    if why := _WHY_PRACTICE.get(daily.worth):
        return why
    if daily.match.turn is None:
        return msg("Your first try counts.")
    return msg("This try counts, unless you ask for a hint or undo a move.")


def streak_of(days: int) -> Sayable:
    return plural("Streak: {count} day.", "Streak: {count} days in a row.", days) if days else ""


def tally(points: int, days: int) -> Message:
    made = plural("{count} point", "{count} points", points)
    return joined([made, msg("streak {days}", days=days)])


def comparison(points: int, expert: int) -> Message:
    gap = abs(points - expert)
    if points > expert:
        return plural(
            "You beat the expert by {count} point!", "You beat the expert by {count} points!", gap
        )
    if points < expert:
        return plural(
            "The expert made {count} point more.", "The expert made {count} points more.", gap
        )
    return msg("You matched the expert.")


def to_share(daily: DailyTry, expert: int) -> Message:
    """It names no card and no move."""
    return msg(
        "cardgames {game} {day}: me {points}, expert {expert}, {standing}",
        game=daily.game,
        day=str(daily.day),
        points=daily.points,
        expert=expert,
        standing=(
            msg("streak {days}", days=daily.streak)
            if daily.worth is TryStatus.COUNTS
            else _PRACTICE
        ),
    )


def next_deal(profile: Profile) -> Message:
    """On a host the player's time zone is not known, so they are told how long it is."""
    at = deal.next_deal_at()
    if not profile.is_guest:
        return msg("The next deal comes at {time}.", time=f"{at.astimezone():%H:%M}")
    minutes = ceil((at - deal.now()).total_seconds() / 60)
    if minutes < 90:
        return plural(
            "The next deal comes in {count} minute.",
            "The next deal comes in {count} minutes.",
            minutes,
        )
    return plural(
        "The next deal comes in about {count} hour.",
        "The next deal comes in about {count} hours.",
        round(minutes / 60),
    )


def so_far(profile: Profile, game: str) -> Sayable:
    """How today's deal stands."""
    day = deal.today()
    first = profile.first_tries.get(game, day)
    if day_to_play(profile, game) != day:
        state = msg("Yesterday's deal is under way.")
    elif first is None:
        state = msg("Not played yet.")
    elif first.points is not None:
        state = plural("You made {count} point.", "You made {count} points.", first.points)
    else:
        state = msg("Under way.") if first.is_open else msg("Only practice is left today.")
    return in_a_row([state, streak_of(streak(profile, game, day))])
