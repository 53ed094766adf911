"""What every front end says of a pad."""

from cardgames.language import Message, Sayable, joined, msg, plural, term
from cardgames.scorepad.counting import Counting, PadEntry
from cardgames.scorepad.tally import Tally
from cardgames.words.sentences import noted, signed

PAD = term("menu", "Score pad")
ABOUT = msg("For a game with real cards")
KEEP_IT = msg("Write it down anyway?")
TIED = msg("First place is tied, so the match continues.")
ASK_NAMES = msg("The names in playing order, with commas between. The last player deals first.")


def goal(tally: Tally) -> Message:
    return plural(
        "{game}, to {count} point", "{game}, to {count} points", tally.target, game=tally.game
    )


def dealer(tally: Tally, deal: int) -> Message:
    return tally.counting.dealer_line(deal, tally.names[tally.dealer(deal)])


def counted(counting: Counting, entry: PadEntry) -> Sayable:
    """The points, and what they are made of."""
    pairs = () if isinstance(entry, int) else zip(counting.parts, entry, strict=True)
    parts = [
        joined([part.label, signed(part.points(value))], " ") for part, value in pairs if value
    ]
    return noted(signed(counting.points(entry)), parts)


def standing(tally: Tally) -> Message:
    return joined(joined(pair, " ") for pair in zip(tally.names, tally.totals, strict=True))


def who_was_first(tally: Tally) -> Message:
    return msg("Who reached {target} first?", target=tally.target)


def won(tally: Tally, seat: int) -> Sayable:
    names = tally.names
    return names.either(
        seat, msg("You won the match!"), msg("{name} won the match!", name=names[seat])
    )
