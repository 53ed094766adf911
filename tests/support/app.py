"""Drives the app by real key presses."""

import asyncio
from contextlib import suppress

from textual import events
from textual.worker import WorkerCancelled

from cardgames import Match, bot
from cardgames.play.setup import with_bots
from cardgames.storage.profile import Folders, Profile
from cardgames.storage.quota import Quota
from cardgames.storage.retry_queue import RetryQueue
from cardgames.tui.app import CardGamesApp
from cardgames.tui.screens.table import TableScreen
from cardgames.tui.terminal.driver import key_event, mouse_event
from tests.support.keys import keys_for
from tests.support.terminal import PATIENCE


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
    profile = Profile(Folders.under(home), Quota(RetryQueue(flushes_later=True)))
    for key, value in ({"speed": "instant", "tips": "off"} | settings).items():
        profile.settings.override(key, value)
    return CardGamesApp(profile, abilities, opening=match and (lambda app: app.start(match)))


def lines(app):
    """The screen as Textual has composed it."""
    return app.screen._compositor.render_strips()


def text(app):
    return "\n".join(line.text.rstrip() for line in lines(app))


async def settle(pilot):
    """Waits until every key has been acted on, no bot is thinking and no work is under way."""
    app, calm = pilot.app, 0
    while calm < 2:
        app.call_later((reached := asyncio.Event()).set)
        await asyncio.wait_for(reached.wait(), PATIENCE)
        await asyncio.sleep(0)
        assert app.crash is None, app.crash
        screen = app.screen
        thinking = isinstance(screen, TableScreen) and screen.seat.table.thinking
        working = [one for one in app.workers if not one.is_finished and one.group != "saving"]
        if thinking and not thinking.done():
            await asyncio.wait([thinking])
        for worker in working:
            with suppress(WorkerCancelled):
                await worker.wait()
        is_calm = app.is_settled and not (app.waiting or working or _is_about_to_move(screen))
        calm = calm + 1 if is_calm else 0
        if is_calm:
            screen._on_timer_update()


def _is_about_to_move(screen):
    if not isinstance(screen, TableScreen) or not screen.can_see_table:
        return False
    return screen.seat.table.thinking and not screen.presenter.resting


async def press(pilot, *keys):
    """Quicker than the pilot's own, which sleeps until the process is idle."""
    await settle(pilot)
    for key in keys:
        pilot.app.post_message(key_event(key))
        await settle(pilot)


async def see(pilot, words):
    """For what another guest has caused, which may be laid out after this app seems settled."""
    with suppress(TimeoutError):
        async with asyncio.timeout(PATIENCE):
            while words not in text(pilot.app):
                await pilot.pause()
    assert words in text(pilot.app)


def place_of(app, words):
    y, line = next((y, line) for y, line in enumerate(text(app).splitlines()) if words in line)
    return line.index(words), y


async def click(pilot, words, *, times=1):
    await settle(pilot)
    place = place_of(pilot.app, words)
    for kind in (events.MouseDown, events.MouseUp) * times:
        pilot.app.post_message(mouse_event(kind, *place))
    await settle(pilot)


async def wheel(pilot, notches):
    """Downwards, in the middle of the window."""
    kind = events.MouseScrollDown if notches > 0 else events.MouseScrollUp
    for _ in range(abs(notches)):
        pilot.app.post_message(mouse_event(kind, 40, 12))
        await settle(pilot)


async def play_by_keys(pilot, stop):
    """Plays as the normal bot would, with keys found on the screen, until `stop(screen)`."""
    await settle(pilot)
    app = pilot.app
    while not stop(app.screen):
        if at_result(app.screen) or "Pass the keyboard" in text(app):
            await press(pilot, "enter")
            continue
        seat = app.screen.seat
        steps = len(seat.table.match.steps)
        move = bot(seat.guide.game, "normal", seed=1)(seat.view)
        await press(pilot, *keys_for(move, app.screen.board))
        while len(seat.table.match.steps) == steps:
            assert "Esc cancel" in text(app), text(app)
            await press(pilot, "enter")


def at_result(screen):
    return screen.scores is not None and screen.scores.is_result


def at_winner(screen):
    return screen.scores is not None and screen.scores.winner is not None
