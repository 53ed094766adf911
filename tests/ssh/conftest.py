import os
import shutil

import pytest

from tests.support.host import Server, one_at_a_time
from tests.support.terminal import environment


@pytest.fixture
def serve(home):
    with one_at_a_time(Server, home) as (start, _):
        yield start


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
