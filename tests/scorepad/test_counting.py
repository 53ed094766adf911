"""What an entry comes to, and what is doubted."""

import pytest

from cardgames import Match, bot
from cardgames.engine.briscola501.cards import Card
from cardgames.engine.events import DealEnded
from cardgames.language import ENGLISH, Problem, language_named
from cardgames.scorepad.games import counting_for
from cardgames.scorepad.lines import read_entry, written
from cardgames.scorepad.pad import AskIfSure, AskWhoWasFirst
from cardgames.scorepad.picking import Picking
from cardgames.scorepad.tally import Tally
from tests.support.pads import pad_with, typed


@pytest.mark.parametrize(
    ("game", "line", "points"),
    [
        ("500", "3D 4D 5D / QS 7H / 50", -240),
        ("500", "3d,4d,5d/q♠ 7♥/-50", -240),
        ("500", "3 4 5 of diamonds / queen of spades / 50 + 50", -285),
        ("500", "* AS AC /", 65),
        ("500", "QS, QH, joker / none", 75),
        ("500", "AH 2H *=3H / two jokers", 15),
        ("500", "/ TH", -10),
        ("500", "45 / 20", 25),
        ("500", "\u221240", -40),
        ("500", " + 85 ", 85),
        ("500", "0", 0),
        ("500", "5-9 of hearts /", 25),
        ("500", "9H-QH, 3 to 5 of spades /", 50),
        ("500", "3 of hearts - 7 of hearts /", 25),
        ("500", "Q-A of clubs / 2..4", 30),
        ("500", "3H-5H-7H /", 15),
        ("500", "3-7 /", 25),
        ("500", "65 - 200", -135),
        ("500", "25+25+15-10", 55),
        ("500", "minus 40 points", -40),
        ("500", "25 + 25 / -5-10", 35),
        ("500", "three aces /", 75),
        ("500", "A A A 7 8 9 / K", 80),
        ("500", "A A A 7 8 9 of hearts /", 90),
        ("500", "A A joker / A K", 30),
        ("500", "two kings and a joker / 7", 30),
        ("500", "four queens /", 80),
        ("500", "3 + 4 + 5 /", 15),
        ("500", "\u200e\u201040\u200b", -40),
        ("500", "3D\u200b 4D 5D / \u200eQS", -185),
        ("500", "3 kings / 1 ace", 5),
        ("500", "45 / a five and a six", 35),
        ("500", "a five a six a seven /", 15),
        ("500", "three 10s / 5", 25),
        ("500", "5 6 joker as 7 /", 25),
        ("500", "5h 6h joker (7h) /", 25),
        ("500", "5h 6h joker for 7h /", 25),
        ("500", "J, Q, K of spades /", 70),
        ("500", "2 3 4 hearts, spades J Q K /", 85),
        ("501", "an ace, a three and a king", 25),
        ("501", "2 aces 2 threes 1 king", 46),
        ("501", "54 + 20", 74),
        ("501", "two aces, king of trumps / 40", 66),
        ("501", "54 / 20 40", 114),
        ("501", "54 / twenty and forty", 114),
        ("501", "54 / a marriage of trumps", 94),
        ("501", "AD 3D 10C 9C 8C 7C", 30),
        ("501", "re di coppe, asso di spade / 20", 35),
    ],
)
def test_an_entry_is_counted_and_can_be_typed_again_as_it_is_shown(game, line, points):
    counting = counting_for(game)
    entry = read_entry(counting, line, ENGLISH)
    assert counting.points(entry) == points
    assert read_entry(counting, written(entry), ENGLISH) == entry


@pytest.mark.parametrize(
    ("code", "line", "points"),
    [
        ("fi", "hertta 3-7, pata 2 3 4 /", 40),
        ("fi", "hertta-3 hertta-7 pata-2 /", 15),
        ("fi", "miinus 40", -40),
        ("fi", "85p", 85),
        ("fi", "kolme ässää / paha akka", -125),
        ("fi", "7R 8R 9R /", 15),
        ("fi", "3 ässää / yksi kuningas, 2 jokeria", 35),
        ("it", "3 4 jolly /", 25),
        ("it", "45 / 2 e jolly", 25),
        ("it", "tre re / due jolly", 0),
        ("it", "due tre quattro /", 15),
        ("it", "2 3 4 re re re /", 45),
        ("it", "85 punti", 85),
        ("it", "54 più 20", 74),
        ("it", "3-7 di cuori, 2 3 4 di picche /", 40),
        ("it", "dal 3 al 7 di cuori / QP", -175),
    ],
)
def test_an_entry_is_read_in_the_players_language(code, line, points):
    counting = counting_for("500")
    assert counting.points(read_entry(counting, line, language_named(code))) == points


def test_a_name_is_read_without_the_marks_that_copying_adds(home):
    assert pad_with(home, "500").tally.seat_called("\u200eAnn\u200b") == 0
    assert Tally.blank("500", ["\u200eAnn", "Bo\u200b"], {}).players == ("Ann", "Bo")


@pytest.mark.parametrize(
    ("game", "line", "reason"),
    [
        ("500", "3D 4D 5X /", "'5X' is not understood"),
        ("500", "kings /", "one by one"),
        ("500", "10 J Q /", "Which Queen"),
        ("500", "/ queen", "Which Queen"),
        ("500", "5-10", "points or cards"),
        ("500", "3*5", "points or cards"),
        ("501", "2 aces + 10", "points or cards"),
        ("501", "54 / 20-20", "below zero"),
        ("501", "54 / a marriage", "points of each marriage"),
        ("501", "54 / marriage of cups", "points of each marriage"),
        ("501", "54 / two marriages of twenty", "points of each marriage"),
        ("501", "54 / king", "in digits"),
        ("500", "3H 4H 5H - QS", "table / hand"),
        ("500", "3 aces - 2 kings", "table / hand"),
        ("500", "45 / Q, 5 of spades", "Which Queen"),
        ("500", "45 / two Qs", "Which Queen"),
        ("500", "45 / a K", "an Ace"),
        ("500", "3 Ks /", "30 or 15"),
        ("500", "2 3 jolly /", "50 or 25"),
        ("500", "A joker /", "an Ace"),
        ("500", "A-K of hearts /", "Do you mean"),
        ("500", "help", "For example"),
        ("501", "10 4 3 /", "points or cards"),
        ("501", "2-7 of cups /", "one by one"),
        ("500", "/ / QS", "Pile penalty: type the points"),
        ("500", "-5 / 5", "below zero"),
        ("500", "1/2/3/4", "table / hand / penalty"),
        ("500", ", /", "table / hand / penalty"),
        ("500", "10000", "up to 9,999"),
        ("500", "9" * 5000, "1,000 characters"),
        ("500", "* " * 61, "more than 60 cards"),
        ("501", "KC", r"Knight of cups \(9C\), or King of cups \(10C\)"),
    ],
)
def test_what_cannot_be_read_is_refused_and_changes_nothing(home, game, line, reason):
    pad = pad_with(home, game)
    with pytest.raises(Problem, match=reason):
        typed(pad, line)
    assert pad.tally.deals == ()


@pytest.mark.parametrize(
    ("game", "lines", "doubt"),
    [
        ("500", ["3D 4D 5D / 3D"], "3 of diamonds is entered more than once (Ann)"),
        ("500", ["/ QS", "QS QH QD /"], "Queen of spades is entered more than once (Ann and Bo)"),
        ("500", ["* * * /", "/ *"], "4 jokers"),
        ("500", ["/ 2D / 30"], "penalties come in steps of 50"),
        ("500", ["123"], "steps of 5"),
        ("500", ["300", "210"], "whole pack is worth only 505"),
        ("500", ["2D / 3D"], "at least three cards"),
        ("500", ["15 /", "15 /"], "Only one player goes out"),
        ("500", ["/ 2D", "/ 3D", "/ 4D"], "nobody went out"),
        ("501", ["AD", "AD"], "Ace of coins is entered more than once"),
        ("501", ["-5"], "nobody loses points"),
        ("501", ["10 / 30"], "Marriages cannot come to 30"),
        ("501", ["10 / 60", "10 / 60"], "Marriages cannot come to 60 and 60"),
        ("501", ["100 /", "21 /"], "tricks add up to 121"),
        ("501", ["40 /", "40 /", "39 /"], "tricks add up to 119"),
        ("501", ["40 / 40", "40 / 60", "36 /"], "Nobody can have scored 40"),
        ("501", ["40", "40", "35"], "scores add up to 115"),
        ("501", ["AD AC AS AB", "3D 3C 3S 3B 8D 8C", "10D 10C 10S 10B 9D 9C 9S 9B"], "Jack of s"),
    ],
)
def test_what_cannot_be_is_doubted_and_kept_if_the_players_insist(home, game, lines, doubt):
    pad = pad_with(home, game, *lines)
    assert doubt in str(pad.asking.doubts[0].text)
    assert len(pad.tally.entries(1)) == len(lines) - 1
    pad.insist()
    assert len(pad.tally.entries(1)) == len(lines)


def test_what_was_insisted_on_is_not_held_against_the_next_player(home):
    pad = pad_with(home, "500", "3D 4D 5D / 3D")
    pad.insist()
    assert typed(pad, "20").tally.totals == (10, 20, 0)


def test_house_rules_allow_what_is_otherwise_doubted(home):
    rules = {"swap": "swapper", "empty-stock": "end-round"}
    assert pad_with(home, "500", "2D / 3D", "/ 4D", "/ 5D", **rules).tally.totals == (0, -5, -5)


@pytest.mark.parametrize("face_up", [0, 2, 3, 4, 10, 11])
def test_any_card_may_have_been_left_face_up(home, face_up):
    assert pad_with(home, "501", "40 / 20", 40, 40 - face_up).tally.rows[0].is_complete


def test_only_a_deal_that_ended_the_match_at_once_may_fall_short(home):
    assert pad_with(home, "501", 50, 4, 0, target=50).tally.winner == 0
    played_out = pad_with(home, "501", 50, 4, 0, target=50, finish="end-of-deal")
    assert isinstance(played_out.asking, AskIfSure)


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("game", ["501", "500"])
def test_a_match_that_the_rules_played_raises_no_doubt_and_has_the_same_winner(home, game, seed):
    match, play = Match(game, players=3, seed=seed), bot(game, "normal", seed=seed)
    pad = pad_with(home, game)
    while match.turn is not None:
        for event in match.play(play(match.view(match.turn))):
            if isinstance(event, DealEnded):
                for points in event.points:
                    assert not isinstance(typed(pad, points).asking, AskIfSure)
    if pad.tally.totals != tuple(match.scores):
        typed(pad, *(now - was for now, was in zip(match.scores, pad.tally.totals, strict=True)))
    assert not isinstance(pad.asking, AskWhoWasFirst)
    assert (pad.tally.totals, pad.tally.winner) == (tuple(match.scores), match.winner)


def test_cards_are_picked_into_parts_and_others_cards_are_marked(home):
    pad = pad_with(home, "500", "AH 2H * /")
    picking = Picking(pad.tally, pad.cell)
    assert [row[-1].holder for row in picking.rows[:3]] == [0, None, None]
    for spot in ((2, 2), (2, 3), (1, 13), (0, 11), (0, 0), (0, 0)):
        picking.toggle(spot)
    picking.next_part()
    picking.toggle((0, 11))
    for by in (-1, 1):
        picking.step(by)
    assert written(picking.entry) == "* 3D 4D / QS / 50"
    assert picking.rows[0][11].points == -200
    assert Picking(pad.tally, pad.cell, picking.entry).rows == picking.rows


def test_picking_keeps_typed_points_until_a_card_takes_their_place(home):
    pad = pad_with(home, "501")
    picking = Picking(pad.tally, pad.cell, (54, 20))
    assert picking.entry == (54, 20)
    picking.toggle((0, 0))
    assert picking.entry == ((Card(9),), 20)
