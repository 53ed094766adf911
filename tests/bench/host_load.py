"""A crowd on a loopback server: python -m tests.bench.host_load [normal|expert] [GUESTS]

Tables alternate between 501 and 500. Each has two guests, and bots of that level in the rest.
"""

import asyncio
import gc
import re
import sys
import tempfile
import warnings
from pathlib import Path
from statistics import median, quantiles

import psutil

with warnings.catch_warnings(action="ignore"):
    from tests.support.host import Server

from cardgames.tui.screens.base import GUARD
from tests.bench.load_guest import Guest

GUESTS = 100
SECONDS = 60
VISITS = 500
VISITS_AT_ONCE = 10


def new_guest(server, name, level):
    choices = "".join(f"{game}.level = {level}\n" for game in ("501", "500"))
    (server.folder_of(name) / "settings.conf").write_text(choices)
    return Guest(name)


async def seat(server, guests, game):
    opener, *others = guests
    for guest in guests:
        await guest.connect(server)
    await opener.press(f"h{'a' if game == '501' else 'b'}a", "Table code")
    code = re.search(r"Table code +(\w{5})", opener.text)[1]
    for guest in others:
        await guest.press(f"hc{code}\r", "Table code")
    await asyncio.sleep(GUARD)
    await opener.press("\r", "Tab scores")


async def play(guests, seconds):
    await asyncio.gather(*(guest.play(seconds) for guest in guests))
    return [1000 * delay for guest in guests for delay in guest.delays]


async def visit(server, name, level):
    guest = new_guest(server, name, level)
    await seat(server, [guest], "501")
    await guest.leave()


def p95(delays):
    return quantiles(delays, n=20)[-1]


def describe(name, delays):
    figures = f"median {median(delays):5.1f} ms   p95 {p95(delays):5.1f} ms"
    return f"  {name:12} {len(delays):5,} keys   {figures}   worst {max(delays):4.0f} ms"


async def measure(server, level, count):
    process = psutil.Process(server.process.pid)

    def memory():
        return process.memory_info().rss / 2**20

    alone = []
    for game in ("501", "500"):
        lone = new_guest(server, f"lone{game}", level)
        await seat(server, [lone], game)
        alone += await play([lone], SECONDS * 2 // 3)
        await lone.leave()
    before = memory()

    guests = [new_guest(server, f"guest{number}", level) for number in range(count)]
    for first in range(0, count, 2):
        await seat(server, guests[first : first + 2], "500" if first % 4 else "501")
    gc.collect()
    gc.freeze()
    process.cpu_percent()
    crowd = await play(guests, SECONDS)
    print(f"Key to screen, with {level} bots")
    print(describe("a lone guest", alone), describe(f"{count} guests", crowd), sep="\n")
    busy = process.cpu_percent()
    print(f"  p95 ratio {p95(crowd) / p95(alone):.2f}; the server used {busy:.0f}% of a core")
    lost, moves = (sum(getattr(guest, what) for guest in guests) for what in ("lost", "moves"))
    print(f"  in-turn keys lost: {lost} of {lost + moves:,}")
    print(f"  messages sent: {sum(guest.messages for guest in guests)}")
    print(f"  memory: {(memory() - before) / count:.2f} MiB a guest")
    for guest in guests:
        await guest.leave()

    levels = []
    for first in range(0, VISITS, VISITS_AT_ONCE):
        names = (f"visitor{first + number}" for number in range(VISITS_AT_ONCE))
        await asyncio.gather(*(visit(server, name, level) for name in names))
        if (first + VISITS_AT_ONCE) % 100 == 0:
            levels.append(f"{memory():.1f}")
    print(f"  MiB after each 100 of {VISITS} visits: {', '.join(levels)}")


def main(level="normal", count=GUESTS):
    with tempfile.TemporaryDirectory() as home:
        server = Server(Path(home), "--max-per-address", 120)
        try:
            asyncio.run(asyncio.wait_for(measure(server, level, int(count)), 600))
            assert "Traceback" not in server.log, server.log
        finally:
            server.stop()


if __name__ == "__main__":
    main(*sys.argv[1:])
