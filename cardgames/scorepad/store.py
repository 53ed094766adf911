"""A player's pads: starting one, and finding one again."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from cardgames.engine.errors import BadRecord
from cardgames.engine.games import GAME_NAMES
from cardgames.engine.players import visible
from cardgames.scorepad.pad import Pad
from cardgames.scorepad.record import from_record
from cardgames.scorepad.tally import Tally
from cardgames.storage.pads import PadFolder


def names_in(line: str) -> list[str]:
    """With commas between them, or with spaces if there is no comma."""
    line = visible(line)
    return [name.strip() for name in line.split("," if "," in line else None) if name.strip()]


def new_pad(folder: PadFolder, game: str, names: Sequence[str], rules: Mapping[str, object]) -> Pad:
    """Raises Problem."""
    pad = Pad(Tally.blank(game, names, rules), folder.new_file(game))
    pad.write(pad.tally)
    return pad


def open_pad(folder: PadFolder, path: Path) -> Pad:
    """Raises BadRecord."""
    file = folder.file(path)
    return Pad(file.load(from_record), file)


def latest_pad(folder: PadFolder, game: str | None = None) -> Pad | None:
    """Raises BadRecord for a bad file, since an older pad might be taken for tonight's."""
    others = tuple(f"{other}-" for other in GAME_NAMES if game not in (None, other))
    paths = (one.path for one in folder.newest_first() if not one.path.name.startswith(others))
    pads = (open_pad(folder, path) for path in paths)
    return next((pad for pad in pads if game in (None, pad.tally.game)), None)


def tally_or_fault(folder: PadFolder, path: Path) -> Tally | BadRecord:
    try:
        return open_pad(folder, path).tally
    except BadRecord as error:
        return error


def each_pad(folder: PadFolder) -> Iterator[tuple[Path, Tally | BadRecord]]:
    """Newest first, each read only when it is reached."""
    return ((one.path, tally_or_fault(folder, one.path)) for one in folder.newest_first())
