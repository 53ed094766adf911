"""A server on loopback, and guests who reach it with the real OpenSSH client."""

import asyncio
import json
import re
import subprocess
from contextlib import contextmanager
from itertools import takewhile

import asyncssh

from cardgames import Match
from cardgames.host.people.codes import hash_of_key
from tests.support.terminal import CARDGAMES, PATIENCE, environment

LOOPBACK = "127.0.0.1"
REJOIN_CODE = r"[A-Z2-9]{4}-[A-Z2-9]{4}-[A-Z2-9]{4}"
_OPTIONS = {
    "StrictHostKeyChecking": "no",
    "UserKnownHostsFile": "/dev/null",
    "GlobalKnownHostsFile": "/dev/null",
    "IdentityAgent": "none",
    "IdentitiesOnly": "yes",
    "EscapeChar": "none",
    "SendEnv": "LANG",
}


class Server:
    def __init__(self, home, *flags, command=CARDGAMES, **env):
        self.home, self.folder = home, home / "host"
        home.mkdir(exist_ok=True)
        self._log = home / "log"
        with self._log.open("a") as log:
            self.process = subprocess.Popen(
                [*command, "serve", "--port", "0", *map(str, flags)],
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
                env=environment(home, **env),
            )
        self.welcome = "".join(takewhile(lambda line: "Ctrl+C" not in line, self.process.stdout))
        assert "Guests type" in self.welcome, self.log
        self.port = int(re.search(r"-p (\d+)", self.welcome)[1])

    @property
    def log(self):
        return self._log.read_text()

    @property
    def invitation_code(self):
        return re.search(r"Invitation code: (\S+)", self.welcome)[1]

    @property
    def owners_code(self):
        return re.search(REJOIN_CODE, self.welcome)[0]

    async def logged(self, words):
        async with asyncio.timeout(PATIENCE):
            while words not in self.log:
                await asyncio.sleep(0.01)

    def key_file(self, owner):
        """A throwaway key. Its owner has instant speed and no tips."""
        path = self.home / f"{owner}.key"
        if not path.exists():
            key = asyncssh.generate_private_key("ssh-ed25519")
            key.write_private_key(path)
            key.write_public_key(f"{path}.pub")
            path.chmod(0o600)
            self.folder_of(owner).mkdir(parents=True)
            (self.folder_of(owner) / "settings.conf").write_text("speed = instant\ntips = off\n")
        return path

    def id_of(self, owner):
        key = asyncssh.read_public_key(f"{self.key_file(owner)}.pub")
        return hash_of_key(key.public_data)

    def folder_of(self, owner):
        return self.folder / "guests" / self.id_of(owner)

    def ssh(self, name, *arguments, key=True, command=()):
        """The command line for a guest. `key` is whose key to use, if not their own."""
        options = [f"-o{option}={value}" for option, value in _OPTIONS.items()]
        if key:
            options += ["-i", self.key_file(name if key is True else key)]
        else:
            options.append("-oPubkeyAuthentication=no")
        login = ["-p", str(self.port), "-l", name]
        return ["ssh", "-F", "/dev/null", *options, *arguments, *login, LOOPBACK, *command]

    def connect(self, name, **options):
        """With asyncssh's client, for what OpenSSH cannot be made to do."""
        return asyncssh.connect(
            LOOPBACK,
            self.port,
            username=name,
            known_hosts=None,
            config=None,
            agent_path=None,
            encoding=None,
            **({"client_keys": [self.key_file(name)]} | options),
        )

    def plant_table(self, match, code="TABLE"):
        """Leaves a match for the next server to find. Each human is the guest of that name."""
        ids = [self.id_of(player.name) for player in match.players if not player.bot]
        record = match.to_record() | {"table": {"code": code, "private": False, "guests": ids}}
        (self.folder / "tables").mkdir(exist_ok=True)
        (self.folder / "tables" / f"{code}.json").write_text(json.dumps(record))

    def shared_match(self):
        """The one under way, or None."""
        for path in self.folder.glob("tables/*.json"):
            try:
                match = Match.from_record(json.loads(path.read_text()))
            except FileNotFoundError:
                break
            if match.winner is None:
                return match
        return None

    def stop(self):
        self.process.kill()
        self.process.communicate(timeout=PATIENCE)


@contextmanager
def one_at_a_time(kind, home):
    """Gives a call that starts a server in place of any earlier one, and a list of the latest."""
    started = []

    def start(*flags, **options):
        if started:
            started.pop().stop()
        started.append(kind(home, *flags, **options))
        return started[-1]

    try:
        yield start, started
    finally:
        for server in started:
            server.stop()
