"""The forms before a match: with friends, or against the computer."""

from collections.abc import Sequence
from contextlib import suppress

from cardgames.language import Problem, Sayable, msg, term
from cardgames.presenters.guest.setup import TableForm
from cardgames.presenters.setup import MatchForm
from cardgames.web.nodes import Child, Fields, Node, form, h, submit, while_typing
from cardgames.web.pages.forms import choose_again, chosen, controls, take_typed
from cardgames.web.pages.own_table import play
from cardgames.web.pages.page import Page, SessionState
from cardgames.web.pages.pieces import game_switch

AGAINST_THE_COMPUTER = term("heading", "Against the computer")


def play_label(game: str) -> Sayable:
    return msg("Play {game}", game=game)


class _FormPage(Page):
    def __init__(self, session: SessionState, choices: MatchForm) -> None:
        super().__init__(session)
        self.choices, self.game = choices, choices.setup.game

    def picks(self) -> list[str]:
        return chosen(self.choices.fields())

    def pick_again(self, picks: Sequence[str]) -> None:
        choose_again(self.choices.fields, picks)

    def form(self, heading: Sayable, start: Sayable, *above: Node) -> list[Child]:
        page = self.sheet(
            heading,
            *above,
            *controls(self.choices.fields(), self.game),
            h("p.soft", self.choices.setup.forecast),
            while_typing(self._follow_typing),
            foot=[submit(start)],
        )
        return [form(".whole", "open", self._submit, *page)]

    def start(self) -> None:
        raise NotImplementedError

    def _follow_typing(self, typed: Fields) -> None:
        """So that the forecast is true. What is half typed is not refused."""
        with suppress(Problem):
            take_typed(self.choices.fields(), typed)

    def _submit(self, typed: Fields) -> None:
        take_typed(self.choices.fields(), typed)
        self.start()


class OpenTable(_FormPage):
    """The form for a table with friends."""

    choices: TableForm

    def __init__(self, session: SessionState, game: str) -> None:
        super().__init__(session, TableForm(game, session.lobby, session.visit))

    @property
    def address(self) -> str:
        return f"open.{self.game}"

    def draw(self) -> list[Child]:
        return self.form(msg("Open a {game} table", game=self.game), msg("Open the table"))

    def start(self) -> None:
        self.choices.open()


class SetupPage(_FormPage):
    """The form for a match against the computer. Its choices then hold for the one-tap buttons."""

    def __init__(self, session: SessionState, game: str) -> None:
        super().__init__(session, MatchForm(game, session.settings))

    @property
    def address(self) -> str:
        return f"setup.{self.game}"

    def draw(self) -> list[Child]:
        choice = game_switch(self.game, self._turn_to)
        return self.form(AGAINST_THE_COMPUTER, play_label(self.game), choice)

    def start(self) -> None:
        self.choices.remember()
        play(self.session, self.choices.setup)

    def _turn_to(self, game: str) -> None:
        self.session.replace(SetupPage(self.session, game))
