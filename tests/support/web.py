"""A host with a server for browsers, and guests who speak to it as the page does."""

import asyncio
import json
import re
from urllib.parse import quote, urlsplit

import aiohttp

from cardgames.host.people.codes import hash_of_code, hash_of_key, in_groups
from cardgames.web import cookie
from tests.support.host import Server
from tests.support.terminal import PATIENCE

QUICK = "speed = instant\ntips = off\n"


def code_of(name):
    """The same for the same name."""
    letters = "".join("ABCDEFGHJKMNPQRS"[int(digit, 16)] for digit in hash_of_key(name.encode()))
    return in_groups(letters[:12])


def cookie_of(name):
    """As the last release wrote it, since that can be made with no host."""
    return f"{code_of(name)}..{quote(name)}"


def plant(home, match, settings=QUICK, ssh=None):
    """Leaves a match for the next server. Its people have `code_of`, or an id in `ssh`."""
    ids = [
        (ssh or {}).get(p.name) or hash_of_code(code_of(p.name)) for p in match.players if not p.bot
    ]
    for guest_id in ids:
        (folder := home / "host" / "guests" / guest_id).mkdir(parents=True, exist_ok=True)
        (folder / "settings.conf").write_text(settings)
    notes = {"code": "KQ7M2", "private": False, "guests": ids, "latecomers": True}
    record = match.to_record() | {"table": notes}
    (home / "host" / "tables").mkdir(exist_ok=True)
    (home / "host" / "tables" / "planted.json").write_text(json.dumps(record))


class WebServer(Server):
    """`url` is where it listens, whatever it tells its guests."""

    def __init__(self, home, *flags, port=0, **options):
        super().__init__(home, "--web", port, *flags, **options)
        told = re.search(r"In a browser: (\S+)(?: .*port (\d+))?", self.welcome)
        self.web_port = int(told[2] or urlsplit(told[1]).port)
        self.origin = f"http://127.0.0.1:{self.web_port}"
        self.url = self.origin + urlsplit(told[1]).path

    @property
    def invitation(self):
        """The secret in its link."""
        return re.search(r"Invitation link: \S+#(\w+)", self.welcome)[1]


def nodes_in(tree):
    if isinstance(tree, list):
        yield tree
        for child in tree[2:]:
            yield from nodes_in(child)


def text_of(tree):
    return tree if isinstance(tree, str) else " ".join(map(text_of, tree[2:]))


class Client:
    """Use it in `async with`. With a name it has that guest's cookie."""

    def __init__(self, server, name=None, **headers):
        self._url, self.frame = server.url, None
        self.headers = {"Origin": server.origin} | {
            k.replace("_", "-"): v for k, v in headers.items()
        }
        if name:
            self.headers["Cookie"] = f"{cookie.NAME}={cookie_of(name)}"

    async def __aenter__(self):
        self.http = aiohttp.ClientSession(cookie_jar=aiohttp.DummyCookieJar())
        return self

    async def __aexit__(self, *_):
        await self.http.close()

    @property
    def text(self):
        return text_of(self.frame["body"])

    @property
    def table(self):
        return self.frame["address"].split(".")[1].partition("/")[0]

    def attributes(self, name):
        return [node[1] for node in nodes_in(self.frame["body"]) if name in node[1]]

    def name_of(self, button):
        """With its position, if the page has such a button."""
        names = (one["data-do"] for one in self.attributes("data-do"))
        return next((name for name in names if name.partition(" @")[0] == button), None)

    async def enter(self, **fields):
        """Returns the table to go to, or None if a page came instead."""
        async with self.http.post(f"{self._url}enter", json=fields, headers=self.headers) as answer:
            self.answer, self.frame = answer, await answer.json()
        if given := answer.headers.get("Set-Cookie"):
            self.headers["Cookie"] = given.partition(";")[0]
        return None if "body" in self.frame else self.frame["table"]

    async def connect(self, table="", sees="", where=None):
        if "." in self.headers.get("Cookie", ""):
            await self.enter()
        self.socket = await self.http.ws_connect(f"{self._url}socket", headers=self.headers)
        where = {"address": table and f"table.{table}"} | (where or {})
        await self.socket.send_json(where)
        await self.read()
        return await self.see(sees)

    async def read(self):
        self.frame = await self.socket.receive_json(timeout=PATIENCE)

    async def see(self, words):
        try:
            async with asyncio.timeout(PATIENCE):
                while words not in self.text:
                    await self.read()
        except (TimeoutError, TypeError):
            raise AssertionError(f"never saw {words!r}: {self.text}") from None
        return self.text

    async def press(self, button, sees="", **fields):
        """Waits for the button, since a bot's move may be sent ahead of the page that has it."""
        try:
            while not self.name_of(button):
                await self.read()
        except (TimeoutError, TypeError):
            raise AssertionError(f"never saw the button {button!r}: {self.text}") from None
        await self.socket.send_json({"do": self.name_of(button), **fields})
        await self.read()
        return await self.see(sees)

    async def settle(self):
        """Reads until the host has dealt with all that was sent."""
        await self.socket.send_json({})
        while frame := await self.socket.receive_json(timeout=PATIENCE):
            self.frame = frame

    async def closing(self):
        async with asyncio.timeout(PATIENCE):
            async for message in self.socket:
                self.frame = message.json()
        return self.socket.close_code
