import asyncio
import gc
import inspect
import os
import random
import signal
import sys
import time

import pytest

from tests.support.disk import Disk
from tests.support.seeded.sitecustomize import seeded_generators
from tests.support.terminal import CARDGAMES, Terminal, environment

os.environ.pop("NO_COLOR", None)
os.environ["TZ"] = "UTC"
if hasattr(time, "tzset"):
    time.tzset()

# At the usual threshold, a tenth of the tests' time goes on searching their large heap for cycles.
gc.set_threshold(50_000)

# A run in the background ignores these, and so would every program that a test starts and then
# signals. A handler that does nothing is not inherited.
for name in ("SIGHUP", "SIGINT", "SIGQUIT"):
    if (number := getattr(signal, name, None)) and signal.getsignal(number) == signal.SIG_IGN:
        signal.signal(number, lambda *_: None)


@pytest.hookimpl(tryfirst=True)
def pytest_pyfunc_call(pyfuncitem):
    """Runs an `async def` test in an event loop of its own."""
    if not inspect.iscoroutinefunction(pyfuncitem.obj):
        return None
    wanted = inspect.signature(pyfuncitem.obj).parameters
    running = pyfuncitem.obj(**{name: pyfuncitem.funcargs[name] for name in wanted})
    asyncio.run(asyncio.wait_for(running, 240))
    return True


@pytest.fixture(autouse=True)
def seeded(monkeypatch):
    """No test deals by chance, even where it has no way to give a seed."""
    monkeypatch.setattr(random, "SystemRandom", seeded_generators())


@pytest.fixture
def home(tmp_path):
    return tmp_path / "home"


@pytest.fixture
def disk(monkeypatch):
    return Disk(monkeypatch)


@pytest.fixture
def terminal():
    """Starts any command in a real pty."""
    if sys.platform == "win32":
        pytest.skip("Windows has no pty")
    opened = []

    def start(*arguments, **options):
        opened.append(Terminal(*arguments, **options))
        return opened[-1]

    yield start
    for one in opened:
        one.close()


@pytest.fixture
def game(terminal, home):
    """Starts cardgames in a real pty, with the given arguments and changes to the environment."""

    def start(*arguments, size=(80, 24), **env):
        return terminal([*CARDGAMES, *arguments], environment(home, **env), size)

    return start
