"""Moves one person's files into another's folder, after the two have been merged."""

import os
from contextlib import suppress
from datetime import date
from pathlib import Path

from cardgames.daily.tries import recount_streaks
from cardgames.engine.errors import BadRecord
from cardgames.storage.files import cause
from cardgames.storage.findings import FindingsFolder
from cardgames.storage.match_file import MatchFile
from cardgames.storage.own_copy import note_in
from cardgames.storage.profile import Folders, Profile
from cardgames.storage.quota import Quota
from cardgames.storage.retry_queue import NotSaved, RetryQueue


class FolderMerge:
    """The joining of two histories, as a pending write. It can be cut short and begun again.

    Where both have a file of one name, the one that gives way is kept under `merged/`.
    """

    def __init__(self, gone: Path, kept: Folders, retry_queue: RetryQueue) -> None:
        self.path, self.folders = gone, (kept.data / "matches",)
        self._kept, self._aside = kept, kept.data / "merged" / gone.name
        self._theirs = Profile(Folders.under(gone), Quota(retry_queue))
        self._ours = Profile(kept, Quota(retry_queue))

    def attempt(self, *, is_last: bool) -> None:
        try:
            if self.path.is_dir():
                self._move_all()
        except OSError as error:
            raise NotSaved(cause(error)) from None

    def _move_all(self) -> None:
        with suppress(BadRecord):  # A damaged file is kept aside, like any other.
            _add_findings(self._theirs.findings, self._ours.findings)
        for theirs in sorted(one for one in self.path.rglob("[!.]*") if one.is_file()):
            name = theirs.relative_to(self.path)
            ours = self._place_of(name)
            if ours.exists() and self._prevails(theirs, ours):
                _move(ours, self._aside / name)
            _move(theirs, self._aside / name if ours.exists() else ours)
        recount_streaks(self._ours)
        for folder, _, drafts in os.walk(self.path, topdown=False):
            for draft in drafts:
                _move(Path(folder, draft), self._aside / draft)
            Path(folder).rmdir()

    def _place_of(self, name: Path) -> Path:
        """The local player's settings and cache may be on another disk, and are left alone."""
        is_one_folder = self._kept.config == self._kept.data
        is_history = name.parts[0] not in ("cache", "settings.conf")
        return self._kept.data / name if is_one_folder or is_history else self._aside / name

    def _prevails(self, theirs: Path, ours: Path) -> bool:
        """The earlier try at a daily deal does, and the worse result in a match."""
        if theirs.parent == self._theirs.first_tries.path:
            return _began(self._theirs, theirs) < _began(self._ours, ours)
        if theirs.parent == self._theirs.matches.path:
            return _rank(theirs) < _rank(ours)
        return False


def _move(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    while target.exists():
        target = target.with_name(f"{target.name}~")
    source.replace(target)


def _began(profile: Profile, note: Path) -> float:
    """A note of the last release does not say, so its last change must do."""
    with suppress(ValueError):
        game, _, day = note.stem.partition("-")
        if (first := profile.first_tries.get(game, date.fromisoformat(day))) and first.began:
            return first.began
    return note.stat().st_mtime


def _rank(copy: Path) -> tuple[bool, ...]:
    """A loss is lowest, then a match that does not count, and then a win."""
    try:
        match = MatchFile(copy).load()
    except BadRecord:
        return (True, True, True)
    note = note_in(match)
    return (note.counts and match.winner == note.seat, not note.counts, not note.left)


def _add_findings(theirs: FindingsFolder, ours: FindingsFolder) -> None:
    found = theirs.load()
    with ours.changing() as findings:
        for deal in found.deals:
            findings.add(deal, [])
        known = {puzzle.id for puzzle in findings.puzzles}
        findings.puzzles += [puzzle for puzzle in found.puzzles if puzzle.id not in known]
