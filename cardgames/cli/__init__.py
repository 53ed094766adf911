"""The command line: arguments and wiring."""

import sys
from importlib import import_module

import click

# A command's module is imported only when it runs, so that the menu opens quickly.
_COMMANDS = {"arena": "arena"}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        command: click.Command = getattr(
            import_module(f"{__name__}.{_COMMANDS[cmd_name]}"), cmd_name
        )
        return command


@click.group(cls=_Commands)
def cardgames() -> None:
    """Play 501 and 500 in the terminal."""


def main() -> None:
    try:
        cardgames.main(prog_name="cardgames", standalone_mode=False)
    except click.ClickException as error:
        click.echo(f"cardgames: {' '.join(error.format_message().split())}", err=True)
        sys.exit(error.exit_code)
