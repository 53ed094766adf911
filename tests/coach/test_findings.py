"""The file of what reviews found, the puzzles in it, and the trend."""

import json
import time

import pytest

from cardgames import BadRecord, IllegalMove
from cardgames.bots.advice import Answer, Measure, RatedMove
from cardgames.cli.last_save import save_what_is_left
from cardgames.coach import puzzles, unreviewed
from cardgames.coach.pending_puzzles import due
from cardgames.coach.puzzles import Puzzle, Puzzles
from cardgames.coach.review import Mistake, Review, Reviewer
from cardgames.coach.trend import Trend, trends
from cardgames.coach.unreviewed import UnreviewedDeals
from cardgames.engine.one_deal import OneDeal
from cardgames.language import ENGLISH, Problem, msg
from cardgames.play.thinking import Thinker
from cardgames.storage.findings import MOST_DEALS, MOST_PUZZLES, Findings, Pending, Reviewed
from cardgames.storage.quota import Quota
from cardgames.storage.retry_queue import NotSaved
from tests.support import positions
from tests.support.files import plant
from tests.support.findings import SAMPLE, in_deal, plant_findings, profile_in

DAY = 24 * 60 * 60


def noted(profile, deal=2):
    """A review in which the first decision of a deal cost 7. Returns that decision."""
    match = in_deal("501", 3)
    choices = Reviewer(match, 0, 1, Thinker()).decisions(deal)
    one = next(one for one in choices if len(one.view.legal_moves()) > 1)
    better = next(move for move in one.view.legal_moves() if move != one.played)
    mistake = Mistake(*one, better, 7.0, Measure.POINTS, msg(""))
    review = Review(deal, 9, 7.0, (mistake,), None, None)
    Reviewer(match, 0, 1, Thinker()).keep(review, profile.findings, time.time())
    return one


async def sitting(home):
    await (found := Puzzles(profile_in(home).findings, Thinker())).begin()
    return found, await found.next()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_sample_opens_whole(home, encoding):
    plant_findings(home).write_text(SAMPLE.read_text(), encoding=encoding, newline="\r\n")
    findings = profile_in(home).findings.load()
    stored = json.loads(SAMPLE.read_text())
    stored["deals"] = [one | {"is_total": False} for one in stored["deals"]]
    assert findings.to_record() == stored
    assert trends(findings) == [Trend("501", [6.1, 11.8]), Trend("500", [15.0, 59.5])]
    better = [str(Puzzle(one).better) for one in findings.puzzles]
    assert better == ["play 6S", "play 3D", "swap 9 9S", "add 11 8C"]


def test_a_deal_counts_once_and_its_puzzle_is_the_players_view(home):
    profile = profile_in(home)
    noted(profile)
    decision = noted(profile)
    findings = profile.findings.load()
    assert trends(findings)[0].costs == [7.0]
    (puzzle,) = map(Puzzle, due(findings))
    assert puzzle.seat.view == decision.view
    assert str(in_deal("501", 3).steps[-1].move) not in json.dumps(findings.to_record())


async def test_a_deal_near_the_target_counts_in_the_trend(home):
    profile = profile_in(home)
    review = await Reviewer(positions.marriage_thrown_away(), 0, 1, Thinker(), profile).review(1)
    assert review.mistakes[0].measure is Measure.CHANCE
    assert trends(profile.findings.load())[0].costs == [round(review.cost, 1)]
    assert review.cost >= 20


def test_a_total_is_never_compared_with_a_cost_of_clear_mistakes_alone():
    findings = Findings([Reviewed("a", "501", 1, 1, 3), Reviewed("b", "501", 2, 1, 0)])
    findings.add(Reviewed("a", "501", 9, 1, 25, is_total=True), [Pending("a-2", {}, "", "", 0)])
    assert (trends(findings)[0].costs, len(findings.deals), findings.puzzles) == ([25], 2, [])


def test_what_two_windows_found_on_a_full_disk_both_stays(home, disk):
    plant_findings(home, lambda record: record.update(deals=[], puzzles=record["puzzles"][2:]))
    disk.full = "reviews"
    older, newer = profile_in(home), profile_in(home)
    noted(older, deal=1)
    with older.findings.changing() as findings:
        solved = findings.puzzles.pop(0)
    noted(newer, deal=2)
    disk.full = None
    for window in (newer, older):
        window.retry_queue.retry()
    findings = profile_in(home).findings.load()
    assert (len(findings.deals), len(findings.puzzles), solved in findings.puzzles) == (2, 3, False)


@pytest.mark.parametrize("declares", [False, True])
@pytest.mark.parametrize(("card", "is_solved"), [("AD", True), ("2C", False)])
async def test_a_marriage_on_offer_neither_solves_a_puzzle_nor_is_its_answer(
    home, declares, card, is_solved
):
    position = OneDeal.of(positions.with_marriages(), 1).to_record()
    puzzle = Puzzle(Pending("a", position, "play 2C", "play AD", 0))
    if declares:
        assert puzzle.take(["marriage D"]) is puzzle.take(["change"]) is None
        assert puzzle.seat.view.scores[0] == 20
    found = Puzzles(profile_in(home).findings, Thinker())
    outcome = await found.answer(puzzle, puzzle.take([f"play {card}"]))
    assert (outcome.is_solved, str(outcome.best)) == (is_solved, "play AD")


def test_a_marriage_solves_the_puzzle_whose_answer_it_is():
    position = OneDeal.of(positions.with_marriages(), 1).to_record()
    puzzle = Puzzle(Pending("a", position, "play 10D", "marriage D", 0))
    assert puzzle.take(["change"]) is None
    assert puzzle.take(["marriage S", "marriage D"]) == puzzle.better


def test_the_oldest_make_room_but_a_missed_puzzle_stays():
    findings = Findings(puzzles=[missed := Pending("missed", {}, "", "", 0, to_solve=2)])
    findings.add(Reviewed("other", "500", 0, 1, 0), [])
    for when in (*range(1, MOST_DEALS + 6), 0):
        findings.add(Reviewed(str(when), "501", when, 1, 0), [Pending(str(when), {}, "", "", 0)])
    assert [one.time for one in findings.deals] == [0, *range(6, MOST_DEALS + 6)]
    assert len(findings.puzzles) == MOST_PUZZLES
    assert missed in findings.puzzles
    assert "0" not in [one.id for one in findings.puzzles]


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        ("", "the file is empty"),
        ("{", "not valid JSON"),
        ("[]", '"format"'),
        ('{"format": 2}', "upgrade"),
        ('{"format": 1, "deals": [7], "puzzles": []}', '"id"'),
        (SAMPLE.read_text().replace("6.1", "NaN"), '"cost"'),
        (SAMPLE.read_text().replace('"due": 1700000001', '"due": true'), '"due"'),
    ],
    ids=range(7),
)
def test_a_damaged_file_is_named_and_left_alone(home, damage, cause):
    (path := plant_findings(home)).write_text(damage)
    with pytest.raises(BadRecord, match=f"^Cannot open coach/reviews.json: .*{cause}"):
        noted(profile_in(home))
    assert path.read_text() == damage


@pytest.mark.parametrize(
    "damage", [{"moves": []}, {"moves": ["x"]}, {"deal": 0}, {"scores": [0]}, {"game": "x"}]
)
async def test_a_damaged_puzzle_is_named(home, damage):
    plant_findings(home, lambda record: record["puzzles"][0]["position"].update(damage))
    with pytest.raises(BadRecord, match=r"^Cannot open coach/reviews\.json"):
        await sitting(home)


def test_a_full_disk_is_waited_out(home, disk):
    disk.full = "reviews"
    noted(profile := profile_in(home))
    assert len(profile.findings.load().puzzles) == 1
    assert str(profile.retry_queue.save_status(profile.matches.path)) == "Your match is saved."
    disk.full = None
    profile.retry_queue.retry()
    assert len(profile_in(home).findings.load().puzzles) == 1


def test_leaving_with_a_full_disk_says_what_is_lost(home, disk, capsys):
    disk.full = "reviews"
    noted(profile := profile_in(home))
    save_what_is_left(profile, ENGLISH, may_ask=False)
    said = "cardgames: Your puzzles and trend are not saved: no space left on device.\n"
    assert capsys.readouterr().err == said


def refuse():
    raise NotSaved("no more guests")


@pytest.mark.parametrize("quota", [Quota(limit=100), Quota(claim=refuse)])
def test_a_guest_without_room_is_told_and_nothing_is_held(home, quota):
    with pytest.raises(Problem, match="not saved"):
        noted(profile_in(home, quota))
    assert not quota.retry_queue.unsaved()
    assert not (home / "coach").exists()


def test_it_counts_towards_the_quota(home):
    size = plant_findings(home).stat().st_size
    assert profile_in(home, Quota(limit=size)).matches.is_full


async def test_a_missed_puzzle_comes_back_until_it_is_solved_twice(home, monkeypatch):
    plant_findings(home, lambda record: record.update(puzzles=record["puzzles"][:1]))
    now = time.time()
    for days, move in {0: "played", 0.5: "", 1: "better", 3: "", 4: "better", 99: ""}.items():
        monkeypatch.setattr(time, "time", lambda days=days: now + days * DAY)
        found, puzzle = await sitting(home)
        assert found.total == bool(move)
        if puzzle:
            outcome = await found.answer(puzzle, getattr(puzzle, move))
            assert outcome.is_solved == (move == "better")


@pytest.mark.parametrize(
    ("typed", "is_solved"),
    [("4S", True), ("8S", True), ("6S", True), ("7S", True), ("5D", False), ("AC", False)],
)
async def test_a_move_as_good_as_the_best_solves_it(home, monkeypatch, typed, is_solved):
    """The review preferred 6S to AC, and this coach sees it otherwise."""
    plant_findings(home)
    found, puzzle = await sitting(home)
    best, move = puzzle.checked(["play 4S"]), puzzle.checked([f"play {typed}"])
    costs = {"4S": 0, "8S": 0.1, "AC": 0.1, "6S": 2, "7S": 2, "5D": 3}

    def why_not(game, view, asked):
        cost = costs[str(asked.card)]
        return Answer(RatedMove(asked, cost, msg("")), best, as_good=cost == 0.1)

    monkeypatch.setattr(puzzles, "_why_not", why_not)
    assert (await found.answer(puzzle, move)).is_solved == is_solved
    with pytest.raises(IllegalMove):
        puzzle.checked(["play AD"])


@pytest.mark.parametrize(
    ("costs", "said"),
    [
        ([], "No reviewed deal yet."),
        ([4], "Last deal: 4.0 points."),
        ([1, 2, 6], "Last 3 deals: 3.0 points a deal."),
        (
            [99, 9, 9, 6, 1, 1, 1],
            "Last 3 deals: 1.0 points a deal. The 3 before: 8.0 points a deal.",
        ),
        (
            [99] + [5] * 10 + [2] * 10,
            "Last 10 deals: 2.0 points a deal. The 10 before: 5.0 points a deal.",
        ),
    ],
)
def test_the_trend_in_words(costs, said):
    assert " ".join(map(str, Trend("501", costs).sentences)) == said


async def test_the_backlog_reviews_recent_finished_deals_once(home, monkeypatch):
    monkeypatch.setattr(unreviewed, "RECENT", 1)
    path = plant(home, in_deal("500", 3, players=3))
    plant(home, positions.with_marriages(), "unfinished.json")
    (home / "matches" / "bad.json").write_text("{")
    profile, record = profile_in(home), path.read_text()
    for result in ("1 deal was reviewed.", "No recent deal is left to review."):
        work = UnreviewedDeals(profile, Thinker())
        async for _ in work.work_off():
            pass
        assert str(work.result) == result
    assert [(one.game, one.deal) for one in profile.findings.load().deals] == [("500", 2)]
    assert path.read_text() == record
