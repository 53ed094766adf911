"""Words that both games use."""

from collections.abc import Iterable, Sequence

from cardgames.engine.events import Dealt, Event, MatchWon
from cardgames.table.guide import Guide


def narrate(guide: Guide, events: Iterable[Event], names: Sequence[str]) -> list[str]:
    sentences = (_sentence(guide, event, names) for event in events)
    return [sentence for sentence in sentences if sentence]


def _sentence(guide: Guide, event: Event, names: Sequence[str]) -> str | None:
    match event:
        case Dealt(number, dealer):
            return f"{guide.deal_word.capitalize()} {number}: {names[dealer]} dealt."
        case MatchWon(seat):
            return f"{names[seat]} won the match!"
    return guide.words.event(event, names)


def counted(number: int, thing: str) -> str:
    return f"{number} {thing}{'' if number == 1 else 's'}"


def signed(points: int) -> str:
    return f"{points:+}" if points else "0"
