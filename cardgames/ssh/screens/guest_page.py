"""Gives a screen the guest's app under its own type."""

from typing import TYPE_CHECKING

from cardgames.tui.screens.page import Page

if TYPE_CHECKING:
    from cardgames.ssh.app import GuestApp


class GuestPage(Page):
    app: "GuestApp"
