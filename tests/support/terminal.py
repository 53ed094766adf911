"""A real pseudo-terminal with a program in it, and the screen that its output makes."""

import os
import select
import struct
import subprocess
import sys
import time
from pathlib import Path

import pyte

if sys.platform != "win32":
    import fcntl
    import termios

CARDGAMES = [sys.executable, "-m", "cardgames"]
PATIENCE = int(os.environ.get("TEST_PATIENCE", 60))

UP, DOWN, RIGHT, LEFT = "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D"
ENTER, TAB, ESCAPE, CTRL_C = "\r", "\t", "\x1b", "\x03"

# A test's own process may have threads, so the child takes its terminal after the exec.
_TAKE_TERMINAL = (
    "import fcntl, os, sys, termios;"
    "fcntl.ioctl(0, termios.TIOCSCTTY, 0);"
    "del os.environ['PYTHONCOERCECLOCALE'];"
    "os.execvp(sys.argv[1], sys.argv[1:])"
)


def environment(home, **changes):
    """A clean one, in which the game is seeded. A value of None leaves its variable out."""
    usual = {
        "PATH": os.environ["PATH"],
        "HOME": str(home),
        "USERPROFILE": str(home),
        "CARDGAMES_HOME": str(home),
        "TERM": "xterm-256color",
        "LANG": "C.UTF-8",
        "SYSTEMROOT": os.environ.get("SYSTEMROOT"),
        "PYTHONPATH": str(Path(__file__).with_name("seeded")),
    }
    return {key: value for key, value in (usual | changes).items() if value is not None}


class Terminal:
    def __init__(self, command, env, size=(80, 24)):
        self.screen = pyte.Screen(*size)
        self._stream = pyte.ByteStream(self.screen)
        self.raw = b""
        self.fd, self._child_side = os.openpty()
        self.resize(*size)
        self.first_modes = self.modes()
        self.process = subprocess.Popen(
            [sys.executable, "-Sc", _TAKE_TERMINAL, *map(str, command)],
            stdin=self._child_side,
            stdout=self._child_side,
            stderr=self._child_side,
            env=env | {"PYTHONCOERCECLOCALE": "0"},
            start_new_session=True,
        )

    @property
    def text(self):
        return "\n".join(line.rstrip() for line in self.screen.display)

    def cells(self):
        rows = self.screen.buffer
        return [rows[y][x] for y in range(self.screen.lines) for x in range(self.screen.columns)]

    def modes(self):
        return termios.tcgetattr(self._child_side)

    def resize(self, width, height):
        self.screen.resize(height, width)
        fcntl.ioctl(self.fd, termios.TIOCSWINSZ, struct.pack("HHHH", height, width, 0, 0))

    def send(self, keys):
        data = keys if isinstance(keys, bytes) else keys.encode()
        while data:
            data = data[os.write(self.fd, data[:1024]) :]
            self.read(0)

    def click(self, words):
        y, line = next((y, line) for y, line in enumerate(self.screen.display) if words in line)
        x = line.index(words)
        self.send(f"\x1b[<0;{x + 1};{y + 1}M\x1b[<0;{x + 1};{y + 1}m")

    def read(self, timeout):
        """Takes in all that has been written. Returns whether there was anything."""
        before = len(self.raw)
        while select.select([self.fd], [], [], timeout)[0]:
            data = os.read(self.fd, 1 << 16)
            self.raw += data
            self._stream.feed(data)
            timeout = 0
        return len(self.raw) > before

    def wait(self, wanted):
        """Until the screen shows some words, or a test of its text passes."""
        is_met = wanted if callable(wanted) else lambda text: wanted in text
        deadline = time.monotonic() + PATIENCE
        while not is_met(self.text):
            has_ended = self.process.poll() is not None
            if (not self.read(0.1) and has_ended) or time.monotonic() > deadline:
                raise AssertionError(f"never saw {wanted!r}:\n{self.text}")
        return self.text

    def press(self, keys, wanted):
        self.send(keys)
        return self.wait(wanted)

    def exit_status(self):
        self.wait(lambda _: self.process.poll() is not None)
        self.read(0)
        return self.process.returncode

    def hang_up(self):
        os.close(self.fd)
        self.fd = None

    def close(self):
        self.process.kill()
        self.process.wait()
        os.close(self._child_side)
        if self.fd is not None:
            self.hang_up()
