"""Scores as sentences."""

from collections.abc import Sequence

from cardgames.engine.events import DealEnded
from cardgames.language import Message, Sayable, joined, msg
from cardgames.words.guide import Guide
from cardgames.words.names import Names
from cardgames.words.sentences import as_sentence, noted, signed


def totals(names: Names, scores: Sequence[int]) -> Message:
    each = (joined(pair, " ") for pair in zip(names, scores, strict=True))
    return msg("Scores: {scores}.", scores=joined(each))


def result(guide: Guide, names: Names, ended: DealEnded) -> list[Sayable]:
    lines = (_line(guide, ended, seat, name) for seat, name in enumerate(names))
    return [as_sentence(guide.deals.is_over(ended.number)), *lines]


def _line(guide: Guide, ended: DealEnded, seat: int, name: Sayable) -> Message:
    points: Sayable = signed(ended.points[seat])
    parts = [
        joined([guide.words.parts[heading], signed(by[seat])], " ")
        for heading, by in ended.parts
        if by[seat]
    ]
    if parts:
        points = noted(points, parts)
    line = msg(
        "{name}: {points}. Total {total}.", name=name, points=points, total=ended.totals[seat]
    )
    if ended.left and ended.left[seat]:
        return joined([line, msg("Still held: {cards}.", cards=joined(ended.left[seat]))], " ")
    return line
