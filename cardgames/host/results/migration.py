"""Gathers, once, the results of a host from before it kept its own copies of them."""

import logging
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path

from cardgames.engine.errors import BadRecord
from cardgames.engine.match import Match
from cardgames.host.results.outcomes import Outcome
from cardgames.host.results.results import Result, Results, copy_with, result_of
from cardgames.host.tables.table_state import Sitting
from cardgames.language import msg
from cardgames.play.thinking import Thinker
from cardgames.storage.files import cause, read_bytes, write_atomically
from cardgames.storage.match_file import MatchFile, parsed
from cardgames.storage.stored_file import MAX_FILE_BYTES

log = logging.getLogger(__name__)

_DONE = "results-gathered"
"""An empty file in the host's folder."""
_BATCH = 8


async def gather_older_results(results: Results, guests_folder: Path, thinker: Thinker) -> None:
    """The shared matches that only guests have copies of. If cut short, it runs again next time."""
    marker = results.folder.with_name(_DONE)
    if marker.exists():
        return
    strays = list((await thinker.think(partial(_find, guests_folder, set(results.known)))).items())
    is_whole = True
    for done in range(0, len(strays), _BATCH):
        results.progress = msg(
            "Gathering older matches: {done:,} of {total:,}", done=done, total=len(strays)
        )
        job = partial(_gather, strays[done : done + _BATCH])
        for name, result, copy in await thinker.think(job, hard=True):
            if name not in results.known:
                results.add(name, result)
                is_whole &= await thinker.think(partial(_written, results.folder / name, copy))
    if is_whole:
        await thinker.think(partial(_written, marker, b""))


def _written(path: Path, data: bytes) -> bool:
    try:
        write_atomically(path, data)
    except OSError as error:
        log.warning("cannot save %s: %s", path, cause(error))
        return False
    return True


def _find(guests_folder: Path, known: set[str]) -> dict[str, list[Path]]:
    strays = defaultdict(list)
    for path in guests_folder.glob("*/matches/*.json"):
        with suppress(OSError):
            if path.name not in known and b'"table"' in read_bytes(path, MAX_FILE_BYTES):
                strays[path.name].append(path)
    return strays


def _gather(strays: list[tuple[str, list[Path]]]) -> list[tuple[str, Result, bytes]]:
    """Nothing says whether these tables were private, so they count as private."""
    gathered = []
    for name, paths in strays:
        with suppress(BadRecord, OSError):
            match = MatchFile(paths[0]).load()
            if match.winner is not None and (sittings := list(_sittings_in(match, paths))):
                outcomes = (Outcome(one, match.winner == one.seat) for one in sittings)
                result = result_of(match, outcomes, (), private=True, at=paths[0].stat().st_mtime)
                gathered.append((name, result, copy_with(match, result)))
    return gathered


def _sittings_in(match: Match, copies: list[Path]) -> Iterator[Sitting]:
    """Each guest's copy says which seat was theirs. Anyone who has none is known by name alone."""
    owners = {}
    for path in copies:
        with suppress(BadRecord, OSError):
            match parsed(read_bytes(path, MAX_FILE_BYTES)):
                case {"table": {"seat": int(seat)}}:
                    owners[seat] = path.parent.parent.name
    for seat, player in enumerate(match.players):
        if owners and player.bot is None:
            yield Sitting(owners.get(seat, f"called {player.name}"), player.name, seat)
