"""Ordinary phrases in each language, and the game's own wording of each move, typed in."""

import random
from contextlib import suppress
from itertools import combinations

import pytest

from cardgames import IllegalMove, Match
from cardgames.language import Problem, language_named
from cardgames.plain.console import QUIT
from cardgames.plain.play import HELP, LOOK
from cardgames.scorepad.games import counting_for
from cardgames.scorepad.lines import read_entry, written
from cardgames.words.games import guide_for
from cardgames.words.rummy500.lays import ways_to_lay
from cardgames.words.rummy500.words import orders
from cardgames.words.vocabulary import is_among
from tests.engine.helpers import wander
from tests.support import positions
from tests.support.plain import plain_board


def ways_offered(board, match, line):
    """Raises IllegalMove for a refusal by the reader, or by the rules if there is only one way."""
    options = board.read(line.lower().split())
    ways = [[match.game.parse_move(line)]] if options is None else [one.moves for one in options]
    if len(ways) == 1:
        match.game.play(match.steps[-1].state, ways[0][0])
    return sorted(", ".join(map(str, way)) for way in ways)


@pytest.fixture
def check(tmp_path):
    """`wanted` lists the ways offered, or is a part of the refusal."""

    def check(match, code, lines, wanted):
        board = plain_board(match, tmp_path, language_named(code))
        for line in lines.split("|"):
            if isinstance(wanted, str):
                with pytest.raises(IllegalMove, match=wanted):
                    ways_offered(board, match, line)
            else:
                assert ways_offered(board, match, line) == wanted, line

    return check


def holding(hand, *moves):
    return positions.rummy([hand, "2D 4C 6D 8S 9C JD KC"], "10C", ["discard 6D", *moves])


@pytest.mark.parametrize(
    ("code", "lines", "wanted"),
    [
        ("it", "vado col re di denari", ["play 10D"]),
        ("it", "esco con l'asso di denari|esci con l'asso|asso di denari", ["play AD"]),
        ("it", "gioco il 7 di briscola", ["play 7S"]),
        (
            "it",
            "prendo la regnante|prendo il re col sette|scambia il 7 con la regnante",
            ["change"],
        ),
        ("it", "prendo il cavallo col sette|prendo col sette|prendo il re", "name only that card"),
        ("it", "canto venti|canto 20", ["marriage D"]),
        ("it", "canto quaranta|canto quaranta a denari", "40 points in trumps"),
        ("it", "re di mazze", "King of sticks"),
        ("it", "fante di briscola|due di briscola|asso di briscola|tre di briscola", "of swords"),
        ("it", "carico|gioco un carico", ["play 3D", "play AD"]),
        ("it", "vado liscio", [f"play {card}" for card in ("2C", "2D", "4D", "5D", "6D", "7D")]),
        ("it", "carico di coppe|canto liscio", "not understood"),
        ("fi", "valttiseiska|pelaa valttiseiska|lyön valttiseiskan", ["play 7S"]),
        ("fi", "valttiässä|valtti ässä|valtti sotilas|pelaan valttikolmosen", "of swords"),
        ("fi", "otan avokortin", ["change"]),
        ("fi", "naimakauppa", ["marriage D"]),
        ("fi", "rahaässä|ruutuässä", ["play AD"]),
        ("fi", "herttaässä", "Ace of cups"),
        ("fi", "miekkahevonen|lyön miekkojen ratsun", ["play 9S"]),
        ("fi", "lopeta|lopetan", '"quit"'),
        ("en", "swap the 7 for the face-up card|change the 7|swap", ["change"]),
    ],
)
def test_501(check, code, lines, wanted):
    check(positions.with_marriages(), code, lines, wanted)


@pytest.mark.parametrize(
    ("code", "lines", "wanted"),
    [
        ("it", "prendo dal mazzo", ["draw"]),
        ("it", "prendo il sei di quadri|prendi il monte", ["take"]),
        ("fi", "nosta|otan pakasta|nostan yhden kortin", ["draw"]),
        ("fi", "ota pino|nosta pino|nostan pinosta|otan kasan|otan ruutukutosen", ["take"]),
        ("fi", "nostan kortin pinosta", ["draw", "take"]),
    ],
)
def test_500_before_the_draw(check, code, lines, wanted):
    check(holding("QS 2H 5D 8C JH KD"), code, lines, wanted)


MIXED, ACES, HEARTS = "QS 7D 8H 10H * KH", "AS AH AD * 9D 2S", "3H 4H 5H KS KH KD"


@pytest.mark.parametrize(
    ("hand", "code", "lines", "wanted"),
    [
        (MIXED, "it", "scarto la regina cattiva", ["discard QS"]),
        (MIXED, "it", "scarto il sette di denari", ["discard 7D"]),
        (MIXED, "it", "scarto il kappa di cuori", ["discard KH"]),
        (MIXED, "it", "scendo con 8 10 di cuori e jolly", ["meld 8H *=9H 10H"]),
        (MIXED, "it", "in tavola la donna di picche|giù la donna di picche", "three cards"),
        (MIXED, "it", "chiudo", "To go out"),
        (MIXED, "it", "passo", "cannot pass"),
        (MIXED, "fi", "heitän pahan akan|heitän akan pois|heitän pata-akan", ["discard QS"]),
        (MIXED, "fi", "heitä musta maija|heitä paha akka|heitä pata akka", ["discard QS"]),
        (MIXED, "fi", "heitä musta kuningas", "'musta'"),
        (MIXED, "fi", "heitän kunkun", ["discard KH"]),
        (MIXED, "fi", "laitan ruutuseiskan pois", ["discard 7D"]),
        (MIXED, "fi", "hertta 8 10 jokeri ysiksi", ["meld 8H *=9H 10H"]),
        (MIXED, "fi", "hertta 8 10 jokeri seiskaksi", "cannot stand for that"),
        (MIXED, "fi", "patarouva pöytään|pöytään patarouva", "three cards"),
        (MIXED, "fi", "lopeta|lopetan", "To go out"),
        (ACES, "fi", "kolme ässää|pöytää kolme ässää|ässät|ässät pöytään", ["meld AS AH AD"]),
        (ACES, "fi", "laitan ässät pöytään|ässäkolmoset|ässäryhmä", ["meld AS AH AD"]),
        (ACES, "fi", "neljä ässää", "that many"),
        (ACES, "fi", "ässäneloset", ["meld AS AH AD", "meld AS AH AD *=A"]),
        (ACES, "fi", "heitä ässät", "one card only"),
        (ACES, "fi", "heitä ruutu yhdeksikkö", ["discard 9D"]),
        (ACES, "it", "tris d'assi", ["meld AS AH AD"]),
        ("AS AH 2S * 9D KD", "fi", "kaksi ässää ja jokeri", ["meld AS AH *=A"]),
        ("KS KH 2S * 9D 3D", "fi", "kaksi kunkkua ja jokeri", ["meld KS KH *=K"]),
        (
            "JH AH * * 2S 5C",
            "en",
            "jh, a joker as the queen of hearts and a joker as kh",
            ["meld JH *=QH *=KH"],
        ),
        (HEARTS, "fi", "kolme kuningasta|kolme kunkkua|kunkut", ["meld KS KH KD"]),
        (HEARTS, "fi", "sarja hertta 3 4 5|herttasuora 3 4 5|hertta 3-5", ["meld 3H 4H 5H"]),
    ],
)
def test_500_after_the_draw(check, hand, code, lines, wanted):
    check(holding(hand, "draw"), code, lines, wanted)


@pytest.mark.parametrize(
    ("code", "lines", "wanted"),
    [
        ("en", "add 7 to my run|add 7 to a run|7h on my meld|add 7h run 1", ["add 1 7H"]),
        ("en", "add 7 to the set", ["add 2 7H"]),
        ("en", "add 7 to my set", "not a set"),
        ("en", "add 7h to my meld 2", "your own melds"),
        ("en", "add 8h to meld 1, 7h to meld 2", "do not fit those melds"),
        ("en", "add a joker to meld 2, 7h to meld 1", ["add 1 7H, add 2 *=7"]),
        ("it", "attacca il 7 di cuori alla combinazione 2", ["add 2 7H"]),
        ("it", "attacca c alla combinazione 2", ["add 2 7H"]),
        ("it", "attacco il 7 alla mia scala", ["add 1 7H"]),
        ("it", "scambia il 7 di cuori con il jolly della combinazione 2", ["swap 2 7H"]),
        ("it", "sostituisci il jolly con il 7 di cuori nella 2|cambia 7 di cuori", ["swap 2 7H"]),
        ("it", "scambia il 7 di cuori con il jolly della combinazione 1", "not fit|No joker"),
        ("fi", "lisää herttaseiska yhdistelmään 2|lisää seiska pöytäykseen 2", ["add 2 7H"]),
        ("fi", "lisää seiska omaan suoraan|lisää c suoraan 1", ["add 1 7H"]),
        ("fi", "vaihda herttaseiska jokeriin yhdistelmässä 2", ["swap 2 7H"]),
        ("fi", "vaihda herttaseiska yhdistelmän 2 jokeriin", ["swap 2 7H"]),
    ],
)
def test_500_with_melds_on_the_table(check, code, lines, wanted):
    check(positions.with_a_swap(), code, lines, wanted)


@pytest.mark.parametrize(
    ("game", "code", "lines", "entry"),
    [
        ("501", "it", "54 punti", "54"),
        ("501", "it", "54 + 20|54 più 20|54 e 20", "74"),
        ("501", "it", "54 / venti", "54 / 20"),
        ("501", "it", "54 / marriage di briscola|54 / quaranta", "54 / 40"),
        ("501", "it", "cinquantaquattro|cappotto|54 / un marriage", None),
        ("501", "fi", "54 ja 20", "74"),
        ("501", "fi", "54 / avioliitto", None),
        ("500", "it", "meno 40", "-40"),
        ("500", "it", "85 punti|120 - 35", "85"),
        ("500", "it", "tris d'assi", "75 / -"),
        ("500", "it", "poker d'assi, scala 3 4 5 di cuori", "115 / -"),
        ("500", "it", "tris di tre", "15 / -"),
        ("500", "it", "tre assi / donna di picche|tre assi / regina cattiva", "75 / QS"),
        ("500", "it", "due assi e un tre", "55 / -"),
        ("500", "it", "3 re", "30 / -"),
        ("500", "it", "scala 3 4 5 di cuori /|3 4 5 di cuori / ho chiuso", "3H 4H 5H / -"),
        ("500", "it", "dal 3 al 7 di cuori /|scala dal 3 al 7 di cuori", "3H 4H 5H 6H 7H / -"),
        ("500", "it", "3Q 4Q 5Q /|3 4 5 di denari /", "3D 4D 5D / -"),
        ("500", "it", "scala 3 7 di cuori|scala 3 7 di cuori, tre assi|scala|ho chiuso", None),
        ("500", "it", "tris 7 7 jolly|tris di 7 con un jolly|poker d'assi con due jolly", None),
        ("500", "fi", "85 pistettä|85p", "85"),
        ("500", "fi", "miinus 40", "-40"),
        ("500", "fi", "120 / 35 / sakko", "120 / 35 / 50"),
        ("500", "fi", "kolme ässää|ässäkolmoset", "75 / -"),
        ("500", "fi", "kolme ässää / patarouva|kolme ässää / paha akka", "75 / QS"),
        ("500", "fi", "kaksi ässää", "50 / -"),
        ("500", "fi", "kolme kunkkua", "30 / -"),
        ("500", "fi", "ruutu 7-9 /|ruutusuora 7 8 9", "7D 8D 9D / -"),
        ("500", "fi", "hertta 3 4 5 / akka|R7 R8 R9 /|ässät", None),
    ],
)
def test_the_pad(game, code, lines, entry):
    for line in lines.split("|"):
        found = None
        with suppress(Problem):
            found = written(read_entry(counting_for(game), line, language_named(code)))
        assert found == entry, line


@pytest.mark.parametrize(
    ("code", "line", "command"),
    [
        ("it", "a chi tocca?", LOOK),
        ("it", "aiutami", HELP),
        ("it", "esci", QUIT),
        ("it", "esci con l'asso", None),
        ("fi", "kenen vuoro", LOOK),
        ("fi", "mikä on valtti", LOOK),
        ("fi", "auta", HELP),
        ("fi", "lopetan", None),
    ],
)
def test_commands(code, line, command):
    meant = [one for one in (HELP, LOOK, QUIT) if is_among(line, one, language_named(code))]
    assert meant == ([command] if command else [])


def worded_ways(match, rng):
    """Each legal move as a hint gives it, and some ways to lay several cards at once."""
    words, view = guide_for(match.game.name).words, match.view(match.turn)
    yield from (([move], words.move(move)) for move in match.legal_moves())
    pairs = list(combinations(view.hand, 2)) if getattr(view, "melds", None) else []
    for cards in rng.sample(pairs, min(len(pairs), 15)):
        with suppress(IllegalMove):
            yield from ((way, orders(way)) for way in ways_to_lay(view, cards))


@pytest.mark.parametrize("code", ["en", "it", "fi"])
@pytest.mark.parametrize("game", ["501", "500"])
def test_the_games_own_wording_of_a_move_gives_that_move(tmp_path, game, code):
    say, rng, tried = language_named(code), random.Random(1), set()
    for seed in range(4):
        match = Match(game, seed=seed)
        for _ in wander(match, 80, seed):
            board = plain_board(match, tmp_path, say)
            for way, wording in worded_ways(match, rng):
                if (line := say(wording)) not in tried or "add" in str(way[0]):
                    tried.add(line)
                    assert ways_offered(board, match, line) == [", ".join(map(str, way))], line
    assert len(tried) > 40
