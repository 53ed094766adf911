"""A review in words, and its comments at their places in a replay."""

from typing import NamedTuple

from cardgames.bots.advice import Measure
from cardgames.coach.hints import AdviceWords, Label, next_best
from cardgames.coach.review import MOST_MISTAKES, CloseCall, Mistake, Review, Reviewer, Risk
from cardgames.engine.game import Move
from cardgames.language import Message, Sayable, msg, plural
from cardgames.play.replay import Replay
from cardgames.play.thinking import Thinker
from cardgames.words.guide import Guide
from cardgames.words.sentences import as_sentence, in_a_row

REVIEW = msg("Review")
FAIRNESS = msg("Judged on what you could know at the time.")
AT_WORK = msg("The coach is going through your moves…")


class Comment(NamedTuple):
    """The coach's words on one decision. `comparison` names the other move in question."""

    decision: Mistake | Risk | CloseCall
    heading: Message
    played: Message
    comparison: Message

    @property
    def to_mark(self) -> Move:
        one = self.decision
        return one.better if isinstance(one, Mistake) else one.played

    @property
    def advice(self) -> AdviceWords:
        """For where the move that was played is in sight."""
        return AdviceWords(as_sentence(self.heading), self.decision.reason, self.comparison)


def comments_on(
    review: Review, guide: Guide, label: Label | None = None, *, every: bool = False
) -> list[Comment]:
    """The costliest mistakes and the last gamble; then the best decision and the closest call.

    A gamble is left out if the mistakes take all the room. `every` one comes in the order of play.
    """
    say, moment = label or guide.words.move, guide.words.moment
    found = []

    def add(one: Mistake | Risk | CloseCall, heading: Message, comparison: Message) -> None:
        played = msg("Your choice: {move}.", move=say(one.played))
        found.append(Comment(one, heading, played, comparison))

    for mistake in review.mistakes if every else review.costliest:
        better = msg("Better: {move}.", move=say(mistake.better))
        add(mistake, _cost(mistake, moment(mistake.view)), better)
    for risk in review.risks if every else review.risks[-1:][: MOST_MISTAKES - len(found)]:
        heading = msg("{moment!c}: a gamble", moment=moment(risk.view))
        add(risk, heading, msg("Safer: {move}.", move=say(risk.safer)))
    if every:
        found.sort(key=lambda comment: comment.decision.number)
    if best := review.best:
        heading = msg("{moment!c}: your best decision", moment=moment(best.view))
        add(best, heading, next_best(say(best.rival), best.margin, best.measure))
    if close := review.closest:
        heading = msg("{moment!c}: the closest call", moment=moment(close.view))
        if close.margin > 0:
            add(close, heading, next_best(say(close.rival), close.margin, close.measure))
        elif close.margin < 0:
            add(close, heading, msg("Perhaps slightly better: {move}.", move=say(close.rival)))
        else:
            add(close, heading, msg("About as good: {move}.", move=say(close.rival)))
    return found


def _cost(mistake: Mistake, moment: Message) -> Message:
    gain = round(mistake.cost)
    if mistake.measure is Measure.CHANCE:
        return msg(
            "{moment!c}: this cut your chance of winning by about {gain}%", moment=moment, gain=gain
        )
    return plural(
        "{moment!c}: a mistake of about {count} point",
        "{moment!c}: a mistake of about {count} points",
        gain,
        moment=moment,
    )


def is_praised(review: Review, guide: Guide) -> bool:
    return review.decisions > 0 and review.cost < guide.praised_below


def summary(review: Review, guide: Guide) -> Sayable:
    if not review.decisions:
        return msg("You had no hard choice to make.")
    cost = plural(
        "Your choices cost about {count} point in all.",
        "Your choices cost about {count} points in all.",
        round(review.cost),
    )
    if review.cost < 1:
        cost = msg("Your moves were as good as the computer's best.")
    if is_praised(review, guide):
        return in_a_row([cost, msg("Well played.")])
    if not review.mistakes:
        return in_a_row([cost, msg("No single move was a clear mistake.")])
    count = plural(
        "You made {count} clear mistake.", "You made {count} clear mistakes.", len(review.distinct)
    )
    repeated = msg("A mistake that you repeated is counted only once.")
    return in_a_row([cost, count, repeated if len(review.distinct) < len(review.mistakes) else ""])


def luck_in_words(review: Review) -> Sayable:
    """It is rounded so that it adds up with the cost in the `summary`."""
    if review.lead is None:
        return ""
    lead = round(review.lead)
    luck = lead + round(review.cost)
    return in_a_row([_lead_in_words(lead), _good_or_bad(luck)])


def _lead_in_words(lead: int) -> Message:
    if not lead:
        return msg("You scored the same as the others' average.")
    if lead > 0:
        return plural(
            "You scored {count} point more than the others' average.",
            "You scored {count} points more than the others' average.",
            lead,
        )
    return plural(
        "You scored {count} point less than the others' average.",
        "You scored {count} points less than the others' average.",
        -lead,
    )


def _good_or_bad(luck: int) -> Message:
    if not luck:
        return msg("Luck made no difference.")
    if luck > 0:
        return plural(
            "Good luck gave you {count} point.", "Good luck gave you {count} points.", luck
        )
    return plural("Bad luck cost you {count} point.", "Bad luck cost you {count} points.", -luck)


def in_lines(review: Review, guide: Guide, *, every: bool = False) -> list[Sayable]:
    """The whole review, for plain mode and the command line."""
    comments = [
        in_a_row([as_sentence(one.heading), one.played, one.comparison, one.decision.reason])
        for one in comments_on(review, guide, every=every)
    ]
    ending = filter(None, [luck_in_words(review), review.problem])
    return [summary(review, guide), *comments, *ending]


class ReplayComments:
    """The comments beside a replay, on every person's moves, worked out a deal at a time."""

    def __init__(self, replay: Replay, thinker: Thinker, label: Label | None = None) -> None:
        self._guide, self._label = replay.guide, label
        people = (seat for seat, one in enumerate(replay.match.players) if one.bot is None)
        self._reviewers = [Reviewer(replay.match, seat, replay.seed, thinker) for seat in people]
        self._done: set[int] = set()
        self.comments: dict[int, Comment] = {}
        """By their places in the replay."""

    def lacks(self, deal: int) -> bool:
        return bool(self._reviewers) and deal not in self._done

    async def fill(self, deal: int) -> None:
        """Raises IllegalMove if the coach fails."""
        for reviewer in self._reviewers:
            review = await reviewer.judge(deal, lambda share: None)
            for comment in comments_on(review, self._guide, self._label, every=True):
                self.comments[comment.decision.number - 1] = comment
        self._done.add(deal)
