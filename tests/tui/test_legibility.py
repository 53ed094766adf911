"""No word is cut or collides on a board or a score sheet, whatever the position and the names."""

import random

import pytest

from cardgames.engine.events import DealEnded
from cardgames.storage.settings import Settings
from cardgames.tui.boards import common
from cardgames.tui.boards.board import MESSAGE_ROWS, Scene
from cardgames.tui.boards.games import art_of, board_for, chip_of, cover
from cardgames.tui.paint import trophy
from cardgames.tui.paint.canvas import Area, Canvas
from cardgames.tui.paint.cards import WINDOWS
from cardgames.tui.paint.ink import Look
from cardgames.tui.paint.sheet import Sheet
from cardgames.words.games import guide_for
from cardgames.words.names import Names
from tests.support.app import new_match
from tests.support.legibility import faults, watching

NAMES = (
    ["You", "Aldo", "Gina", "Eero", "Aino", "Bo"],
    ["Maria Antonietta", "Yrjö-Pekka Väänänen", "Bartolomeo", "Pier Paolo", "Annunziata", "Jo"],
    ["Wolfeschlegelsteinhausenbergerdorff Snr.", "漢字" * 20, "山田 太郎", "A", "Zoë", "x" * 40],
)
LOOKS = (Look(), Look(), Look(colours="none", ascii=True))
TABLES = [("501", 3, {}), ("500", 2, {}), ("500", 4, {"pile": "open"}), ("500", 6, {})]

each_size = pytest.mark.parametrize("size", WINDOWS, ids=lambda size: size.name)
each_table = pytest.mark.parametrize(("game", "players", "rules"), TABLES, ids=str)


@pytest.fixture(autouse=True)
def _watched():
    with watching():
        yield


def wandering(match, chance, steps):
    """Plays at random, with spells of hoarding in 500 and every marriage and change in 501."""
    for step in range(steps):
        if match.turn is None:
            return
        moves = match.legal_moves()
        if match.game.name == "501":
            move = chance.choice([m for m in moves if not str(m).startswith("play")] or moves)
        elif match.view(0).phase == "draw":
            move = moves[step % 200 >= 70 and chance.random() < 0.3]
        else:
            move = moves[-1] if step % 200 < 70 else chance.choice(moves)
        yield match.play(move)


def assert_legible(canvas, names=()):
    found = faults(canvas, names)
    assert not found, "\n".join([*found, str(canvas)])


@each_size
@each_table
def test_boards(tmp_path, game, players, rules, size):
    chance, recent = random.Random(size), []
    match = new_match(game, players=players, seed=int(size), **rules)
    board = board_for(game, Settings(tmp_path / "none"))
    for events in wandering(match, chance, 400):
        recent = [*recent, *events][-6:]
        view = match.view(match.turn or 0)
        board.presenter.follow(view)
        banner = board.presenter.rest_on(events, Names(tuple(NAMES[0]))).banner
        if chance.random() > (0.5 if banner else 0.1):
            continue
        names = chance.choice(NAMES)[:players]
        captions = [chance.choice(["", "expert", "away: computer"]) for _ in names]
        away = [seat for seat, caption in enumerate(captions) if caption == "away: computer"]
        scene = Scene(Names(tuple(names)), captions, events, recent, in_turn=True, away=away)
        if chance.random() < 0.2:
            hands = [match.view(seat).hand for seat in range(players)]
            scene = scene._replace(open_hands=hands, in_turn=False)
        elif match.turn is not None:
            board.presenter.suggest(chance.choice(match.legal_moves()))
        canvas = Canvas(*WINDOWS[size], chance.choice(LOOKS))
        body = Area(0, 1, canvas.width, canvas.height - 2)
        y = board.paint(canvas, body, scene)
        assert not "".join(map("".join, canvas.chars[y : y + MESSAGE_ROWS])).strip(), canvas
        assert_legible(canvas, names)
        if size and names[0] == NAMES[1][0]:
            assert "…" not in "".join(map("".join, canvas.chars)), canvas
        if banner and banner.cards:
            banner, picture = (
                board.presenter.rest_on(events, scene.names).banner,
                art_of(game).picture,
            )
            common.banner(canvas, body._replace(height=y - body.y), banner, picture, 0)
            assert_legible(canvas, names)


@each_size
@each_table
def test_score_sheets(game, players, rules, size):
    chance, results = random.Random(size), []
    match = new_match(game, players=players, seed=int(size), target=2000, **rules)
    for events in wandering(match, chance, 900):
        results += [event for event in events if isinstance(event, DealEnded)]
    assert results
    for names in (every[:players] for every in NAMES):
        for count in {0, 1, len(results)}:
            canvas = Canvas(*WINDOWS[size], Look())
            top = 1
            if count > 1:
                title = f"{names[1]} wins the match!"
                trophy.celebrate(canvas, Area(0, 1, canvas.width, 4), title, "2000 points", 0)
                top += 4
            scores, chosen = match.view(0).scores, chance.randrange(count or 1)
            sheet = Sheet(
                Names(tuple(names)),
                results[:count],
                scores,
                2000,
                guide_for(game),
                chosen,
                chip_of(game),
            )
            sheet.paint(canvas, Area(0, top, canvas.width, canvas.height - top - 1))
            assert not "".join(canvas.chars[-1]).strip(), canvas
            assert_legible(canvas, names)


@each_size
@pytest.mark.parametrize("game", ["501", "500"])
def test_covers(game, size):
    for room in (36, 70):
        assert_legible(cover(game, size, Look(), room))


@pytest.mark.parametrize(
    ("writes", "expected"),
    [
        ([(0, 0, "one"), (4, 0, "two──")], []),
        ([(28, 0, "Queen")], ["'Queen' runs off the edge", "'Queen' is cut to 'Qu'"]),
        ([(0, 0, "one"), (0, 1, "two")], ["'two' runs off the edge"]),
        ([(0, 0, "akka"), (0, 0, "│")], ["'akka' is cut to 'kka'"]),
        ([(0, 0, "paha akka"), (0, 0, "     ")], ["'paha akka' is cut to 'akka'"]),
        ([(0, 0, "F fit"), (5, 0, "Y fit")], ["'F fit' touches 'Y fit'"]),
        ([(0, 0, "Last tri…")], ["'Last tri…' is shortened"]),
        ([(0, 0, "Bar…")], ["'Bar…' is shortened, though 'Bartolomeo' has room"]),
        ([(0, 0, "Bar…"), (6, 0, "120")], []),
        ([(0, 0, "Thinking…")], []),
    ],
)
def test_the_check_notices(writes, expected):
    canvas = Canvas(30, 1, Look())
    for write in writes:
        canvas.write(*write)
    assert faults(canvas, ["Bartolomeo"], trailing=["Thinking…"]) == expected


def test_the_check_notices_a_card_laid_over_a_word():
    canvas, card = Canvas(12, 1, Look()), Canvas(7, 1, Look())
    card.write(0, 0, "Cavallo")
    canvas.paste(0, 0, card)
    canvas.paste(5, 0, Canvas(7, 1, Look()))
    assert faults(canvas) == ["'Cavallo' is cut to 'Caval'"]
