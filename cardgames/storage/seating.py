"""The record's key for who held each seat when, and which moves a stand-in made.

`players` names a seat's latest holder. Moves are numbered from 1, deals included.
"""

from typing import Any

from cardgames.engine.match import Match
from cardgames.engine.players import Player

_KEY = "seating"


def hand_over(match: Match, seat: int, player: Player) -> None:
    """From the next move on."""
    held = _listed(match, "held") or [
        {"seat": number, "from": 1, **one.to_record()} for number, one in enumerate(match.players)
    ]
    # Whoever gets a hand that was just dealt holds the seat from that deal.
    first = len(match.steps) + (match.steps[-1].seat is not None or player.bot is not None)
    _note(match, "held", [*held, {"seat": seat, "from": first, **player.to_record()}])
    match.players = (*match.players[:seat], player, *match.players[seat + 1 :])


def rename(match: Match, seat: int, name: str) -> None:
    """The person who holds the seat now."""
    for entry in [one for one in _listed(match, "held") if one["seat"] == seat][-1:]:
        entry["name"] = name
    match.players = (*match.players[:seat], Player(name), *match.players[seat + 1 :])


def has_company(match: Match) -> bool:
    """Whether more than one person plays in it, or has played."""
    people = sum(isinstance(one, dict) and "bot" not in one for one in _listed(match, "held"))
    return max(people, sum(player.bot is None for player in match.players)) > 1


def record_until(match: Match, move: int) -> dict[str, Any]:
    """The deals that were finished by that move, under the names that the seats had then."""
    record = match.to_record()
    record.pop("seed", None)
    ends = (n for n, step in enumerate(match.steps[:move], 1) if step.state.turn is None)
    held = [one for one in _listed(match, "held") if one["from"] <= move]
    for one in held:
        record["players"][one["seat"]] = Player(one["name"], one.get("bot")).to_record()
    seating = {"held": held, "stand-in": sorted(n for n in stand_in_moves(match) if n <= move)}
    return record | {_KEY: seating, "moves": record["moves"][: max(ends)]}


def note_stand_in(match: Match, move: int) -> None:
    _note(match, "stand-in", [*_listed(match, "stand-in"), move])


def stand_in_moves(match: Match) -> set[int]:
    return {move for move in _listed(match, "stand-in") if type(move) is int}


def is_a_stand_ins(match: Match, move: int) -> bool:
    return move in _listed(match, "stand-in")


def held_from(match: Match, seat: int) -> int:
    """The move at which the seat's latest person sat down."""
    first = 1
    for entry in _listed(match, "held"):
        match entry:
            case {"seat": int(number), "from": int(move)} if number == seat and "bot" not in entry:
                first = move
    return first


def own_moves(match: Match, seat: int) -> set[int]:
    """The moves that the seat's latest person made for themself."""
    first = held_from(match, seat)
    moves = {n for n, step in enumerate(match.steps, 1) if step.seat == seat and n >= first}
    return moves - stand_in_moves(match)


def _listed(match: Match, part: str) -> list[Any]:
    noted = match.notes.get(_KEY)
    found = noted.get(part) if isinstance(noted, dict) else None
    return found if isinstance(found, list) else []


def _note(match: Match, part: str, entries: list[Any]) -> None:
    noted = match.notes.get(_KEY)
    match.notes[_KEY] = (noted if isinstance(noted, dict) else {}) | {part: entries}
