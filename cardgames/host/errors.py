"""What a host refuses a guest, and why it cannot run."""

from cardgames.language import Problem


class Refused(Problem):
    """The host's refusal of something that a guest asked for, in words for them."""


class CannotHost(Exception):
    """The failure to start or to stop cleanly, in one line for whoever hosts."""


class FolderInUse(CannotHost):
    """The failure to start because another server has the host's folder."""
