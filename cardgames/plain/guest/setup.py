"""The choices before a match, with friends or against the computer."""

from cardgames.language import Problem, any_of, joined, msg, term
from cardgames.plain.console import Console
from cardgames.plain.forms import changed_field, offer
from cardgames.plain.play import HELP, LOOK
from cardgames.presenters.setup import LEVEL, MatchForm
from cardgames.words.games import GUIDES
from cardgames.words.levels import LEVEL_WORDS

_DONE = term("typed: to accept the choices for a match", "ok, done, open, start")


async def which_game(console: Console, typed: str) -> str:
    games = [guide.game for guide in GUIDES]
    while typed not in games:
        typed = await console.ask(msg("Which game: {games}?", games=any_of(games)))
    return typed


async def fill_in(console: Console, form: MatchForm) -> None:
    """Until the guest is content."""
    _show(console, form)
    while (line := await console.ask()) and not console.means(line, _DONE):
        forecast = form.setup.forecast
        try:
            if console.means(line, LOOK) or console.means(line, HELP):
                _show(console, form)
            elif not changed_field(console, line, form.fields()):
                _explain(console)
        except Problem as refusal:
            console.say(refusal.message)
        if console.language(form.setup.forecast) != console.language(forecast):
            console.say(form.setup.forecast)


def _show(console: Console, form: MatchForm) -> None:
    console.say(*map(offer, form.fields()), form.setup.forecast)
    _explain(console)


def _explain(console: Console) -> None:
    example = console.language(joined([LEVEL, LEVEL_WORDS["expert"].name], " ")).lower()
    console.say(
        msg('To change a choice, type its name and a value, such as "{example}".', example=example),
        msg('Type "ok" when you are ready, or "menu" to go back.'),
    )
