"""The standings of a host with 2,000 finished matches: python -m tests.bench.standings_speed"""

import asyncio
import tempfile
import time
from pathlib import Path

from cardgames.host.results.outcomes import Outcome
from cardgames.host.results.results import result_of
from cardgames.host.results.standings import standings
from cardgames.host.tables.table_state import Sitting
from cardgames.words.games import GUIDES
from tests.support.files import sample
from tests.support.lobby import guest, host_in

FINISHED = 2000
FAMILY = [guest(f"Guest {number}") for number in range(12)]


def fill(results):
    results.folder.mkdir(parents=True, exist_ok=True)
    matches = [sample(f"{guide.game}-finished") for guide in GUIDES]
    for number in range(FINISHED):
        match, name = matches[number % len(matches)], f"{number}.json"
        seated = [FAMILY[(number + seat) % len(FAMILY)] for seat in range(len(match.players))]
        sittings = [Sitting(one.id, one.name, seat) for seat, one in enumerate(seated)]
        outcomes = [Outcome(one, won=one.seat == match.winner) for one in sittings]
        result = result_of(match, outcomes, (), private=False, at=number)
        (results.folder / name).write_bytes(results.add(name, match, result))


async def main():
    with tempfile.TemporaryDirectory() as scratch:
        fill(host_in(Path(scratch)).results)
        host, began = host_in(Path(scratch)), time.perf_counter()
        await host.read_results()
        read = time.perf_counter()
        tables = [standings(host.results.known.values(), guide, FAMILY[0]) for guide in GUIDES]
        done = time.perf_counter()
    parts = sum(row.played for table in tables for row in table.rows)
    print(f"{len(host.results.known):,} matches read at the start in {read - began:.2f} s")
    print(f"both games' standings, of {parts:,} places at table, in {done - read:.3f} s")


if __name__ == "__main__":
    asyncio.run(main())
