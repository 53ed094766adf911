"""What a host allows its guests. Each limit is a flag of `cardgames serve`."""

from dataclasses import dataclass, field
from typing import Any


def _limit(default: int | None, least: int, most: int, meaning: str) -> Any:
    return field(default=default, metadata={"range": (least, most), "meaning": meaning})


@dataclass(frozen=True)
class Limits:
    """What a host allows its guests."""

    max_connections: int = _limit(120, 1, 10_000, "Connections in all.")
    max_per_address: int = _limit(16, 1, 10_000, "Connections from one address.")
    max_tables: int = _limit(60, 1, 10_000, "Tables with someone at them.")
    max_keys: int = _limit(50, 1, 10_000, "Keys a second from one guest.")
    max_columns: int = _limit(250, 80, 500, "The widest window that is drawn.")
    max_rows: int = _limit(80, 24, 200, "The tallest window that is drawn.")
    max_name: int = _limit(16, 1, 40, "Characters in a guest's name.")
    max_idle: int = _limit(1800, 1, 1_000_000, "Seconds without a key before a guest is let go.")
    max_disk: int = _limit(10_240, 1, 10_000_000, "KiB of saved matches for each guest.")
    max_guests: int = _limit(1000, 1, 1_000_000, "People whose matches and settings are kept.")
    grace: int | None = _limit(
        None, 0, 1_000_000, "Seconds that a place, or a turn on the clock, waits for someone away."
    )
    turn_clock: int = _limit(120, 0, 86_400, "Seconds for a turn at a new table; 0 for no clock.")


class RateLimit:
    """A rate, with a burst of two seconds' worth unless another is given."""

    def __init__(self, per_second: float, burst: float | None = None) -> None:
        self._rate = per_second
        self._left = self._burst = burst or 2.0 * per_second
        self._when: float | None = None

    def spend(self, amount: float, now: float) -> float:
        """Returns how many seconds the spender is now ahead of the rate."""
        self._refill(now)
        self._left -= amount
        return max(0.0, -self._left / self._rate)

    def take(self, wanted: int, now: float) -> int:
        """Returns how much of what is wanted may be had now."""
        self._refill(now)
        granted = min(wanted, int(self._left))
        self._left -= granted
        return granted

    def _refill(self, now: float) -> None:
        if self._when is not None:
            self._left = min(self._burst, self._left + (now - self._when) * self._rate)
        self._when = now
