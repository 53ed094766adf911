"""Drives the app by real key presses."""

from cardgames import Match, bot
from cardgames.storage.keeper import Keeper
from cardgames.storage.profile import Folders, Profile
from cardgames.storage.space import Space
from cardgames.table.setup import with_bots
from cardgames.tui.app import CardGamesApp
from cardgames.tui.screens.scores import ResultScreen
from cardgames.tui.screens.table import TableScreen
from tests.support.keys import keys_for


def new_match(game, *, players=None, people=("You",), level="normal", seed=1, **rules):
    count = players or {"501": 3, "500": 4}[game]
    rules = {key.replace("_", "-"): value for key, value in rules.items()}
    return Match(game, players=with_bots(game, people, count, level), rules=rules, seed=seed)


def played_until(match, stop, level="normal"):
    """The same match, after a bot has played every seat until `stop(match)`."""
    player = bot(match.game.name, level, seed=1)
    while not stop(match):
        match.play(player(match.view(match.turn)))
    return match


def app_in(home, match=None, *, abilities=None, **settings):
    profile = Profile(Folders.under(home), Space(Keeper(flushes_later=True)))
    for key, value in ({"speed": "instant", "tips": "off"} | settings).items():
        profile.settings.override(key, value)
    return CardGamesApp(profile, abilities, opening=match and (lambda app: app.start(match)))


def text(app):
    return str(app.canvas)


async def settle(pilot):
    """Waits until no bot is thinking and no work is under way."""
    app = pilot.app
    while True:
        await pilot.pause(0)
        thinking = isinstance(app.page, TableScreen) and app.page.seat.table.thinking
        working = [worker for worker in app.workers if not worker.is_finished]
        if thinking and not thinking.done():
            await thinking
        elif working:
            await app.workers.wait_for_complete(working)
        elif not (thinking and app.page.is_showing and not app.page.moment):
            return await pilot.pause(0)


async def press(pilot, *keys):
    await settle(pilot)
    for key in keys:
        await pilot.press(key)
        await settle(pilot)


async def play_by_keys(pilot, stop):
    """Plays as the normal bot would, with keys found on the screen, until `stop(screen)`."""
    await settle(pilot)
    app = pilot.app
    while not stop(app.page):
        if isinstance(app.page, ResultScreen) or "Pass the keyboard" in text(app):
            await press(pilot, "enter")
            continue
        seat = app.page.seat
        steps = len(seat.table.match.steps)
        move = bot(seat.guide.game, "normal", seed=1)(seat.view)
        await press(pilot, *keys_for(move, app.page.board))
        while len(seat.table.match.steps) == steps:
            assert "Esc cancel" in text(app), text(app)
            await press(pilot, "enter")


def at_result(screen):
    return isinstance(screen, ResultScreen)


def at_winner(screen):
    return at_result(screen) and screen.view.winner is not None
