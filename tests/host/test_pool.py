import asyncio
import os
from concurrent.futures import BrokenExecutor, ThreadPoolExecutor
from functools import partial

import pytest

from cardgames.bots import Bot
from cardgames.host.pool import Pool, Queue
from cardgames.play.thinking import BotTurn


def queue():
    return Queue(1, partial(ThreadPoolExecutor, 1))


async def test_guests_take_turns_and_a_job_that_nobody_waits_for_never_runs():
    line, done = queue(), []
    jobs = {
        name: asyncio.create_task(line.run(name[0], partial(done.append, name)))
        for name in ("a1", "a2", "a3", "a4", "b1", "c1")
    }
    await asyncio.sleep(0)  # One turn of the loop, for them all to queue.
    jobs.pop("a3").cancel()
    await asyncio.gather(*jobs.values())
    assert done == ["a1", "a2", "b1", "c1", "a4"]


async def test_only_a_bots_turn_is_hurried_and_only_while_others_wait(monkeypatch):
    monkeypatch.setattr(Bot, "__call__", lambda bot, view: bot.effort)
    line, expert = queue(), Bot("501", "expert", 1)
    turns = [line.run(owner, BotTurn(expert, None)) for owner in "ab"]
    hints = [line.run(owner, partial(expert, None)) for owner in "cde"]
    last = line.run("f", BotTurn(expert, None))
    assert await asyncio.gather(*turns, *hints, last) == [1, (1 / 5) ** 2, 1, 1, 1, 1]


async def test_a_job_that_kills_its_worker_twice_fails_alone():
    pool = Pool(1)
    try:
        deadly = asyncio.create_task(pool.thinking.run("a", partial(os._exit, 1)))
        other = asyncio.create_task(pool.thinking.run("b", partial(abs, -3)))
        with pytest.raises(BrokenExecutor):
            await deadly
        assert await other == 3
    finally:
        pool.close()
