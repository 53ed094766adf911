"""How to bring others to a table."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby

from cardgames.host.access.invitation import ONLY_PLAYERS_INVITE, qr_code
from cardgames.language import Sayable, msg, term
from cardgames.web.nodes import Child, Node, h
from cardgames.web.pages.page import SessionState
from cardgames.web.pages.pieces import folded

INVITE = term("heading", "Invite")

_LINK = msg("The link")
_MARGIN = 4


def invitation(session: SessionState) -> Iterator[Child]:
    given = session.host.invitation(session.visit)
    if given is None or (link := given.link) is None:
        yield h("p.soft", ONLY_PLAYERS_INVITE)
        return
    send, field = link_to_send(link)
    scan = msg("Let the others scan this with a phone's camera, or send them the link.")
    yield h(".invitation", qr_drawing(link), h(".stack", h("p", scan), send))
    yield field
    for label, other in given.other_links.items():
        yield folded(label, h(".invitation", qr_drawing(other), h(".stack", *link_to_send(other))))
    if address := given.address:
        codes = {msg("Invitation code"): given.host_code, msg("Table code"): given.code}
        yield folded(
            msg("From a terminal"),
            h("code", address.ssh_line(session.language, given.code)),
            *(h("p", label, " ", h("b.code", code)) for label, code in codes.items() if code),
        )


def share_button(label: Sayable, text: Sayable, once_copied: Sayable) -> Node:
    return h("button", label, type="button", data_share=text, data_done=once_copied)


def link_to_send(link: str) -> tuple[Node, Node]:
    """A button that shares or copies it, and the field that it is copied from."""
    done = msg("The link is copied. Paste it into a message.")
    send = share_button(term("button", "Send the link"), link, done)
    return send, h("input.link", value=link, data_version=link, readonly="", aria_label=_LINK)


@lru_cache(maxsize=128)
def qr_drawing(link: str) -> Node:
    rows, strokes = qr_code(link), []
    for y, row in enumerate(rows, _MARGIN):
        strokes.append(f"M{_MARGIN} {y}.5")
        strokes += [
            f"h{len(list(run))}" if dark else f"m{len(list(run))} 0" for dark, run in groupby(row)
        ]
    side = len(rows) + 2 * _MARGIN
    return h(
        "svg.qr",
        h("path", d="".join(strokes)),
        viewBox=f"0 0 {side} {side}",
        role="img",
        aria_label=_LINK,
    )
