"""What happens on the way out to moves that the disk has refused."""

import os
import tempfile
from contextlib import suppress
from pathlib import Path

import click

from cardgames.language import Language, Message, msg
from cardgames.plain.streams import heeding_signals
from cardgames.storage.files import cause, printable, write_atomically
from cardgames.storage.findings import FindingsFile, not_kept
from cardgames.storage.first_tries import FirstTryFile
from cardgames.storage.match_file import MatchFile
from cardgames.storage.pads import PadFile
from cardgames.storage.profile import Profile
from cardgames.storage.stored_file import StoredFile, new_path

_RESCUED = (MatchFile, PadFile, FirstTryFile)


def save_what_is_left(profile: Profile, language: Language, *, may_ask: bool) -> bool:
    """Returns whether it is all saved where the player will look for it."""

    def say(words: object) -> None:
        with suppress(OSError):  # The terminal may have been closed, and the copy is still owed.
            click.echo(f"cardgames: {printable(language(words))}", err=True)

    retry_queue = profile.retry_queue
    for write in retry_queue.unsaved(profile.findings.path):
        if isinstance(write, FindingsFile):
            say(not_kept(retry_queue.cause(write) or ""))
    while unsaved := [one for one in retry_queue.finish() if isinstance(one, _RESCUED)]:
        say(retry_queue.save_status(unsaved[0].path.parent))
        typed = _ask(language) if may_ask else None
        if typed == "":
            continue
        folder = Path(os.path.expanduser(typed or tempfile.gettempdir()))  # noqa: PTH111
        try:
            for file in unsaved:
                # A daily deal's note is written again from its record, when that is resumed.
                if not isinstance(file, FirstTryFile):
                    say(_way_back(file, _copy(file, folder)))
                retry_queue.give_up(file)
        except OSError as error:
            say(msg("Cannot save in {folder}: {cause}.", folder=folder, cause=cause(error)))
        if typed is None:
            return False
    return True


def _way_back(file: StoredFile, copy: Path) -> Message:
    if isinstance(file, PadFile):
        return msg(
            "To continue with the score pad, move {file} to {folder}",
            file=copy,
            folder=file.path.parent,
        )
    return msg("To continue, run: cardgames resume {file}", file=copy)


def _ask(language: Language) -> str | None:
    """None if the player gives up."""
    question = msg(
        "Free some space and press Enter, or type another folder to save in (Ctrl+C gives up)"
    )
    try:
        with heeding_signals():
            typed: str = click.prompt(language(question), "", show_default=False, err=True)
    except (click.Abort, OSError):
        with suppress(OSError):
            click.echo(err=True)
        return None
    return typed.strip().strip("\"'")


def _copy(file: StoredFile, folder: Path) -> Path:
    is_a_name = folder.suffix.lower() == ".json"
    path = folder if is_a_name else folder / file.path.name
    if os.path.lexists(path):
        path = new_path(path.parent, "match")
    write_atomically(path, file.unsaved or b"")
    return path
