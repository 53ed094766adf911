"""Forty guests against experts, with one worker: python -m tests.bench.expert_queue

A turn is the wait from a guest's move until they may move again, with no pauses for show.
"""

import asyncio
import random
import time
from statistics import fmean, quantiles

from cardgames.host.pool import Pool
from cardgames.play.table import Table
from tests.support.app import new_match
from tests.support.files import InMemory
from tests.support.lobby import move

GUESTS = 40
SECONDS = 15
PONDERING = {"a second": 1.0, "no time": 0.0}


async def play(pool, game, number, pondering):
    chance, waits, end = random.Random(number), [], time.monotonic() + SECONDS
    match = new_match(game, level="expert", seed=number, target=10_000)
    table, changed = Table(match, InMemory(), pool.thinker_for(number)), asyncio.Event()
    table.watch(changed.set)
    while time.monotonic() < end:
        await asyncio.sleep(pondering * chance.uniform(0.5, 1.5))
        while match.turn == 0:
            move(table)
        began = time.perf_counter()
        while match.turn != 0:
            changed.clear()
            table.prompt_bot()
            await changed.wait()
        waits.append(1000 * (time.perf_counter() - began))
    return waits[1:]  # The first may have waited for the worker to start.


async def main():
    pool = Pool(1)
    try:
        for game in ("501", "500"):
            alone = await play(pool, game, 0, 0)
            print(f"{game}: a turn alone takes {fmean(alone):.0f} ms, p95 {p95(alone):.0f} ms")
            for words, seconds in PONDERING.items():
                each = await asyncio.gather(*(play(pool, game, n, seconds) for n in range(GUESTS)))
                crowd = [wait for waits in each for wait in waits]
                print(
                    f"  {GUESTS} guests who take {words} to move: {fmean(crowd):.0f} ms,"
                    f" ratio {fmean(crowd) / fmean(alone):.1f}; p95 {p95(crowd) / p95(alone):.1f}"
                )
    finally:
        pool.close()


def p95(waits):
    return quantiles(waits, n=20)[-1]


if __name__ == "__main__":
    asyncio.run(main())
