"""The requests that a browser makes: the page's files, the way in, and then its one socket."""

import asyncio
import logging
import socket
from collections.abc import Awaitable, Callable, Sequence
from typing import Literal, cast
from urllib.parse import urlsplit

from aiohttp import web
from aiohttp.http import HttpProcessingError

from cardgames.host.access.home_network import home_addresses, local_name
from cardgames.host.access.invitation import BY_NAME, Address, qr_code, url_of
from cardgames.host.host import Host
from cardgames.language import Language, Message, msg
from cardgames.web import assets, cookie
from cardgames.web.browser_names import browser_name
from cardgames.web.entrances import BrowserEntrances
from cardgames.web.nodes import Fields, Node, encoded
from cardgames.web.pages.page import SessionState
from cardgames.web.pages.pieces import frame_of
from cardgames.web.pages.welcome import farewell, no_cookies, no_socket, welcome
from cardgames.web.pending_connections import PendingConnection, PendingConnections
from cardgames.web.push.key import PushKey
from cardgames.web.push.sender import PushSender
from cardgames.web.security_policy import security_policy
from cardgames.web.session import BrowserSession
from cardgames.web.site import Network, Site, language_for
from cardgames.web.websocket import MAX_MESSAGE, GuestSocket, fields_in, new_socket

log = logging.getLogger(__name__)

# aiohttp logs a traceback for every scanner's malformed request.
_quiet = logging.getLogger(f"{__name__}.http")
_quiet.addFilter(lambda record: not record.exc_info or not _is_bad_request(record.exc_info[1]))

_HEADERS = {
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "X-Robots-Tag": "noindex",
    "Server": "cardgames",
}


class WebServer:
    """The server for browsers: the page's files, the way in, and the sockets."""

    def __init__(
        self, listening: socket.socket, name: str, url: str | None, proxies: Sequence[Network]
    ) -> None:
        """Guests are told the `url`, or else the `name` with the port."""
        self.listening, self._port = listening, listening.getsockname()[1]
        self._site = Site(url or url_of("http", Address(name, self._port)), proxies)
        self._is_proxied = url is not None
        self._files, self._front_pages = assets.files(), assets.front_pages()
        self._lines: dict[GuestSocket, asyncio.Task[None]] = {}
        self._tabs: list[SessionState] = []
        self._push: PushSender | None = None

    async def open(self, host: Host) -> list[str]:
        self._host, host.web_url = host, self._site.url
        self._entrances, self._gate = BrowserEntrances(host), host.gate
        qr_code(self._site.url)  # Its import in the middle of play would hold up every guest.
        self._start_notifications()
        app = web.Application(client_max_size=MAX_MESSAGE, middlewares=[_note_request])
        app.on_response_prepare.append(self._add_headers)
        # A proxy may pass the path on, or take it off.
        for base in dict.fromkeys((self._site.path, "/")):
            app.router.add_get(base, self._front_page)
            app.router.add_post(f"{base}enter", self._enter)
            app.router.add_get(f"{base}socket", self._socket, allow_head=False)
            app.router.add_get(base + r"{name:\w+\.(css|js|png|svg|webmanifest)}", self._file)
        if without_slash := self._site.path[:-1]:
            app.router.add_get(without_slash, self._add_slash)
        runner = web.AppRunner(app, access_log=None, logger=_quiet, auto_decompress=False)
        await runner.setup()
        callers, http = PendingConnections(host.limits, self._site), runner.server
        assert http is not None
        self._http = http
        self._server = await asyncio.get_running_loop().create_server(
            lambda: PendingConnection(callers, http), sock=self.listening
        )
        by_proxy = f" (passed on to port {self._port})" if self._is_proxied else ""
        if urlsplit(self._site.url).hostname in home_addresses():
            host.other_urls = {BY_NAME: url_of("http", Address(local_name(), self._port))}
        by_name = (f"Or by name:   {url}" for url in host.other_urls.values())
        return [f"In a browser: {self._site.url}{by_proxy}", *by_name]

    def close(self, goodbye: Message) -> list[asyncio.Task[None]]:
        self._server.close()
        self._host.notifier.stop()
        if self._push:
            self._push.close()
        for connection in self._http.connections:
            connection.close()
        for line in self._lines:
            line.end(goodbye, will_return=True)
        return list(self._lines.values())

    def _start_notifications(self) -> None:
        host, path = self._host, self._host.folder / "push_key"
        try:
            key = PushKey(path)
        except (OSError, ValueError) as error:
            log.warning("no notifications are sent, because of %s: %s", path, error)
            return
        if key.is_new:
            host.notifier.unsubscribe_everyone()  # A subscription holds for one key only.
        self._push = PushSender(host, key)
        host.notifier.start(self._push)

    async def _add_headers(self, request: web.Request, response: web.StreamResponse) -> None:
        policy = security_policy(self._site, request.headers.get("Host", ""), self._urls)
        response.headers.update({**_HEADERS, "Content-Security-Policy": policy})

    async def _add_slash(self, _: web.Request) -> web.Response:
        raise web.HTTPPermanentRedirect(self._site.path)

    async def _front_page(self, request: web.Request) -> web.Response:
        return _served(request, self._front_pages[_language_of(request).code])

    async def _file(self, request: web.Request) -> web.Response:
        if (asset := self._files.get(request.match_info["name"])) is None:
            raise web.HTTPNotFound
        return _served(request, asset)

    async def _enter(self, request: web.Request) -> web.Response:
        """Answers with the table to go to, or else with a page that asks for what is lacking."""
        language = _language_of(request)
        if not self._is_from_own_page(request):
            elsewhere = msg("This game is played at {address}", address=self._site.url)
            return _page(farewell(elsewhere), language, status=403)
        try:
            given = fields_in(await request.read())
        except ValueError as error:
            raise web.HTTPBadRequest(text=str(error)) from None
        if trouble := self._trouble_with(request, given):
            return _page(trouble, language)
        entrance, token, ticket, problem = self._entrances.answer(
            request.cookies.get(cookie.NAME, ""),
            self._address_of(request),
            browser_name(request.headers.get("User-Agent", "")),
            given,
        )
        if ticket:
            # A dead link is passed on, for the guest to be told of it inside.
            table = entrance.table.code if entrance.table else "-" if problem else ""
            response = web.json_response({"table": table}, headers={"Cache-Control": "no-store"})
        else:
            is_waiting = entrance.request is not None and entrance.request.is_open
            body = welcome(self._host, entrance, problem, language)
            response = _page(body, language, then="wait" if is_waiting else None)
        if ticket or token != request.cookies.get(cookie.NAME):
            # With no path, the browser keeps it for the folder that it sees the page in.
            response.set_cookie(
                cookie.NAME,
                token,
                max_age=cookie.SECONDS_KEPT if ticket else None,
                path="",
                httponly=True,
                samesite="Strict",
                secure=request.headers["Origin"].startswith("https:") or None,
            )
        return response

    async def _socket(self, request: web.Request) -> web.StreamResponse:
        token, address = request.cookies.get(cookie.NAME, ""), self._address_of(request)
        if not self._is_from_own_page(request):
            raise web.HTTPForbidden
        if (ticket := self._entrances.ticket_for(token, address)) is None:
            raise web.HTTPForbidden
        opened, language, transport = new_socket(), _language_of(request), request.transport
        if transport is None or not opened.can_prepare(request):
            raise web.HTTPBadRequest(text="this address is for a WebSocket")
        if refusal := self._gate.connect(address):
            await opened.prepare(request)
            await opened.send_str(
                encoded(frame_of(farewell(refusal), language, "wait"), language)[0]
            )
            await opened.close()
            return opened
        try:
            cast(PendingConnection, transport.get_protocol()).hand_over()
            with BrowserSession(self._host, ticket, language, self._tabs) as session:
                await opened.prepare(request)
                line = GuestSocket(opened, transport, session, address)
                self._lines[line] = asyncio.create_task(line.run())
                try:
                    await self._lines[line]
                finally:
                    del self._lines[line]
        finally:
            self._gate.disconnect(address)
        return opened

    def _trouble_with(self, request: web.Request, given: Fields) -> Node | None:
        """The page says whether it has been answered before, and whether its sockets all fail."""
        if given.get("again") and cookie.NAME not in request.cookies:
            return no_cookies()
        return no_socket(self._host) if given.get("blocked") else None

    @property
    def _urls(self) -> list[str]:
        return list(filter(None, (self._host.web_url, *self._host.other_urls.values())))

    def _is_from_own_page(self, request: web.Request) -> bool:
        headers, urls = request.headers, self._urls
        return self._site.is_own_origin(headers.get("Origin", ""), headers.get("Host", ""), urls)

    def _address_of(self, request: web.Request) -> str:
        forwarded = request.headers.getall("X-Forwarded-For", [])
        return self._site.address_of(request.remote or "", forwarded)


@web.middleware
async def _note_request(
    request: web.Request, handler: Callable[[web.Request], Awaitable[web.StreamResponse]]
) -> web.StreamResponse:
    if request.transport:
        cast(PendingConnection, request.transport.get_protocol()).note_request()
    return await handler(request)


def _is_bad_request(error: BaseException | None) -> bool:
    return isinstance(error, ConnectionError | HttpProcessingError)


def _language_of(request: web.Request) -> Language:
    return language_for(request.query.get("lang", ""), request.headers.get("Accept-Language", ""))


def _page(
    body: Node, language: Language, status: int = 200, then: Literal["wait"] | None = None
) -> web.Response:
    text, _ = encoded(frame_of(body, language, then), language)
    return web.json_response(text=text, status=status, headers={"Cache-Control": "no-store"})


def _served(request: web.Request, asset: assets.Asset) -> web.Response:
    headers = {
        "ETag": asset.tag,
        "Cache-Control": "no-cache",
        "Vary": "Accept-Encoding, Accept-Language",
    }
    if request.headers.get("If-None-Match") == asset.tag:
        return web.Response(status=304, headers=headers)
    body = asset.plain
    if "gzip" in request.headers.get("Accept-Encoding", ""):
        body, headers["Content-Encoding"] = asset.zipped, "gzip"
    charset = None if asset.kind == "image/png" else "utf-8"
    return web.Response(body=body, content_type=asset.kind, charset=charset, headers=headers)
