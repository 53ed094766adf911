"""A guest's match against the computer."""

from cardgames.language import msg
from cardgames.plain.console import EndOfInput
from cardgames.plain.daily import PlainDaily
from cardgames.plain.guest.context import BackToMenu
from cardgames.plain.play import PlainMatch
from cardgames.presenters.table import TablePresenter


class GuestMatch(PlainMatch):
    """A guest's match, which leads back to their menu. It is the host that retries a save."""

    async def run(self) -> None:
        try:
            await self._play_out()
        except (EndOfInput, BackToMenu):
            self._console.say(self._save_status())
            raise
        await self._offer_review()

    def _alone_at(self, presenter: TablePresenter) -> PlainMatch:
        return GuestMatch(presenter, self._console)

    def _retry_saving(self) -> None:
        pass

    def _help(self) -> None:
        super()._help()
        self._console.say(msg('Type "menu" for the menu, or "language" to change the language.'))


class GuestDaily(PlainDaily, GuestMatch):
    """A guest's daily deal."""
