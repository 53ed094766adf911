"""What must hold in every position, size and theme, which a few snapshots cannot show."""

import random
from itertools import combinations
from math import dist

import numpy as np
import pytest
from rich.color import Color

from cardgames.engine.rummy500.cards import FACES
from cardgames.storage.settings import Settings
from cardgames.tui.boards.board import Scene
from cardgames.tui.boards.briscola501 import art as italian
from cardgames.tui.boards.games import board_for
from cardgames.tui.boards.rummy500 import art as french
from cardgames.tui.paint.canvas import Area, Canvas
from cardgames.tui.paint.cards import WINDOWS, Size, printed
from cardgames.tui.paint.ink import Colour, Ink, Look
from cardgames.tui.paint.themes import THEMES
from cardgames.words.names import Names
from tests.support.app import new_match

# Machado, Oliveira and Fernandes (2009), at full severity, on linear RGB.
SIGHT = {
    "usual": np.eye(3),
    "protan": np.array([[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]]),
    "deutan": np.array([[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]]),
    "tritan": np.array([[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]]),
}
TO_XYZ = np.array([[0.434, 0.376, 0.190], [0.213, 0.715, 0.072], [0.018, 0.109, 0.873]])


def linear(shade, depth):
    colour = Color.parse(shade.rgb) if depth == "truecolor" else Color.from_ansi(shade.of_256)
    rgb = np.array(colour.get_truecolor().normalized)
    return np.where(rgb > 0.04045, ((rgb + 0.055) / 1.055) ** 2.4, rgb / 12.92)


def lab(rgb):
    xyz = TO_XYZ @ rgb.clip(0, 1)
    x, y, z = np.where(xyz > 0.008856, np.cbrt(xyz), 7.787 * xyz + 16 / 116)
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)


@pytest.mark.parametrize("depth", ["truecolor", "256"])
@pytest.mark.parametrize("theme", THEMES)
def test_colour_blind_players_can_tell_the_suits_apart(theme, depth):
    for suits in (italian.SUIT_COLOURS, french.SUIT_COLOURS):
        for sight, matrix in SIGHT.items():
            seen = {suit: lab(matrix @ linear(THEMES[theme][suit], depth)) for suit in suits}
            for one, other in combinations(suits, 2):
                assert dist(seen[one], seen[other]) > 20, (sight, one, other)


@pytest.mark.parametrize("depth", ["truecolor", "256"])
@pytest.mark.parametrize("theme", THEMES)
def test_words_stand_out_from_the_table(theme, depth):
    def light(colour):
        return TO_XYZ[1] @ linear(THEMES[theme][colour], depth) + 0.05

    seats = [Colour(Colour.SEAT_0 + seat) for seat in range(6)]
    for colour in (Colour.TEXT, Colour.SOFT, Colour.ACCENT, *seats):
        darker, lighter = sorted((light(colour), light(Colour.FELT)))
        assert lighter / darker > 4.5, colour


@pytest.mark.parametrize("paper", [Colour.PAPER, Colour.PAPER_DULL, Colour.PAPER_LIT], ids=repr)
@pytest.mark.parametrize("depth", ["truecolor", "256"])
@pytest.mark.parametrize("theme", THEMES)
def test_every_letter_and_figure_stands_out_from_its_card(theme, depth, paper):
    inks = set()
    for art, pack in ((italian, map(italian.Card, range(40))), (french, (f.card for f in FACES))):
        for card in pack:
            said, chip_ink = art.chip(card)
            inks |= {ink for text, ink in printed(str(said), chip_ink) if text.strip().isalnum()}
            for face in (art.picture(card, size, Look(), paper) for size in Size):
                for chars, row in zip(face.chars, face.inks, strict=True):
                    inks |= {ink for char, ink in zip(chars, row, strict=True) if char.isalnum()}
    assert Ink(Colour.OCHRE, Colour.PAPER, bold=True) in inks
    for ink in inks:
        darker, lighter = sorted(TO_XYZ[1] @ linear(THEMES[theme][c], depth) for c in ink[:2])
        assert (lighter + 0.05) / (darker + 0.05) >= 4.5, ink


@pytest.mark.parametrize("look", [Look(colours="none"), Look(colours="none", ascii=True)], ids=str)
@pytest.mark.parametrize("size", Size, ids=lambda size: size.name)
def test_no_two_cards_differ_by_colour_alone(size, look):
    for art, pack in ((italian, map(italian.Card, range(40))), (french, (f.card for f in FACES))):
        pictures = [str(art.picture(card, size, look)) for card in pack]
        assert len(set(pictures)) == len(pictures)
        assert not look.ascii or "?" not in "".join(pictures)


def crowded_views(players, pile):
    """Random play lays many short melds and takes large piles."""
    chance = random.Random(players)
    match = new_match("500", players=players, pile=pile)
    for step in range(900):
        moves = match.legal_moves()
        hoarding = step % 300 < 90
        if match.view(0).phase == "draw":
            match.play(moves[0 if hoarding else chance.random() < 0.4])
        else:
            match.play(moves[-1] if hoarding else chance.choice(moves))
        if step % 5 == 0:
            yield match.view(match.turn)


@pytest.mark.parametrize("pile", ["hidden", "open"])
@pytest.mark.parametrize("players", [2, 6])
@pytest.mark.parametrize("window", [WINDOWS[Size.SMALL], WINDOWS[Size.LARGE]], ids=str)
def test_in_500_every_meld_and_every_card_in_hand_is_in_sight(tmp_path, players, pile, window):
    board = board_for("500", Settings(tmp_path / "none"))
    names = [f"Player {seat}" for seat in range(players)]
    for view in crowded_views(players, pile):
        canvas = Canvas(*window, Look())
        board.presenter.follow(view)
        body = Area(0, 1, canvas.width, canvas.height - 2 - (len(view.hand) > 26))
        messages = board.paint(
            canvas, body, Scene(Names(tuple(names)), [""] * players, in_turn=True)
        )
        rows = str(canvas).split("\n")
        above, below = " ".join(rows[:messages]), " ".join(rows[messages + 2 : body.bottom])
        assert rows[messages : messages + 2] == ["", ""]
        assert all(name in above for name in names)
        on_table = [face.card for meld in view.melds for face in meld.faces]
        assert all(french.short(FACES[card]) in above for card in [*on_table, *view.visible_pile])
        assert all(french.short(FACES[card]) in below for card in view.hand)
        buried = {french.short(FACES[card]) for card in view.pile if card not in view.visible_pile}
        assert not (buried - {"★"}) & set(f"{above} {below}".split())
