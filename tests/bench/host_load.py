"""A crowd on a loopback server, beside a release: python -m tests.bench.host_load --help

Tables alternate between 501 and 500. Each has two guests, and bots in the other seats. The release
is taken from this clone's history, and run with the libraries that are installed now.
"""

import argparse
import asyncio
import gc
import io
import re
import subprocess
import sys
import tarfile
import tempfile
import warnings
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from statistics import median, quantiles
from typing import NamedTuple

import psutil

from cardgames.tui.screens.base import GUARD
from tests.bench.load_guest import Guest

with warnings.catch_warnings(action="ignore"):
    from tests.support.host import Server

RELEASE = "a091150"
FEW = 20
"""So many leave even the release's server time to spare, so that no work is skipped."""
VISITS_AT_ONCE = 10


class Run(NamedTuple):
    """What some guests met: each key's milliseconds to the screen, and the server's costs."""

    delays: list
    cpu_seconds: float
    lost: int
    mebibytes: float

    @property
    def p95(self):
        return quantiles(self.delays, n=20)[-1]

    @property
    def cpu_a_key(self):
        return 1000 * self.cpu_seconds / len(self.delays)

    def __str__(self):
        return (
            f"{len(self.delays):5,} keys, {self.lost} lost   median {median(self.delays):5.1f} ms"
            f"   p95 {self.p95:5.1f} ms   processor {self.cpu_a_key:5.2f} ms a key"
        )


@contextmanager
def serving(release=None):
    with tempfile.TemporaryDirectory() as scratch:
        home, where = Path(scratch, "home"), {}
        if release:
            archive = subprocess.check_output(["git", "archive", release, "cardgames"])
            with tarfile.open(fileobj=io.BytesIO(archive)) as files:
                files.extractall(scratch)
            where = {"PYTHONPATH": scratch}
        command = [sys.executable, "-P", "-m", "cardgames"]
        server = Server(home, "--max-per-address", 120, command=command, **where)
        try:
            yield server
            assert "Traceback" not in server.log, server.log
        finally:
            server.stop()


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


def mebibytes(server):
    return psutil.Process(server.process.pid).memory_info().rss / 2**20


async def play(server, tables, level, seconds):
    """Each table is its game and its guests' names."""
    before, guests = mebibytes(server), []
    for game, names in tables:
        guests += (seated := [new_guest(server, name, level) for name in names])
        await seat(server, seated, game)
    gc.collect()
    gc.freeze()
    process = psutil.Process(server.process.pid)
    began = sum(process.cpu_times()[:2])
    await asyncio.gather(*(guest.play(seconds) for guest in guests))
    run = Run(
        [1000 * delay for guest in guests for delay in guest.delays],
        sum(process.cpu_times()[:2]) - began,
        sum(guest.lost for guest in guests),
        (mebibytes(server) - before) / len(guests),
    )
    for guest in guests:
        await guest.leave()
    return run


async def alone(server, level, seconds):
    runs = [
        await play(server, [(game, [f"lone{game}"])], level, seconds) for game in ("501", "500")
    ]
    return Run(*(first + second for first, second in zip(*runs, strict=True)))


async def crowd(server, count, level, seconds):
    pairs = ([f"g{count}-{first}", f"g{count}-{first + 1}"] for first in range(0, count, 2))
    tables = [("500" if place % 2 else "501", pair) for place, pair in enumerate(pairs)]
    return await play(server, tables, level, seconds)


async def come_and_go(server, visits, level):
    """Each visit leaves an unfinished table behind, which the lobby must remember."""

    async def visit(name):
        await seat(server, [guest := new_guest(server, name, level)], "501")
        await guest.leave()

    for first in range(0, visits, VISITS_AT_ONCE):
        await asyncio.gather(*(visit(f"visitor{first + n}") for n in range(VISITS_AT_ONCE)))
        if (done := first + VISITS_AT_ONCE) % 100 == 0:
            print(f"{mebibytes(server):.1f} MiB after {done} visits")


async def measure(level, guests, seconds, release, visits):
    runs = {}

    def note(name, run):
        print(f"{name:20} {run}", flush=True)
        runs[name] = run

    with serving(release) as old, serving() as new:
        # At the same time, so that whatever else slows the machine slows both.
        for who, playing in (("alone", alone), ("a few", partial(crowd, count=FEW))):
            both = (playing(server, level=level, seconds=seconds) for server in (old, new))
            for which, run in zip(("release", "now"), await asyncio.gather(*both), strict=True):
                note(f"{which}, {who}", run)
    with serving() as server:
        await alone(server, level, 2)  # So that what is loaded once is not counted for each guest.
        note("now, the crowd", many := await crowd(server, guests, level, seconds))
        await come_and_go(server, visits, level)
    for who in ("alone", "a few"):
        ratio = runs[f"now, {who}"].cpu_a_key / runs[f"release, {who}"].cpu_a_key
        print(f"Processor time for a key over the release's, {who}: {ratio:.2f}")
    ratio = many.p95 / runs["release, alone"].p95
    print(f"p95 of {guests} guests over that of a lone guest on the release: {ratio:.2f}")
    print(f"Memory: {many.mebibytes:.2f} MiB a guest")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--level", default="normal")
    parser.add_argument("--guests", type=int, default=100)
    parser.add_argument("--seconds", type=int, default=60, help="for each crowd and lone guest")
    parser.add_argument("--release", default=RELEASE)
    parser.add_argument("--visits", type=int, default=0, help="to come and go afterwards")
    asyncio.run(asyncio.wait_for(measure(**vars(parser.parse_args())), 1800))


if __name__ == "__main__":
    main()
