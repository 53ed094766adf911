"""Opening a table."""

from cardgames.language import msg
from cardgames.presenters.guest.setup import TableForm
from cardgames.web.nodes import Child, Fields, form, h, submit
from cardgames.web.pages.forms import controls, take_typed
from cardgames.web.pages.page import Page, SessionState


class OpenTable(Page):
    """The form for a table with friends."""

    def __init__(self, session: SessionState, game: str) -> None:
        super().__init__(session)
        self._form = TableForm(game, session.lobby, session.visit)

    def draw(self) -> list[Child]:
        setup = self._form.setup
        page = self.sheet(
            msg("Open a {game} table", game=setup.game),
            *controls(self._form.fields()),
            h("p.soft", setup.forecast),
            foot=[submit(msg("Open the table"))],
        )
        return [form(".whole", "open", self._open, *page)]

    def _open(self, typed: Fields) -> None:
        take_typed(self._form.fields(), typed)
        self._form.open()
