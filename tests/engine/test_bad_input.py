"""Whatever is passed, the answer is one of the promised errors, and it names the cause."""

import pytest

from cardgames import BadRecord, IllegalMove, Match, bot
from cardgames.engine.games import GAME_NAMES
from tests.engine.helpers import after, record, refusal

JUNK = [
    *(None, True, -7, 10**5000, 3.0, float("nan"), 1j),
    *("", "\x1b[2J\n", "\ud800", "x" * 10_000, b"501"),
    *([[]], [None] * 3, (), {3}, {3: 3}, {10**5000: 0}, {"name": 3}, object(), Match),
]
PLACES = {
    "game": Match,
    "players": lambda junk: Match("500", players=junk),
    "a player": lambda junk: Match("500", players=[{"name": "Aino"}, junk]),
    "a name": lambda junk: Match("500", players=[{"name": junk}] * 2),
    "rules": lambda junk: Match("501", rules=[junk] if junk is None else junk),
    "target": lambda junk: Match("501", rules={"target": junk}),
    "a choice": lambda junk: Match("501", rules={"finish": junk}),
    "seed": lambda junk: Match("501", seed=junk),
    "seat": lambda junk: Match("501").view(junk),
    "steps": lambda junk: Match("501").rewind(junk),
    "a bot's game": lambda junk: bot(junk, "easy"),
    "a bot's level": lambda junk: bot("501", junk),
    "a bot's seed": lambda junk: bot("501", "easy", seed=junk),
    "a bot's view": lambda junk: bot("501", "easy")(junk),
}
MEANINGFUL = {"players": [None], "seed": [None, -7], "a bot's seed": [None, -7]}
GOOD = after(3, "501").to_record()
DEAL = GOOD["moves"][0]


def is_one_short_line(error):
    return str(error).isprintable() and 10 < len(str(error)) < 250


@pytest.mark.parametrize("place", PLACES)
def test_junk_for_an_argument_is_a_value_error(place):
    for junk in JUNK:
        if junk not in MEANINGFUL.get(place, []):
            with pytest.raises(
                ValueError, match=r"must|not |needs|at most|no house|control"
            ) as caught:
                PLACES[place](junk)
            assert is_one_short_line(caught.value)


@pytest.mark.parametrize("game", GAME_NAMES)
def test_junk_for_a_move_is_an_illegal_move(game):
    match = Match(game)
    assert all(is_one_short_line(refusal(match, junk)) for junk in JUNK)


@pytest.mark.parametrize("key", ["format", "game", "rules", "players", "seed"])
def test_junk_under_a_key_is_a_bad_record_that_names_the_key(key):
    for junk in JUNK:
        if key != "seed" or junk not in MEANINGFUL[key]:
            with pytest.raises(BadRecord, match=f'^key "{key}": ') as caught:
                Match.from_record(GOOD | {key: junk})
            assert is_one_short_line(caught.value)


def test_junk_for_a_record_or_one_of_its_moves_is_a_bad_record():
    for junk in JUNK:
        with pytest.raises(BadRecord, match="key") as whole:
            Match.from_record(junk)
        with pytest.raises(BadRecord, match=r"^move 2 ") as part:
            Match.from_record(GOOD | {"moves": [DEAL, junk]})
        assert is_one_short_line(whole.value)
        assert is_one_short_line(part.value)


@pytest.mark.parametrize(
    ("game", "options", "cause"),
    [
        ("502", {}, "the game must be '501' or '500', not '502'"),
        (501, {}, "the game must be '501' or '500', not 501"),
        ("501", {"players": 4}, "exactly 3 players, not 4"),
        ("500", {"players": 1}, "2 to 6 players, not 1"),
        ("500", {"players": [{"name": "A"}] * 7}, "2 to 6 players, not 7"),
        ("500", {"players": [{"name": "A", "bot": "hard"}] * 2}, "easy, normal or expert"),
        ("500", {"players": [{"name": "A" * 41}] * 2}, "40 characters at most"),
        ("500", {"players": [{"name": "A\N{RIGHT-TO-LEFT OVERRIDE}"}] * 2}, "control character"),
        (
            "501",
            {"rules": {"pile": "open"}},
            "no house rule 'pile'; try target, marriage or finish",
        ),
        ("500", {"rules": {"draw": "two"}}, "draw must be refill or one, not 'two'"),
        ("500", {"rules": {"target": 0}}, "from 1 to 10,000, not 0"),
        ("500", {"rules": {"target": 10_001}}, "from 1 to 10,000, not 10001"),
        ("500", {"seed": "7"}, "a seed must be a whole number"),
    ],
)
def test_a_wrong_argument_is_named(game, options, cause):
    with pytest.raises(ValueError, match=cause):
        Match(game, **options)


@pytest.mark.parametrize("seat", [-1, 3])
def test_there_is_no_view_from_outside_the_table(seat):
    with pytest.raises(ValueError, match="the seats are 0 to 2"):
        Match("501").view(seat)


@pytest.mark.parametrize("steps", [0, 2])
def test_there_is_no_rewinding_past_either_end(steps):
    with pytest.raises(ValueError, match="the steps are 1 to 1"):
        Match("501").rewind(steps)


@pytest.mark.parametrize("key", ["format", "game", "rules", "players", "moves"])
def test_a_missing_key_is_named(key):
    with pytest.raises(BadRecord, match=f'"{key}" is missing'):
        Match.from_record({name: value for name, value in GOOD.items() if name != key})


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": 2}, "a newer cardgames wrote format 2"),
        ({"players": 3}, 'key "players": it must be a list'),
        ({"moves": DEAL}, 'key "moves": it must be a list'),
        ({"moves": ["draw"] * 250_001}, "more than 250,000 entries"),
        ({"moves": ["play AD"]}, "move 1 .*The cards must be dealt first"),
        ({"moves": [DEAL, DEAL]}, "move 2 .*It is not time to deal"),
        ({"moves": [DEAL.rpartition("/")[0]]}, "move 1 .*needs 13 / 13 / 13 / 1 cards"),
        ({"moves": [f"{DEAL.rpartition('/')[0]}/ {DEAL.split()[1]}"]}, "move 1 .*too many times"),
        ({"moves": [DEAL.replace("AD", "QD")]}, "move 1 .*'QD' is no card"),
        ({"moves": [DEAL, f"play {DEAL.split()[-1]}"]}, "move 2 .*You do not hold"),
        ({7: "seven"}, "a key must be text, not 7"),
    ],
)
def test_a_bad_record_names_the_key_or_the_move(change, cause):
    with pytest.raises(BadRecord, match=cause):
        Match.from_record(GOOD | change)


def test_a_record_may_not_go_on_after_the_match_is_won():
    finished = after(100, "501", rules={"target": 1}).to_record()
    with pytest.raises(BadRecord, match="The match is over"):
        Match.from_record(finished | {"moves": [*finished["moves"], DEAL]})


def test_a_deal_of_500_may_not_have_a_fourth_joker():
    deal = Match("500", players=2).to_record()["moves"][0]
    with pytest.raises(BadRecord, match=r"\* too many times"):
        Match.from_record(record("500", 2, [deal.replace("AS", "*")]))


def test_both_errors_are_value_errors():
    assert issubclass(IllegalMove, ValueError)
    assert issubclass(BadRecord, ValueError)
