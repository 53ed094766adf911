import asyncio
import pickle

import pytest

import cardgames
from cardgames.bots.advice import Gamble, Hint, Measure, RatedMove, Verdict
from cardgames.coach.comments import comments_on, in_lines, summary
from cardgames.coach.hints import hint_in_words
from cardgames.coach.review import Decision, Reviewer, summed_up
from cardgames.engine.rummy500.moves import parse_move
from cardgames.language import msg
from cardgames.play.thinking import Thinker
from cardgames.storage.seating import note_stand_in
from cardgames.words.games import guide_for
from cardgames.words.sentences import in_a_row
from tests.bench import review_cost

SEED = 3


class Elsewhere(Thinker):
    """Sends each job and its answer as a host would."""

    async def think(self, job, *, hard=False):
        assert hard
        return pickle.loads(pickle.dumps(pickle.loads(pickle.dumps(job))()))


def one_deal(game, level):
    others = [{"name": name, "bot": "normal"} for name in ("Gina", "Aldo")]
    match = cardgames.Match(game, players=[{"name": "You"}, *others], seed=SEED)
    while match.view(0).deal == 1:
        bot = cardgames.bot(game, match.players[match.turn].bot or level, seed=SEED)
        match.play(bot(match.view(match.turn)))
    return match


def reviewed(match, progress=lambda share: None):
    return asyncio.run(Reviewer(match, 0, SEED, Elsewhere()).review(1, progress))


@pytest.mark.parametrize("game", ["501", "500"])
def test_mistakes_point_at_their_moves_in_the_record(game, monkeypatch):
    monkeypatch.setattr(Verdict, "is_proven", True)
    match, shares = one_deal(game, "easy"), []
    review = reviewed(match, shares.append)
    assert review.mistakes
    for mistake in review.mistakes:
        record = match.to_record()
        assert record["moves"][mistake.number - 1] == str(mistake.played)
        then = cardgames.Match.from_record(
            record | {"moves": record["moves"][: mistake.number - 1]}
        )
        assert then.view(0) == mistake.view
        then.play(mistake.better)
    assert review.skill == -review.cost < 0
    assert review.skill + review.luck == pytest.approx(match.scores[0] - sum(match.scores[1:]) / 2)
    assert shares == sorted(shares)
    assert shares[-1] == 1


@pytest.mark.parametrize("game", ["501", "500"])
def test_the_expert_is_praised_and_blind_play_is_not(game):
    expert = cardgames.bot(game, "expert", seed=1)
    best, worst = (review_cost.reviewed(game, None, 7, one) for one in (expert, review_cost.blind))
    said = [str(summary(one, guide_for(game))) for one in (best, worst)]
    assert ["Well played" in one for one in said] == [True, False]
    assert worst.cost > sum(one.cost for one in worst.distinct) > 0


def test_small_losses_add_up_and_praise_goes_by_the_total_alone():
    def said(*gains, lead):
        judged = [(Decision(1, n, None, "a"), Verdict("b", g, 9, "")) for n, g in enumerate(gains)]
        return str(summary(summed_up(1, judged)._replace(lead=lead), guide_for("501")))

    assert said(1, 2, lead=-90) == "Your choices cost about 3 points in all. Well played."
    assert said(*[3] * 5, lead=90) == (
        "Your choices cost about 15 points in all. No single move was a clear mistake."
    )


def test_a_stand_in_s_moves_are_not_judged_and_leave_no_luck_to_tell():
    match = one_deal("501", "easy")
    for number in range(1, len(match.steps)):
        note_stand_in(match, number)
    assert reviewed(match) == (1, 0, 0, (), None, None, (), None, "")


def test_a_deal_in_play_is_not_reviewed():
    reviewer = Reviewer(one_deal("501", "easy"), 0, SEED, Elsewhere())
    assert list(reviewer.deals) == [1]
    with pytest.raises(ValueError, match="not over"):
        asyncio.run(reviewer.review(2))


def test_verdicts_are_sorted_into_mistakes_the_best_decision_and_the_closest_call():
    verdicts = [
        Verdict("b", 9, 1, "", recurs=True),
        Verdict("b", 5, 1, "", recurs=True),
        Verdict("c", 30, 1, "", Measure.CHANCE, points=40),
        Verdict("a", 0, 1, "", runner_up=RatedMove("b", 7, "")),
        Verdict("a", 0, 1, "", runner_up=RatedMove("b", 0, "")),
        Verdict("b", 0.5, 1, ""),
    ]
    review = summed_up(1, [(Decision(1, n, None, "a"), v) for n, v in enumerate(verdicts)])
    assert [one.number for one in review.mistakes] == [0, 1, 2]
    assert [one.number for one in review.costliest] == [2, 0]
    assert (review.cost, review.best.number, review.closest.number) == (49.5, 3, 5)


def test_a_move_that_is_as_good_is_named_in_place_of_a_gap():
    hint = Hint((RatedMove("A", 0, msg("C is worse.")), RatedMove("B", 0.2, "")), as_good=True)
    assert str(in_a_row(hint_in_words(hint, "A", str))) == "Hint: A. C is worse. About as good: B."


@pytest.mark.parametrize(
    ("reason", "cost", "measure", "comparison"),
    [
        (msg("Safe."), 3, Measure.POINTS, "Next best: B (about 3 points worse)."),
        (msg("It scores {points}.", points=5), 3, Measure.POINTS, ""),
        (msg("Safe."), 3, Measure.CHANCE, "Next best: B."),
        (msg("Safe."), 50, Measure.POINTS, ""),
    ],
)
def test_a_hint_has_one_figure_and_no_bad_runner_up(reason, cost, measure, comparison):
    hint = Hint((RatedMove("A", 0, reason), RatedMove("B", cost, "")), measure)
    assert str(hint_in_words(hint, "A", str).comparison) == comparison


def gambled(*gains):
    """A review of discards that each ran a risk, and lost this much to another card."""
    view, gamble = (
        one_deal("500", "normal").view(0),
        Gamble(msg("Risky."), parse_move("discard QS")),
    )
    moves = [parse_move(f"discard {rank}H") for rank in range(2, 11)]
    return summed_up(
        1,
        [
            (
                Decision(1, n, view, moves[-1]),
                Verdict(moves[n], gain, 1, msg("Poor."), gamble=gamble),
            )
            for n, gain in enumerate(gains)
        ],
    )


def test_a_gamble_that_was_no_clear_mistake_is_told_as_one():
    review = gambled(20, 1)
    assert [str(one.reason) for one in review.mistakes] == ["Poor."]
    assert (review.decisions, review.cost) == (2, 21)
    told = str(in_lines(review, guide_for("500"))[-1])
    assert "a gamble. Your choice: discard the 10 of hearts." in told
    assert told.endswith("Safer: discard the Queen of spades. Risky.")


def test_the_short_review_gives_the_last_gamble_a_place_that_no_mistake_needs():
    def listed(*gains, every=False):
        comments = comments_on(gambled(*gains), guide_for("500"), every=every)
        return [one.decision.number for one in comments]

    assert listed(1, 1, 20) == [2, 1]
    assert listed(1, 30, 20, 10) == [1, 2, 3]
    assert listed(1, 1, 30, 20, 10, every=True) == [0, 1, 2, 3, 4]


def test_the_best_decision_is_one_that_a_beginner_would_have_missed():
    judged = [
        (Decision(1, number, None, "a"), Verdict("a", 0, 1, "", runner_up=RatedMove("b", cost, "")))
        for number, cost in enumerate([60, 8, 1])
    ]
    assert summed_up(1, judged, obvious={0}).best.number == 1
    assert summed_up(1, judged, obvious={0, 1}).best is None
