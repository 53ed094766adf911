"""`cardgames serve` and `cardgames owner`."""

import dataclasses
import os
from collections.abc import Callable
from functools import partial
from ipaddress import IPv4Network, IPv6Network, ip_network
from pathlib import Path
from typing import Any

import click

from cardgames.cli.options import wrong_call
from cardgames.engine.players import MAX_NAME
from cardgames.host.access.invitation import Address, parse_url
from cardgames.host.access.policy import Policy
from cardgames.host.errors import CannotHost
from cardgames.host.limits import Limits
from cardgames.host.people.person import checked_name
from cardgames.storage.profile import Folders

_FILE = click.Path(path_type=Path, readable=False)
_PASSWORD_VARIABLE = "CARDGAMES_PASSWORD"


class _Grouped(click.Option):
    """An option that the help lists under a heading."""

    def __init__(self, *names: Any, heading: str, **settings: Any) -> None:
        super().__init__(*names, **settings)
        self.heading = heading


class _GroupedCommand(click.Command):
    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        sections: dict[str, list[tuple[str, str]]] = {}
        for option in self.get_params(ctx):
            if record := option.get_help_record(ctx):
                sections.setdefault(getattr(option, "heading", "Options"), []).append(record)
        for heading, records in sections.items():
            with formatter.section(heading):
                formatter.write_dl(records)


_entry_option = partial(click.option, cls=_Grouped, heading="In place of the invitation")
_proxy_option = partial(click.option, cls=_Grouped, heading="Behind a proxy or a tunnel")


def _limit_options(command: Callable[..., None]) -> Callable[..., None]:
    for limit in reversed(dataclasses.fields(Limits)):
        command = click.option(
            f"--{limit.name.replace('_', '-')}",
            cls=_Grouped,
            heading="Options" if limit.name == "turn_clock" else "Limits",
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
    try:
        return None if typed is None else parse_url(typed)
    except ValueError as error:
        raise click.BadParameter(str(error)) from None


def _networks(
    _: click.Context, __: click.Parameter, typed: tuple[str, ...]
) -> list[IPv4Network | IPv6Network]:
    try:
        return [ip_network(one.strip(), strict=False) for one in typed]
    except ValueError:
        raise click.BadParameter("it must be like 127.0.0.1 or 10.0.0.0/24") from None


@click.command(cls=_GroupedCommand)
@click.option(
    "--host",
    default="127.0.0.1",
    show_default=True,
    help="The address to listen on. With 0.0.0.0, other machines can connect.",
)
@click.option(
    "--web", type=click.IntRange(0, 65535), metavar="PORT", help="Serve phones too, on this port."
)
@click.option("--owner", metavar="NAME", help="Make this person the owner, if there is none yet.")
@click.option(
    "--port", type=click.IntRange(0, 65535), default=2222, show_default=True, help="The SSH port."
)
@click.option(
    "--address",
    metavar="NAME[:PORT]",
    callback=_address,
    help="What invitations tell guests to connect to, if not --host and --port.",
)
@_entry_option("--open", "is_open", is_flag=True, help="Let in anyone who can reach the host.")
@_entry_option("--authorized-keys", type=_FILE, help="Let in the keys listed in this file.")
@_entry_option(
    "--password-file",
    type=_FILE,
    help=f"Ask for the password on this file's first line, or set {_PASSWORD_VARIABLE}.",
)
@_proxy_option(
    "--web-url",
    metavar="URL",
    callback=_url,
    help="Where browsers reach the --web port.",
)
@_proxy_option(
    "--web-proxy",
    metavar="ADDRESS",
    multiple=True,
    callback=_networks,
    help="Believe what the proxy at this address or network says of a guest's address.",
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
    owner: str | None,
    is_open: bool,
    **limits: int,
) -> None:
    """Host the game over SSH, and with --web for browsers too.

    For a family: cardgames serve --host 0.0.0.0 --web 8080 --owner YOURNAME

    Newcomers from other machines need the invitation, which this command prints.
    """
    if web is None and (web_url or web_proxy):
        raise click.UsageError("--web-url and --web-proxy need --web PORT")
    folder, chosen = _host_folder(), Limits(**limits)
    with wrong_call():
        owner = None if owner is None else checked_name(owner, chosen.max_name)
    import asyncio
    import logging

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
        access = SshAccess(chosen, authorized_keys, password)
        listening = serving.bind(host.strip(), port, "--port")
        names = serving.names_for_guests(host.strip(), listening)
        public = address or Address(names[0])
        servers: list[serving.Server] = [SshServer(folder, listening, access, public)]
        if web is not None:
            from cardgames.web.server import WebServer

            listening = serving.bind(host.strip(), web, "--web")
            servers.append(WebServer(listening, public.name, web_url, web_proxy))
        if not address and (others := names[1:-1]):
            click.echo(f"This machine is also {', '.join(others)}. To use one, add --address.")
        is_forwarded = address or web_url or web_proxy
        is_local = serving.is_loopback(servers[0].listening) and not is_forwarded
        policy = Policy.ANYONE if is_open or is_local else Policy.INVITED
        if access.has_checks:
            policy = Policy.LISTED
        asyncio.run(
            serving.serve(
                folder, servers, click.echo, access.gate, policy, owner=owner, is_local=is_local
            )
        )
    except CannotHost as error:
        raise click.ClickException(str(error)) from None


@click.command()
@click.argument("name")
def owner(name: str) -> None:
    """Make this person the host's owner, and print a new rejoin code for them.

    The host must be stopped.
    """
    folder = _host_folder()
    from cardgames.host.ownership import hand_over

    with wrong_call():
        name = checked_name(name, MAX_NAME)
    try:
        click.echo(hand_over(folder, name))
    except CannotHost as error:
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
