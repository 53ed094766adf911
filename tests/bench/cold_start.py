"""2,000 saved matches and no cache: python -m tests.bench.cold_start

The one unfinished match is the newest, as is usual, and then the oldest, which is the worst case.
"""

import json
import os
import shutil
import tempfile
import time
from contextlib import closing
from pathlib import Path

from tests.support import terminal
from tests.support.files import plant, sample
from tests.support.terminal import CARDGAMES, Terminal, environment

SAVED = 2000


def seconds_to(home, arguments, *stages):
    """The time to each stage: some keys, and what the screen then shows."""
    shutil.rmtree(home / "cache", ignore_errors=True)
    began, times = time.perf_counter(), []
    with closing(Terminal([*CARDGAMES, *arguments], environment(home))) as game:
        for keys, wanted in stages:
            began = time.perf_counter() if keys else began
            game.press(keys, wanted)
            times.append(time.perf_counter() - began)
    return times


def is_answer(text):
    return "Reading your matches" in text or "0 menu" in text


def main():
    terminal.PATIENCE = 300
    with tempfile.TemporaryDirectory() as scratch:
        home = Path(scratch)
        unfinished = plant(home, sample("501-unfinished"))
        records = [json.dumps(sample(f"{game}-finished").to_record()) for game in ("501", "500")]
        for number in range(SAVED - 1):
            (home / "matches" / f"{number}.json").write_text(records[number % 2])
        for age, when in (("newest", time.time() + 60), ("oldest", 0)):
            os.utime(unfinished, (when, when))
            first, table = seconds_to(home, ["resume"], ("", is_answer), ("", "0 menu"))
            print(f"resume, {age}: answers in {first:.2f} s, and is at the table in {table:.2f} s")
        os.utime(unfinished)
        _, listed, whole = seconds_to(
            home,
            [],
            ("", "Saved matches"),
            ("e", lambda text: " won" in text and "Daily deal" not in text),
            ("", lambda text: "Reading your matches" not in text),
        )
        print(f"the list: its first matches in {listed:.2f} s, and all in {whole:.1f} s")


if __name__ == "__main__":
    main()
