import asyncio
import pickle

import pytest

import cardgames
from cardgames.bots.advice import Hint, Measure, Option, Verdict
from cardgames.language import joined, msg
from cardgames.storage.seating import note_stand_in
from cardgames.table.coaching import hint_in_words
from cardgames.table.review import Decision, Reviewer, summed_up
from cardgames.table.sentences import in_a_row
from cardgames.table.thinking import Thinker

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
    monkeypatch.setattr("cardgames.table.review.beyond_noise", lambda verdict: True)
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
    assert review.luck.scored == match.scores[0]
    assert review.luck.par + review.luck.luck + review.luck.skill == match.scores[0]
    assert shares == sorted(shares)
    assert shares[-1] == 1


def test_whoever_plays_as_the_expert_does_scores_what_it_scores():
    assert reviewed(one_deal("501", "expert")).luck.skill == 0


def test_a_stand_in_s_moves_are_not_judged_and_leave_no_luck_to_tell():
    match = one_deal("501", "easy")
    for number in range(1, len(match.steps)):
        note_stand_in(match, number)
    assert reviewed(match) == (1, 0, (), None, None, None, "")


def test_a_deal_in_play_is_not_reviewed():
    reviewer = Reviewer(one_deal("501", "easy"), 0, SEED, Elsewhere())
    assert list(reviewer.deals) == [1]
    with pytest.raises(ValueError, match="not over"):
        asyncio.run(reviewer.review(2))


def test_verdicts_are_sorted_into_mistakes_the_best_decision_and_the_closest_call():
    verdicts = [
        Verdict("b", 9, 1, ""),
        Verdict("b", 5, 1, ""),
        Verdict("c", 30, 1, "", Measure.CHANCE),
        Verdict("a", 0, 1, "", runner_up=Option("b", 7, "")),
        Verdict("a", 0, 1, "", runner_up=Option("b", 0, "")),
        Verdict("b", 0.5, 1, ""),
    ]
    review = summed_up(1, [(Decision(1, n, None, "a"), v) for n, v in enumerate(verdicts)])
    assert [one.number for one in review.mistakes] == [0, 1, 2]
    assert [one.number for one in review.costliest] == [2, 0]
    assert (review.cost, review.best.number, review.closest.number) == (9, 3, 5)


def test_that_two_moves_are_as_good_is_said_once():
    both, more = msg("B is as good as A."), msg("C is worse.")

    def said(reason):
        hint = Hint((Option("A", 0, reason), Option("B", 0, both)), as_good=True)
        return str(in_a_row(hint_in_words(hint, "A", str)))

    assert said(both) == "Hint: A. B is as good as A."
    assert said(joined([both, more], " ")) == "Hint: A. B is as good as A. C is worse."
    assert said(more) == "Hint: A. C is worse. Just as good: B."


def test_the_best_decision_is_one_that_a_beginner_would_have_missed():
    judged = [
        (Decision(1, number, None, "a"), Verdict("a", 0, 1, "", runner_up=Option("b", cost, "")))
        for number, cost in enumerate([60, 8, 1])
    ]
    assert summed_up(1, judged, obvious={0}).best.number == 1
    assert summed_up(1, judged, obvious={0, 1}).best.number == 0
