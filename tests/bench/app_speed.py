"""The app in a real pty, beside a bare Textual app: python -m tests.bench.app_speed (Linux)."""

import fcntl
import json
import os
import re
import select
import shutil
import signal
import struct
import sys
import tempfile
import termios
import time
from contextlib import closing
from pathlib import Path
from statistics import median

from tests.support.app import new_match
from tests.support.files import SAMPLES, plant, sample
from tests.support.terminal import CARDGAMES, ENTER, PATIENCE, RIGHT, Terminal, environment

BARE = [sys.executable, "-m", "tests.bench.bare_app"]
STARTS = 15
SAVED = 1000
TRICKS = 6
OPENINGS = 5
TO_MENU = ("", "0", "Italian")
SCREENS = [
    ("set-up", "a", "Computer"),
    ("table of 501", ENTER, "Trumps"),
    ("scores", "\t", "finished"),
    TO_MENU,
    ("", "b", "Computer"),
    ("table of 500", ENTER, "draw"),
    TO_MENU,
    ("help", "d", "Letters pick"),
    TO_MENU,
    ("saved matches", "e", "expert"),
    ("replay", "c" + ENTER, "forward"),
    TO_MENU,
    ("statistics", "f", "Marriages"),
    TO_MENU,
    ("settings", "g", "Colours"),
]


def peak_memory(pid):
    return int(re.search(r"VmHWM:\s+(\d+)", Path(f"/proc/{pid}/status").read_text())[1]) / 1024


def start_once(command, home, linger=0.3):
    """Seconds until the first screen, and peak MiB once it has had time to settle."""
    began = time.perf_counter()
    pid, fd = os.forkpty()
    if not pid:
        fcntl.ioctl(0, termios.TIOCSWINSZ, struct.pack("HHHH", 24, 80, 0, 0))
        os.execve(command[0], command, environment(home))
    shown = b""
    while b"Saved matches" not in shown:
        shown += os.read(fd, 1 << 16)
    seconds = time.perf_counter() - began
    while select.select([fd], [], [], linger)[0]:
        os.read(fd, 1 << 16)
    memory = peak_memory(pid)
    os.kill(pid, signal.SIGKILL)
    os.waitpid(pid, 0)
    os.close(fd)
    return seconds, memory


def compare_starts(folder):
    crowded = folder / "crowded"
    (crowded / "matches").mkdir(parents=True)
    records = [json.dumps(sample(f"{game}-finished").to_record()) for game in ("501", "500")]
    for number in range(SAVED):
        (crowded / "matches" / f"{number}.json").write_text(records[number % 2])
    (used := folder / "used").mkdir()
    for home in (used, crowded):
        shutil.copy(SAMPLES / "settings.conf", home)
    cases = {
        "bare app": (BARE, folder),
        "menu, first time": (CARDGAMES, folder / "empty"),
        "menu, with settings": (CARDGAMES, used),
        f"menu, {SAVED:,} matches": (CARDGAMES, crowded),
    }
    runs = [[start_once(*case) for case in cases.values()] for _ in range(STARTS)]
    medians = [tuple(map(median, zip(*case, strict=True))) for case in zip(*runs, strict=True)]
    bare_seconds, bare_memory = medians[0]
    print(f"First screen and peak memory, median of {STARTS} starts")
    for name, (seconds, memory) in zip(cases, medians, strict=True):
        print(
            f"  {name:22} {seconds * 1000:4.0f} ms  ratio {seconds / bare_seconds:.2f}"
            f"   {memory:5.1f} MiB  ratio {memory / bare_memory:.2f}"
        )
    return bare_seconds, bare_memory


def bytes_for(terminal, keys, until):
    before = len(terminal.raw)
    terminal.press(keys, until)
    while terminal.read(0.2):
        pass
    return len(terminal.raw) - before


def open_screens(home):
    """Seconds from a key to each screen's words, the first time that it is opened."""
    plant(home, sample("501-finished"))
    seconds = {}
    with closing(Terminal([*CARDGAMES, "--speed", "instant"], environment(home))) as terminal:
        terminal.wait("No unfinished match")
        for name, keys, words in SCREENS:
            while terminal.read(0.2):
                pass
            began, received = time.perf_counter(), b""
            os.write(terminal.fd, keys.encode())
            while words.encode() not in received:
                assert select.select([terminal.fd], [], [], PATIENCE)[0], name
                received += os.read(terminal.fd, 1 << 16)
            if name:
                seconds[name] = time.perf_counter() - began
    return seconds


def compare_openings(folder, bare_seconds):
    runs = [open_screens(folder / f"opening-{number}") for number in range(OPENINGS)]
    print(f"Opening a screen for the first time, median of {OPENINGS}, over the bare app's start")
    for name in runs[0]:
        seconds = median(run[name] for run in runs)
        print(f"  {name:22} {seconds * 1000:4.0f} ms  ratio {seconds / bare_seconds:.2f}")


def play_501(home, level, tricks):
    """Bytes for each cursor move and each whole trick, bytes in two idle seconds, and peak MiB."""
    plant(home, new_match("501", level=level))
    cursor, whole = [], []
    with closing(Terminal([*CARDGAMES, "resume"], environment(home))) as terminal:
        bytes_for(terminal, "", "Your turn")
        before = len(terminal.raw)
        terminal.read(2)
        idle = len(terminal.raw) - before
        for trick in range(2, tricks + 2):
            cursor += [bytes_for(terminal, RIGHT, "Enter play") for _ in range(4)]
            sent = bytes_for(terminal, ENTER, lambda text: "Enter play" not in text)
            if "Esc cancel" in terminal.text:
                terminal.read(0.3)
                sent += bytes_for(terminal, ENTER, lambda text: "Esc cancel" not in text)
            sent += bytes_for(terminal, "", lambda text, n=trick: _is_my_turn(text, n))
            whole.append(sent)
        return cursor, whole, idle, peak_memory(terminal.process.pid)


def _is_my_turn(text, trick):
    return f"trick {trick} " in text and "! hint" in text


def cursor_in_500(home):
    plant(home, new_match("500"))
    with closing(Terminal([*CARDGAMES, "resume"], environment(home))) as terminal:
        terminal.wait("Space draw")
        bytes_for(terminal, " ", "A-G pick")
        return [bytes_for(terminal, key, "pick") for key in (RIGHT, RIGHT, "a", "b", "a")]


def main():
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        bare_seconds, bare_memory = compare_starts(folder)
        compare_openings(folder, bare_seconds)
        cursor, whole, idle, memory = play_501(folder / "normal", "normal", TRICKS)
        *_, expert_memory = play_501(folder / "expert", "expert", 2)
        cursor += cursor_in_500(folder / "500")
    for name, peak in (("playing normal", memory), ("playing expert", expert_memory)):
        print(f"  {name:44}{peak:5.1f} MiB  ratio {peak / bare_memory:.2f}")
    print("Bytes sent at 80x24 in 256 colours, at normal speed")
    print(f"  two idle seconds {idle:6,}")
    print(f"  a cursor move    {max(cursor):6,} at most, of {len(cursor)}")
    print(f"  a whole trick    {max(whole):6,} at most, of {len(whole)}")


if __name__ == "__main__":
    main()
