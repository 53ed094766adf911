"""Which puzzles are waiting. It is all that a menu needs to load."""

import time

from cardgames.language import Message, Problem, joined, msg, plural, term
from cardgames.play.thinking import Thinker
from cardgames.storage.findings import Findings, FindingsFolder, Pending

PUZZLES = term("menu", "Puzzles")


def due(findings: Findings) -> list[Pending]:
    now = time.time()
    return sorted((one for one in findings.puzzles if one.due <= now), key=lambda one: one.due)


def waiting(findings: Findings, *, at_length: bool = False) -> Message:
    """A label for the menu, or else a sentence or two."""
    count, later = len(due(findings)), len(findings.puzzles)
    if count:
        label = plural("{count} puzzle to try", "{count} puzzles to try", count)
    elif later:
        label = plural(
            "No puzzle now, and {count} later", "No puzzle now, and {count} later", later
        )
    elif at_length:
        return msg("You have no puzzles now. Review a deal, and your mistakes become puzzles.")
    else:
        label = msg("Practise on your own mistakes")
    return joined([label, "."], "") if at_length else label


async def waiting_in(folder: FindingsFolder, thinker: Thinker) -> Message:
    try:
        return waiting(await thinker.think(folder.load))
    except Problem:
        return msg("The puzzles' file cannot be opened")
