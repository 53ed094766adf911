"""The one line of trouble at a table: a refusal, or a save that has failed."""

from cardgames.language import Message, Sayable
from cardgames.play.table import Table
from cardgames.storage.profile import Profile


class Notice:
    """Words that stay until they are dismissed, or stop being true.

    A failed save is said once, and then only marked, so as not to hide the story of play.
    """

    def __init__(self, table: Table, profile: Profile) -> None:
        self.words: Sayable = ""
        self.is_unsaved = False
        self._table, self._profile = table, profile
        self._warning: Message | None = None
        self._refused_in: object = None

    def refuse(self, why: Sayable, situation: object) -> None:
        """It is true for as long as the situation is the same."""
        self.words, self._refused_in = why, situation

    def dismiss(self) -> None:
        self.words, self._refused_in = "", None

    def update(self, situation: object) -> None:
        warning, profile = self._table.warning, self._profile
        is_saved_after_all = self.is_unsaved and not warning and self.words == self._warning
        if is_saved_after_all or self._refused_in not in (None, situation):
            self.dismiss()
        if warning and warning != self._warning:
            self.words, self._refused_in = warning, None
        self._warning = warning
        self.is_unsaved = bool(warning and profile.retry_queue.unsaved(profile.matches.path))
