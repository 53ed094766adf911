"""The deal of a day. The method is stated in manual/records.md, and must never change."""

import hashlib
import re
from collections.abc import Sequence
from datetime import date
from typing import Any

from cardgames.engine.cards import Deal
from cardgames.engine.game import Game
from cardgames.engine.house_rules import settle
from cardgames.engine.players import fold_key
from cardgames.engine.record import Record

KEY = "daily"


def read_day(text: object) -> date | None:
    """None for anything but a date written as YYYY-MM-DD."""
    if not (isinstance(text, str) and re.fullmatch(r"\s*\d{4}-\d\d-\d\d\s*", text)):
        return None
    try:
        return date.fromisoformat(text.strip())
    except ValueError:
        return None


def day_of(record: Record) -> date | None:
    """The key was once free for anyone's notes. A record that has one loads as it always did."""
    days = (read_day(value) for key, value in record.notes.items() if fold_key(key) == KEY)
    day = next(filter(None, days), None)
    return day if day and _deals_in(record.moves) <= 1 else None


def deal_of(game: Game[Any], day: date) -> Deal[Any]:
    def digest(place: int) -> bytes:
        return hashlib.sha256(f"cardgames daily {game.name} {day} {place}".encode()).digest()

    cards = [game.pack[place] for place in sorted(range(len(game.pack)), key=digest)]
    start = game.start(game.usual_players, settle(game.house_rules, {}))
    return Deal.cut(cards, game.deal_sizes(start))


def _deals_in(moves: Sequence[object]) -> int:
    return sum(isinstance(move, str) and move.lstrip()[:4].lower() == "deal" for move in moves)
