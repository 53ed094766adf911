"""The command line: arguments and wiring."""

import io
import sys
from collections.abc import Callable
from typing import Any, NoReturn

import click

from cardgames.cli.front import FrontEnd, display_options
from cardgames.engine.errors import BadRecord
from cardgames.storage.files import printable


def _play() -> click.Command:
    from cardgames.cli.matches import play

    return play


def _resume() -> click.Command:
    from cardgames.cli.matches import resume

    return resume


def _review() -> click.Command:
    from cardgames.cli.review import review

    return review


def _replay() -> click.Command:
    from cardgames.cli.matches import replay

    return replay


def _daily() -> click.Command:
    from cardgames.cli.daily import daily

    return daily


def _pad() -> click.Command:
    from cardgames.cli.pad import pad

    return pad


def _arena() -> click.Command:
    from cardgames.cli.arena import arena

    return arena


def _serve() -> click.Command:
    from cardgames.cli.serve import serve

    return serve


def _owner() -> click.Command:
    from cardgames.cli.serve import owner

    return owner


# A command's module is imported only when it runs, so that the menu opens quickly.
_COMMANDS: dict[str, Callable[[], click.Command]] = {
    "play": _play,
    "resume": _resume,
    "replay": _replay,
    "review": _review,
    "daily": _daily,
    "pad": _pad,
    "arena": _arena,
    "serve": _serve,
    "owner": _owner,
}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return _COMMANDS[cmd_name]() if cmd_name in _COMMANDS else None


@click.group(
    cls=_Commands,
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
)
@display_options
@click.version_option(package_name="cardgames")
def cardgames(**display: Any) -> None:
    """Play 501 and 500 in the terminal. With no command, the menu opens."""
    if click.get_current_context().invoked_subcommand is None:
        FrontEnd(**display).menu()


def main() -> None:
    if sys.platform == "win32":
        # Its pipes would be in an old code page, which lacks the suits and many names' letters.
        for stream in (sys.stdin, sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(encoding="utf-8")
    try:
        cardgames.main(prog_name="cardgames", standalone_mode=False)
    except click.ClickException as error:
        _fail(error.format_message(), error.exit_code)
    except (BadRecord, OSError) as error:
        _fail(str(error), 1)
    except click.Abort:
        _fail("interrupted", 1)


def _fail(message: str, status: int) -> NoReturn:
    click.echo(f"cardgames: {printable(' '.join(message.split()))}", err=True)
    sys.exit(status)
