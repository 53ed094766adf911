"""Scores as sentences."""

from collections.abc import Sequence

from cardgames.engine.events import DealEnded
from cardgames.table.sentences import signed


def totals(names: Sequence[str], scores: Sequence[int]) -> str:
    return f"Scores: {', '.join(f'{n} {score}' for n, score in zip(names, scores, strict=True))}."


def result(deal_word: str, names: Sequence[str], ended: DealEnded) -> list[str]:
    lines = [f"{deal_word.capitalize()} {ended.number} is over."]
    for seat, name in enumerate(names):
        parts = (f"{what.lower()} {signed(by[seat])}" for what, by in ended.parts if by[seat])
        make_up = f" ({text})" if (text := ", ".join(parts)) else ""
        lines.append(f"{name}: {signed(ended.points[seat])}{make_up}. Total {ended.totals[seat]}.")
        if ended.left and ended.left[seat]:
            lines[-1] += f" Still held: {', '.join(card.name for card in ended.left[seat])}."
    return lines
