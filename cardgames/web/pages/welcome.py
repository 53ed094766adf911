"""The pages outside: the way in, and the last words."""

from cardgames.host.access.admission import NEEDS_A_LINK
from cardgames.host.tables.hosted_table import HostedTable
from cardgames.language import Language, Sayable, all_of, msg, term
from cardgames.web.boards.games import cover
from cardgames.web.nodes import Child, Node, field, h, submit
from cardgames.web.pages.page import BACK, alert, folded, languages
from cardgames.words.games import GUIDES, guide_for

REJOIN = msg("I have a rejoin code")
GO_IN = term("button", "Come in")


def name_field(name: str, longest: int) -> Node:
    label = term("set-up", "Your name")
    return field(label, "name", value=name, maxlength=longest, autocomplete="given-name")


def code_field() -> Node:
    label = msg("Type the code from your last visit")
    return field(label, "code", maxlength=20, autocapitalize="characters")


def password_field() -> Node:
    label = term("of the host", "Password")
    return field(label, "password", type="password", maxlength=500, autocomplete="current-password")


def way_in(*children: Child) -> Node:
    """It is sent as a request of its own, since only the answer to one can set a cookie."""
    return h("form.stack", *children, data_enter="")


def welcome(
    hosted: HostedTable | None,
    name: str,
    problem: Sayable,
    language: Language,
    *,
    asks_for_password: bool,
    offers_password: bool,
    is_shut: bool,
    longest_name: int,
    may_go_back: bool,
) -> Node:
    games = [hosted.setup.game] if hosted else [guide.game for guide in GUIDES]
    about = guide_for(games[0]).about if hosted else msg("Come and play cards.")
    names = [guest.name for guest in hosted.guests] if hosted else []
    who = name_field(name, longest_name)
    go = submit(term("button", "Sit down") if hosted else GO_IN)
    if is_shut:
        asking = [alert(problem or NEEDS_A_LINK), folded(REJOIN, who, code_field(), go)]
    else:
        password = password_field() if asks_for_password or offers_password else None
        asking = [who, password, alert(problem), go, folded(REJOIN, code_field())]
    return _outside(
        h(".covers", *map(cover, games)),
        h("h1.grand", all_of(games)),
        h("p.lead", about),
        h("p.lead", msg("At the table: {names}", names=all_of(names))) if names else None,
        way_in(*asking),
        h("button", BACK, type="button", data_again="") if may_go_back else None,
        languages(language),
    )


def farewell(words: Sayable) -> Node:
    return _outside(
        h(".covers", *(cover(guide.game) for guide in GUIDES)),
        h("p.lead", words, role="alert"),
        h("button.main", term("button", "Try again"), type="button", data_again=""),
    )


def _outside(*content: Child) -> Node:
    return h("main.page", h(".scroll", h(".column.middle", *content)), id="outside")
