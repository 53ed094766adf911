"""The pages outside: the way in, and the last words."""

from collections.abc import Iterator

from cardgames.host.access.entrance import Entrance, Step
from cardgames.host.access.invitation import BY_NAME
from cardgames.host.access.policy import Policy
from cardgames.host.host import Host
from cardgames.language import Language, Sayable, all_of, msg, term
from cardgames.presenters.guest import entrance as words
from cardgames.presenters.guest.lobby import why_no_seat
from cardgames.presenters.guest.myself import MOVE, TYPE_THE_CODE, moving
from cardgames.web.boards.games import cover
from cardgames.web.nodes import Child, Node, field, h, submit
from cardgames.web.pages.pieces import BACK, CANCEL, alert, folded, languages
from cardgames.words.games import GUIDES, guide_for

REJOIN = msg("I have a rejoin code")
GO_IN = term("button", "Come in")

_LONGEST_PASTE = 300


def code_field(label: Sayable = TYPE_THE_CODE) -> Node:
    return field(label, "code", maxlength=_LONGEST_PASTE, autocapitalize="characters")


def password_field() -> Node:
    label = term("of the host", "Password")
    return field(label, "password", type="password", maxlength=500, autocomplete="current-password")


def way_in(*children: Child) -> Node:
    """It is sent as a request of its own, since only the answer to one can set a cookie."""
    return h("form.stack", *children, data_enter="")


def welcome(host: Host, entrance: Entrance, problem: Sayable, language: Language) -> Node:
    hosted, step = entrance.table, entrance.step
    games = [hosted.setup.game] if hosted else [guide.game for guide in GUIDES]
    about = guide_for(games[0]).about if hosted else msg("Come and play cards.")
    names = [person.name for person in hosted.seated] if hosted else []
    is_first = step in (Step.ADMISSION, Step.NAME)
    return _outside(
        h(".covers", *map(cover, games)) if is_first else None,
        h("h1.grand", all_of(games)),
        h("p.lead", about) if is_first else None,
        h("p.lead", msg("At the table: {names}", names=all_of(names))) if names else None,
        h(".stack", *_asking(host, entrance, alert(problem)), id=step.name.lower()),
        languages(language),
    )


def _asking(host: Host, entrance: Entrance, problem: Node | None) -> Iterator[Child]:
    rejoin = folded(REJOIN, way_in(code_field(), submit(GO_IN)))
    match entrance.step:
        case Step.ADMISSION if host.policy is Policy.INVITED:
            yield from (h("p.lead", line) for line in words.why_not_admitted(entrance))
            label = msg("Type the invitation code, or your rejoin code")
            yield way_in(code_field(label), problem, submit(GO_IN))
        case Step.ADMISSION if host.gate.has_password:
            name = None if entrance.has_person else _name_field(host, entrance)
            yield h("p.lead", words.NEEDS_THE_PASSWORD) if entrance.has_person else None
            yield way_in(name, password_field(), problem, submit(GO_IN))
            yield _answer("no", BACK) if entrance.holder and entrance.by_code else rejoin
        case Step.ADMISSION:
            yield from (problem, h("p.lead", words.NEEDS_A_LINK), rejoin)
        case Step.NAME | Step.WHO:
            why = why_no_seat(entrance.table) if entrance.table else None
            go = term("button", "Sit down") if entrance.table and not why else GO_IN
            yield h("p.tip", why) if why else None
            yield from (way_in(_name_field(host, entrance), problem, submit(go)), rejoin)
        case Step.NAME_IN_USE:
            yield from (h("p.lead", words.name_in_use(entrance)), problem)
            yield _answer("yes", msg("Yes, that is me"), ".main")
            yield _answer("no", msg("No, I will take another name"))
        case Step.PROOF:
            yield h("p", words.WHERE_THE_CODE_IS)
            yield way_in(code_field(), problem, submit(GO_IN))
            yield from _number(host, entrance)
            yield _answer("no", BACK)
        case Step.MOVE:
            yield from (h("p", paragraph) for paragraph in moving(entrance))
            yield from (_answer("yes", MOVE, ".main"), _answer("no", CANCEL))
        case Step.DONE:
            yield from (problem, _answer("no", BACK))


def _number(host: Host, entrance: Entrance) -> Iterator[Child]:
    if (request := entrance.request) and request.is_open:
        yield h("p", words.asking_the_owner(entrance, host))
        yield h("p.grand.code", request.number)
    elif request:
        yield _answer("yes", msg("The number has run out. Show a new number"))


def _name_field(host: Host, entrance: Entrance) -> Node:
    label, longest = term("set-up", "Your name"), host.limits.max_name
    return field(label, "name", value=entrance.name, maxlength=longest, autocomplete="given-name")


def _answer(answer: str, label: Sayable, style: str = "") -> Node:
    return h(f"button{style}", label, type="button", data_answer=answer)


def no_cookies() -> Node:
    return farewell(
        msg(
            "This browser blocks cookies, so the game cannot remember you. "
            "Allow cookies in its settings, or open the link in another browser."
        )
    )


def no_socket(host: Host) -> Node:
    said = msg(
        "The host answers, but something blocks the game's connection. "
        "On an iPhone, turn off iCloud Private Relay for this network."
    )
    if by_name := host.other_urls.get(BY_NAME):
        return farewell(
            said, h("p.lead", BY_NAME, ": ", h("a", by_name, href=by_name, data_link=""))
        )
    return farewell(said)


def farewell(said: Sayable, *more: Child) -> Node:
    return _outside(
        h(".covers", *(cover(guide.game) for guide in GUIDES)),
        h("p.lead", said, role="alert"),
        *more,
        h("button.main", term("button", "Try again"), type="button", data_again=""),
    )


def _outside(*content: Child) -> Node:
    return h("main.page", h(".scroll", h(".column.middle", *content)), id="outside")
