"""The cookie by which the host knows a browser again: a guest's `Ticket`, as text."""

from urllib.parse import quote, unquote

from cardgames.host.access.admission import Ticket
from cardgames.host.people import guests

NAME = "cardgames"
SECONDS_KEPT = 365 * 24 * 3600


def written(ticket: Ticket) -> str:
    return f"{ticket.guest.code}.{ticket.stamp}.{quote(ticket.guest.name, safe='')}"


def read(cookie: str, longest_name: int) -> Ticket | None:
    """Its owner can write anything in it, so the name is checked as if it had just been typed."""
    try:
        code, stamp, name = cookie.split(".", 2)
        name = guests.checked_name(unquote(name)[:longest_name], longest_name)
    except ValueError:
        return None
    if not guests.is_rejoin_code(code) or not (stamp + "0").isalnum() or not stamp.isascii():
        return None
    return Ticket(guests.by_code(name, code), stamp)
