"""The menu of plain mode."""

from cardgames.language import joined, msg, term
from cardgames.plain.console import Console, EndOfInput
from cardgames.plain.pad import pad_from_menu
from cardgames.plain.play import PlainMatch
from cardgames.storage.profile import Profile
from cardgames.table.games import GUIDES
from cardgames.table.pad.words import ABOUT, PAD
from cardgames.table.sentences import listed_under
from cardgames.table.setup import Setup
from cardgames.table.shelf import latest_unfinished
from cardgames.table.table import Table

_CONTINUE = term("typed: to continue the last match", "continue")
_PAD = term("typed: to open the score pad", "pad, score pad")


def menu(profile: Profile, console: Console) -> None:
    latest, problems = latest_unfinished(profile, console.say)
    console.say(*(msg("Cannot open {problem}", problem=problem) for problem in problems))
    games = dict(zip("ab", GUIDES, strict=True))
    console.say("cardgames")
    for letter, guide in games.items():
        console.say(listed_under(letter.upper(), joined([guide.game, guide.about])))
    if latest:
        console.say(listed_under("C", msg("Continue your last match")))
    console.say(listed_under("J", joined([PAD, ABOUT], ". ")))
    games |= {guide.game: guide for guide in GUIDES}
    try:
        while (line := console.ask()) not in games:
            if latest and (line == "c" or console.means(line, _CONTINUE)):
                break
            if line == "j" or console.means(line, _PAD):
                pad_from_menu(profile, console, tuple(guide.game for guide in GUIDES))
                return
            console.say(msg("Type one of those letters, or quit."))
    except EndOfInput:
        return
    if latest and line not in games:
        file = profile.matches.file(latest.path)
        match = file.load()
    else:
        match = Setup.remembered(games[line].game, profile.settings).new_match()
        file = profile.matches.new_file(match)
    PlainMatch(Table.saved_in(file, match), profile, console).run()
