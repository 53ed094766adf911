import os
import shutil

import pytest

from tests.support.host import Server
from tests.support.terminal import environment


@pytest.fixture
def serve(home):
    """Starts a server in place of any earlier one, which is killed."""
    started = []

    def start(*flags, **options):
        if started:
            started.pop().stop()
        started.append(Server(home, *flags, **options))
        return started[-1]

    yield start
    for server in started:
        server.stop()


@pytest.fixture
def guest(terminal, home):
    """Connects with OpenSSH in a real pty, and waits for some words."""
    if not shutil.which("ssh") and not os.environ.get("CI"):
        pytest.skip("needs the OpenSSH client")

    def connect(server, name, *arguments, sees="With friends", size=(80, 24), env=None, **options):
        command = server.ssh(name, *arguments, **options)
        one = terminal(command, environment(home, **(env or {})), size)
        one.wait(sees)
        return one

    return connect


@pytest.fixture
def serve_table(serve):
    """Starts a server that has this match under way."""

    def start(match, *flags, **options):
        serve().plant_table(match)
        return serve(*flags, **options)

    return start
