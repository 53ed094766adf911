"""Gives a screen the guest's app under its own type."""

from typing import TYPE_CHECKING, cast

from cardgames.tui.screens.page import Page

if TYPE_CHECKING:
    from cardgames.ssh.app import GuestApp


class GuestPage(Page):
    @property
    def guest_app(self) -> "GuestApp":
        return cast("GuestApp", self.app)
