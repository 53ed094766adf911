"""Words that both games use."""

from collections.abc import Iterable, Sequence

from cardgames.engine.events import Dealt, Event, MatchWon
from cardgames.language import Message, Sayable, joined, msg, plural, term
from cardgames.words.guide import DealWords, Guide, RuleWords
from cardgames.words.names import Names

TARGET = RuleWords(term("house rule", "Target"), meaning=msg("The points needed to win."))

DEALS = DealWords(
    you_dealt=lambda number: msg("Deal {number}: You dealt.", number=number),
    dealt_by=lambda number, name: msg("Deal {number}: {name} dealt.", number=number, name=name),
    one_of=lambda number, last: msg("deal {number} of {last}", number=number, last=last),
    is_over=lambda number: msg("deal {number} is over", number=number),
    points_in=lambda points, deals: plural(
        "{points} in {count} deal",
        "{points} in {count} deals",
        deals,
        points=plural("{count} point", "{count} points", points),
    ),
    next=term("what a key does", "next deal"),
    none_finished=msg("No deal is finished yet."),
    review_last=msg("Review the last deal?"),
    # Translators: 18 cells. How long a match takes.
    about=lambda count: plural("about {count} deal", "about {count} deals", count),
    take_seat_from=lambda number, name, score: msg(
        "Take the seat of {name} ({score}) from deal {number}",
        number=number,
        name=name,
        score=score,
    ),
    you_play_from=lambda number: msg("You play from deal {number}.", number=number),
    plays_from=lambda number, name: msg(
        "{name} plays from deal {number}.", number=number, name=name
    ),
)
"""For any game whose deals have no name of their own."""


def narrate(guide: Guide, events: Iterable[Event], names: Names) -> list[Sayable]:
    sentences = (_sentence(guide, event, names) for event in events)
    return [sentence for sentence in sentences if sentence]


def _sentence(guide: Guide, event: Event, names: Names) -> Sayable | None:
    match event:
        case Dealt(number, dealer):
            deals = guide.deals
            return names.either(
                dealer, deals.you_dealt(number), deals.dealt_by(number, names[dealer])
            )
        case MatchWon(seat):
            return names.either(
                seat, msg("You won the match!"), msg("{name} won the match!", name=names[seat])
            )
    return guide.words.event(event, names)


def in_a_row(parts: Iterable[Sayable | None], separator: str = " ") -> Sayable:
    """Those that say something. With none, the empty string."""
    said = [part for part in parts if part]
    return joined(said, separator) if said else ""


def capitalised(label: Sayable) -> Message:
    return term("a label that starts a line", "{label!c}", label=label)


def as_sentence(label: Sayable) -> Message:
    return term("a label that stands as a sentence", "{label!c}.", label=label)


def noted(thing: Sayable, notes: Sequence[Sayable]) -> Sayable:
    return joined([thing, " (", joined(notes), ")"], "") if notes else thing


def listed_under(label: Sayable, entry: Sayable) -> Message:
    """A whole line, such as a name and a hand, or a number to type and what it does."""
    return joined([label, ": ", entry, "."], "")


def cards_held(count: int) -> Message:
    return plural("{count} card", "{count} cards", count)


def no_such_letter(letter: str) -> Message:
    return msg("You hold no card {letter}.", letter=letter)


def signed(points: int) -> str:
    return f"{points:+}" if points else "0"


def how_long_ago(seconds: float) -> Message:
    """Not a time of day, which on a host would be in the host's zone."""
    minutes = max(0, int(seconds // 60))
    hours, days = minutes // 60, minutes // (60 * 24)
    if not minutes:
        return msg("just now")
    if not hours:
        return plural("{count} minute ago", "{count} minutes ago", minutes)
    if not days:
        return plural("{count} hour ago", "{count} hours ago", hours)
    if days < 61:
        return plural("{count} day ago", "{count} days ago", days)
    if days < 730:
        return plural("{count} month ago", "{count} months ago", int(days / 30.4))
    return plural("{count} year ago", "{count} years ago", days // 365)
