"""A host with 1,000 people and 3,000 matches: python -m tests.bench.people_speed

It times the start of the server until an ssh guest has whole standings, against an empty host, and
then the owner's key for People.
"""

import asyncio
import tempfile
import time
from pathlib import Path
from statistics import median

from cardgames.host.results.outcomes import Outcome
from cardgames.host.results.results import copy_with, result_of
from cardgames.host.tables.table_state import Sitting
from cardgames.storage.match_file import as_bytes
from cardgames.words.games import GUIDES
from tests.bench.load_guest import Guest
from tests.support.files import sample
from tests.support.host import Server
from tests.support.lobby import host_in, ticket

PEOPLE, MATCHES, RUNS = 1000, 3000, 7
FLAGS = ("--max-guests", 2 * PEOPLE, "--owner", "Ann")


def fill(folder):
    host = host_in(folder)
    people = [ticket(host, f"Guest {number}").person for number in range(PEOPLE)]
    matches = [sample(f"{guide.game}-finished") for guide in GUIDES]
    host.results.folder.mkdir()
    for number in range(MATCHES):
        match, name = matches[number % len(matches)], f"{number}.json"
        seated = [people[(number + 7 * seat) % PEOPLE] for seat in range(len(match.players))]
        sittings = [Sitting(one.id, one.name, seat) for seat, one in enumerate(seated)]
        outcomes = [Outcome(one, won=one.seat == match.winner) for one in sittings]
        result = result_of(match, outcomes, (), private=False, at=number)
        (host.results.folder / name).write_bytes(copy_with(match, result))
        for person in seated:
            (own := host.folders.matches_of(person.id)).mkdir(parents=True, exist_ok=True)
            (own / name).write_bytes(as_bytes(match.to_record()))


async def prepare(home):
    """Ann comes once, so that the next start makes her the owner."""
    server, ann = Server(home, *FLAGS[:2]), Guest("Ann")
    await ann.connect(server)
    await ann.leave()
    server.process.terminate()
    server.process.wait()


async def seconds_for(home):
    began = time.perf_counter()
    server, ann = Server(home, *FLAGS), Guest("Ann")
    try:
        await ann.connect(server)
        await ann.press("k", "of the matches played on this host")
        has_standings = time.perf_counter()
        await ann.press("0", "With friends")
        pressed = time.perf_counter()
        await ann.press("p", "Let a device in")
        return has_standings - began, time.perf_counter() - pressed
    finally:
        await ann.leave()
        server.stop()


async def main():
    with tempfile.TemporaryDirectory() as scratch:
        homes = [Path(scratch, name) for name in ("empty", "full")]
        fill(homes[1] / "host")
        for home in homes:
            await prepare(home)
        runs = [[await seconds_for(home) for home in homes] for _ in range(RUNS)]
    empty, full = (median(run[which][0] for run in runs) for which in (0, 1))
    print(
        f"start to whole standings: {full:.2f} s, over {empty:.2f} s when empty: {full / empty:.2f}"
    )
    print(f"People opens in {max(run[1][1] for run in runs):.2f} s at most")


if __name__ == "__main__":
    asyncio.run(main())
