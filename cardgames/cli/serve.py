"""`cardgames serve`."""

import dataclasses
import os
import sys
from collections.abc import Callable
from ipaddress import IPv4Network, IPv6Network, ip_network
from pathlib import Path

import click

from cardgames.host.access.invitation import Address
from cardgames.host.limits import Limits
from cardgames.storage.profile import Folders

_FILE = click.Path(path_type=Path, readable=False)
_PASSWORD_VARIABLE = "CARDGAMES_PASSWORD"


def _limit_options(command: Callable[..., None]) -> Callable[..., None]:
    for limit in reversed(dataclasses.fields(Limits)):
        command = click.option(
            f"--{limit.name.replace('_', '-')}",
            type=click.IntRange(*limit.metadata["range"]),
            default=limit.default,
            show_default=True,
            metavar="N",
            help=limit.metadata["meaning"],
        )(command)
    return command


def _address(_: click.Context, __: click.Parameter, typed: str | None) -> Address | None:
    try:
        return None if typed is None else Address.parse(typed)
    except ValueError as error:
        raise click.BadParameter(str(error)) from None


def _url(_: click.Context, __: click.Parameter, typed: str | None) -> str | None:
    if typed is None:
        return None
    from cardgames.web.site import parse_url

    try:
        return parse_url(typed)
    except ValueError as error:
        raise click.BadParameter(str(error)) from None


def _networks(
    _: click.Context, __: click.Parameter, typed: tuple[str, ...]
) -> list[IPv4Network | IPv6Network]:
    try:
        return [ip_network(one.strip(), strict=False) for one in typed]
    except ValueError:
        raise click.BadParameter("it must be like 127.0.0.1 or 10.0.0.0/24") from None


@click.command()
@click.option("--host", default="127.0.0.1", show_default=True, help="The address to listen on.")
@click.option("--port", type=click.IntRange(0, 65535), default=2222, show_default=True)
@click.option(
    "--address",
    metavar="NAME[:PORT]",
    callback=_address,
    help="What invitations tell guests to connect to, if not --host and --port.",
)
@click.option(
    "--web", type=click.IntRange(0, 65535), metavar="PORT", help="Serve browsers too, on this port."
)
@click.option(
    "--web-url",
    metavar="URL",
    callback=_url,
    help="Where browsers reach that port through a proxy or a tunnel.",
)
@click.option(
    "--web-proxy",
    metavar="ADDRESS",
    multiple=True,
    callback=_networks,
    help="Believe what the proxy at this address or network says of a guest's address.",
)
@click.option("--authorized-keys", type=_FILE, help="Let in the keys listed in this file.")
@click.option(
    "--password-file",
    type=_FILE,
    help=f"Ask for the password on this file's first line, or set {_PASSWORD_VARIABLE}.",
)
@_limit_options
def serve(
    host: str,
    port: int,
    address: Address | None,
    web: int | None,
    web_url: str | None,
    web_proxy: list[IPv4Network | IPv6Network],
    authorized_keys: Path | None,
    password_file: Path | None,
    **limits: int,
) -> None:
    """Host the game over SSH, and with --web for browsers too."""
    if web is None and (web_url or web_proxy):
        raise click.UsageError("--web-url and --web-proxy need --web PORT")
    if sys.platform == "win32":
        raise click.ClickException("hosting needs Linux, macOS or another Unix")
    import asyncio
    import logging
    import warnings

    # asyncssh names old key types that its own dependency warns of, on every start.
    warnings.filterwarnings("ignore", module="asyncssh")
    from cardgames.host import serving
    from cardgames.ssh.access import SshAccess, read_password
    from cardgames.ssh.credentials import as_text
    from cardgames.ssh.server import SshServer

    if not host.strip():
        raise click.UsageError("--host needs an address, such as 0.0.0.0 for every one")
    logging.basicConfig(format="%(asctime)s %(message)s", level=logging.WARNING)
    logging.getLogger("cardgames").setLevel(logging.INFO)
    try:
        password = os.environ.pop(_PASSWORD_VARIABLE, None)
        if password_file:
            password = read_password(password_file)
        elif password:
            password = as_text(os.fsencode(password))
        chosen = Limits(**limits)
        access = SshAccess(chosen, authorized_keys, password)
        folder = _host_folder()
        servers: list[serving.Server] = [SshServer(folder, host.strip(), port, access, address)]
        if web is not None:
            from cardgames.web.server import WebServer

            name = address.name if address else None
            servers.append(
                WebServer(
                    folder,
                    host.strip(),
                    web,
                    access.gate,
                    name=name,
                    url=web_url,
                    proxies=web_proxy,
                )
            )
        reach = {
            "is_closed": not access.is_open,
            "is_forwarded": bool(address or web_url or web_proxy),
        }
        asyncio.run(serving.serve(folder, chosen, servers, click.echo, **reach))
    except serving.CannotHost as error:
        raise click.ClickException(str(error)) from None


def _host_folder() -> Path:
    """A service's user may have no home, and asyncssh looks for one at every connection."""
    try:
        Path.home()
    except RuntimeError:
        if not (home := os.environ.get("CARDGAMES_HOME")) or home.startswith("~"):
            raise click.ClickException(
                "this user has no home folder: set CARDGAMES_HOME to a full path"
            ) from None
        os.environ["HOME"] = home
    return Folders.of_user().data / "host"
