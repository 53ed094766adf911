"""A guest's match against the computer."""

from cardgames.language import msg
from cardgames.plain.console import EndOfInput
from cardgames.plain.daily import PlainDaily
from cardgames.plain.guest.context import BackToMenu
from cardgames.plain.play import PlainMatch
from cardgames.play.seat import Seat


class GuestMatch(PlainMatch):
    """Bots think off the event loop, and it is the host that tries a failed save again."""

    async def run(self) -> None:
        try:
            await self._play_out()
        except (EndOfInput, BackToMenu):
            self._console.say(self._assurance())
            raise
        await self._offer_review()

    async def _move_bot(self) -> bool:
        table = self._seat.table
        table.prompt_bot()
        if table.thinking is None:
            return False
        await table.thinking
        return True

    def _alone_at(self, seat: Seat) -> PlainMatch:
        return GuestMatch(seat, self._profile, self._console, self._thinker)

    def _retry_saving(self) -> None:
        pass

    def _help(self) -> None:
        super()._help()
        self._console.say(msg("Type menu for the menu, or language to choose another."))


class GuestDaily(PlainDaily, GuestMatch):
    pass
