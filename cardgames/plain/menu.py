"""The menu of plain mode."""

from cardgames.plain.console import Console, EndOfInput
from cardgames.plain.play import PlainMatch
from cardgames.storage.profile import Profile
from cardgames.table.games import GUIDES
from cardgames.table.setup import Setup
from cardgames.table.shelf import latest_unfinished
from cardgames.table.table import Table


def menu(profile: Profile, console: Console) -> None:
    latest, problems = latest_unfinished(profile, lambda news: console.say(str(news)))
    console.say(*(f"Cannot open {problem}" for problem in problems))
    games = dict(zip("ab", GUIDES, strict=True))
    console.say("cardgames", *(f"{k.upper()}: {g.game}, {g.about}." for k, g in games.items()))
    if latest:
        console.say("C: Continue your last match.")
    games |= {guide.game: guide for guide in GUIDES}
    try:
        while (line := console.ask()) not in games and not (latest and line in ("c", "continue")):
            console.say("Type one of those letters, or quit.")
    except EndOfInput:
        return
    if latest and line not in games:
        file = profile.matches.file(latest.path)
        match = file.load()
    else:
        match = Setup.remembered(games[line].game, profile.settings).new_match()
        file = profile.matches.new_file(match)
    PlainMatch(Table.saved_in(file, match), profile, console).run()
