"""The strongest player."""

from cardgames.bots.briscola501.normal import choose

__all__ = ["choose"]
