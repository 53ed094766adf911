"""Trying a deal again: where to start, and how it went."""

from cardgames.coach.comments import comments_on
from cardgames.coach.practice import Practice
from cardgames.coach.review import Review, Reviewer
from cardgames.language import Sayable, msg, term
from cardgames.plain.console import Console
from cardgames.play.seat import Seat
from cardgames.words.games import guide_for
from cardgames.words.sentences import listed_under

AGAIN = term("typed: command", "again, try again, retry")
STOP = term("typed: to leave practice or the puzzles", "back, stop")
HOW_TO_TRY = msg('Type "again" to practise the last deal.')
PRACTICE_HELP = msg('Type "back" to leave the practice. Other commands: "look", "hint" and "undo".')


class Stopped(Exception):
    """The way out of practice, when the player asks for it."""


def stop() -> None:
    raise Stopped


async def ask_for_practice(
    console: Console, reviewer: Reviewer, deal: int, review: Review | None
) -> Practice | None:
    """The whole deal, or from a decision that its review spoke of."""
    guide = guide_for(reviewer.match.game.name)
    comments = comments_on(review, guide) if review and review.deal == deal else []
    if not comments:
        return Practice(reviewer, deal)
    starts: list[tuple[Sayable, int | None]] = [
        (one.heading, one.decision.number) for one in comments
    ]
    starts.append((msg("From the very start"), None))
    numbered = {str(number): start for number, start in enumerate(starts, 1)}
    console.say(*(listed_under(number, label) for number, (label, _) in numbered.items()))
    chosen = numbered.get(await console.ask(msg("From where? Type its number.")))
    return Practice(reviewer, deal, chosen[1]) if chosen else None


def comparison(practice: Practice, seat: Seat) -> list[Sayable]:
    lines = (
        msg("{name}: {then} the first time, {now} now.", name=one.name, then=one.then, now=one.now)
        for one in practice.lines(seat)
    )
    return [*lines, practice.verdict(seat)]
