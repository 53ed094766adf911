"""Whom a host admits."""

from enum import Enum, auto


class Policy(Enum):
    """Whom a host admits."""

    ANYONE = auto()
    INVITED = auto()
    """Known devices, and whoever has a rejoin code, the invitation or a table's link."""
    LISTED = auto()
    """The listed keys, and whoever has the password. A table's link gives that table alone."""
