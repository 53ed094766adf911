"""The coach's review of one deal, the table at each decision, and trying it again."""

from collections.abc import Iterator
from functools import partial

from cardgames.coach import comments as words
from cardgames.coach.comments import Comment
from cardgames.coach.practice import Practice
from cardgames.coach.review import Decision, Review, Reviewer
from cardgames.language import Problem, joined, term
from cardgames.play.seat import Seat
from cardgames.presenters.games import board_presenter
from cardgames.web.boards.board import Scene
from cardgames.web.boards.games import BOARDS
from cardgames.web.nodes import Child, Node, button, h
from cardgames.web.pages.page import Page, SessionState
from cardgames.web.pages.practice import TRY_AGAIN, PracticePage
from cardgames.words.sentences import capitalised, in_a_row


class ReviewPage(Page):
    """The review of a deal. Raises Problem for one that is not over."""

    def __init__(self, session: SessionState, seat: Seat, deal: int) -> None:
        super().__init__(session)
        self.seat, self._deal = seat, deal
        self._reviewer = Reviewer.at(seat, session.visit.thinker, session.visit.profile)
        if deal not in self._reviewer.deals:
            raise Problem(seat.guide.deals.none_finished)
        self._review: Review | None = None
        self._share = 0.0
        self.comments: list[Comment] = []
        self.work(self._judge)

    @property
    def address(self) -> str:
        return f"review.{self._deal}"

    def decision(self, number: int) -> "DecisionPage":
        """By its number in the record. Raises ValueError."""
        (found,) = (one for one in self._reviewer.decisions(self._deal) if one.number == number)
        return DecisionPage(self, found)

    def practice(self, before: int = 0) -> PracticePage:
        """From one of the player's decisions, or with 0 from the start. Raises ValueError."""
        if before and all(one.number != before for one in self._reviewer.decisions(self._deal)):
            raise ValueError(before)
        return PracticePage(
            self.session, Practice(self._reviewer, self._deal, before or None), before
        )

    def try_again(self, before: int = 0) -> None:
        self.session.open(self.practice(before))

    def draw(self) -> list[Child]:
        guide = self.seat.guide
        heading = joined([words.REVIEW, guide.deal_number(self._deal)], ": ")
        again = button(".main", "try again", self.try_again, TRY_AGAIN)
        return self.sheet(heading, *self._findings(), self._other_deals(), foot=[again])

    async def _judge(self) -> None:
        self._review = review = await self._reviewer.review(self._deal, self._show_progress)
        label = board_presenter(self.seat.guide.game, self.session.settings).label
        self.comments = words.comments_on(review, self.seat.guide, label)
        if review.problem:
            self.session.warn(review.problem)

    def _show_progress(self, share: float) -> None:
        self._share = share
        self.session.refresh()

    def _findings(self) -> Iterator[Child]:
        if (review := self._review) is None:
            yield h("p.lead", words.AT_WORK)
            yield h("progress.seat0", value=round(100 * self._share), max=100, aria_hidden=True)
            return
        yield h("p.lead", words.summary(review, self.seat.guide), role="status")
        yield h("p.centred", words.luck_in_words(review))
        for one in self.comments:
            number = one.decision.number
            see = partial(self._see, number)
            yield h(
                "section.paper.comment",
                h("h2", one.heading),
                h("p", h("b", in_a_row([one.played, one.comparison]))),
                h("p", one.decision.reason),
                button(
                    "",
                    f"decision {number}",
                    see,
                    capitalised(term("what a key does", "see that moment")),
                ),
            )
        yield h("p.soft.centred", words.FAIRNESS)

    def _see(self, number: int) -> None:
        self.session.open(self.decision(number))

    def _other_deals(self) -> Node | None:
        def turn_to(deal: int) -> None:
            self.session.replace(ReviewPage(self.session, self.seat, deal))

        guide = self.seat.guide
        buttons = [
            button(
                "",
                f"deal {deal}",
                partial(turn_to, deal),
                joined([words.REVIEW, guide.deal_number(deal)], ": "),
            )
            for deal in (self._deal - 1, self._deal + 1)
            if deal in self._reviewer.deals
        ]
        return h(".row", *buttons) if buttons else None


class DecisionPage(Page):
    """The table as it stood at one decision. The coach's comment comes when the review has it."""

    style = "table"

    def __init__(self, review: ReviewPage, decision: Decision) -> None:
        super().__init__(review.session)
        self._review, self._decision = review, decision

    @property
    def address(self) -> str:
        return f"decision.{self._decision.number}"

    def draw(self) -> Iterator[Child]:
        seat, number = self._review.seat, self._decision.number
        comment = next((c for c in self._review.comments if c.decision.number == number), None)
        presenter = board_presenter(seat.guide.game, self.session.settings)
        presenter.follow(self._decision.view)
        if comment:
            presenter.suggest(comment.to_mark)
        captions = [""] * len(seat.names)
        scene = Scene(seat.names, captions, (), (), (), lambda: (), True, _no_button)
        felt, _, hand = BOARDS[seat.guide.game](presenter).draw(scene)
        again = button(".call", "try again", partial(self._review.try_again, number), TRY_AGAIN)
        moment = capitalised(seat.guide.words.moment(self._decision.view))
        yield h("header.bar", self.back_tool(), h("h1", moment), again)
        yield h(".felt", felt)
        said = in_a_row([comment.played, comment.comparison]) if comment else words.AT_WORK
        yield h(".words", h("p.tip", said))
        yield hand


def _no_button(style: str, name: str, propose: object, *children: Child) -> Node:
    return h(f"span{style}", *children, role="img")
