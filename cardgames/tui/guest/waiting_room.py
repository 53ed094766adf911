"""A shared table while it waits for players, with the invitation to it."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from cardgames.host.host import Host
from cardgames.host.tables.hosted_table import HostedTable, Visit
from cardgames.language import Message, Sayable, msg, term
from cardgames.presenters.guest.lobby import why_no_seat
from cardgames.presenters.guest.setup import rules_of
from cardgames.presenters.guest.table import DESERTED
from cardgames.tui.bindings import HELP, hidden, shown
from cardgames.tui.boards.games import side_cover
from cardgames.tui.guest.lobby import in_a_few_words
from cardgames.tui.guest.qr_code import qr_picture
from cardgames.tui.paint.canvas import Area, Canvas, Phrase
from cardgames.tui.paint.ink import ACCENT, LIT, SOFT, STRONG, TEXT, seat_ink
from cardgames.tui.requests import OpenFriends
from cardgames.tui.screens.base import BaseScreen
from cardgames.tui.viewer import Viewer
from cardgames.tui.widgets.bars import Heading
from cardgames.tui.widgets.canvas_view import Felt
from cardgames.words.levels import level_name

_WIDEST_RULES = 76
_INVITATION_ROWS, _RULES_ROWS = 6, 5


class WaitingRoom(BaseScreen):
    """The seats of a table that is not dealt yet, and the ways to invite people to it."""

    BINDINGS: ClassVar[list[BindingType]] = [
        shown("enter", "deal", term("what a key does", "deal the cards")),
        shown("1", "turn_to_qr_code", term("what a key does", "QR code")),
        shown("escape", "to_lobby", term("what a key does", "leave")),
        HELP,
        hidden("0", "leave"),
    ]

    help_page = "friends"

    def __init__(self, viewer: Viewer, host: Host, visit: Visit, hosted: HostedTable) -> None:
        super().__init__(viewer)
        self.host, self.visit, self.hosted = host, visit, hosted
        self._felt = Felt(self._paint)
        self._shows_qr_code = False

    @property
    def _may_deal(self) -> bool:
        return self.hosted.may_deal(self.visit.person)

    @property
    def _link(self) -> str | None:
        invitation = self.host.invitation(self.visit)
        return invitation.link if invitation else None

    def on_mount(self) -> None:
        self.guard(only="enter")

    def heading(self) -> Heading:
        kind = msg("a public table, waiting for players")
        if self.hosted.private:
            kind = msg("a private table, waiting for players")
        return Heading(self.hosted.setup.game, kind)

    def compose_body(self) -> ComposeResult:
        yield self._felt

    def update(self) -> None:
        self._felt.repaint()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if self.panel:
            return False
        if action == "turn_to_qr_code":
            return self._link is not None and not self.app.look.ascii
        return action != "deal" or self._may_deal

    def describe(self, binding: Binding) -> Sayable:
        if binding.action == "deal" and not self.hosted.is_full:
            return term("what a key does", "deal now")
        if binding.action == "to_lobby" and (self._shows_qr_code or not self.hosted.clock.seconds):
            return term("what a key does", "back")
        return super().describe(binding)

    def action_deal(self) -> None:
        self.host.lobby.deal(self.visit)

    def action_turn_to_qr_code(self) -> None:
        self._shows_qr_code = not self._shows_qr_code

    def action_leave(self) -> None:
        self.host.lobby.leave(self.visit)
        self.action_menu()

    def action_to_lobby(self) -> None:
        if self._shows_qr_code:
            self._shows_qr_code = False
        else:
            self.host.lobby.leave(self.visit)
            self.post_message(OpenFriends())

    def _paint(self, canvas: Canvas, body: Area) -> None:
        if self._shows_qr_code and (link := self._link):
            _paint_qr_code(canvas, body, link)
            return
        hosted, middle = self.hosted, canvas.width // 2
        cards = side_cover(hosted.setup.game, canvas)
        above = max(_INVITATION_ROWS, len(self._ways_in(canvas)) + 3)
        down = above + max(cards.height, 7) + _RULES_ROWS
        top = body.y + max(0, (body.height - down - 1) // 2)
        self._paint_invitation(canvas, top)
        canvas.paste(middle - 4 - cards.width, top + above, cards)
        self._paint_seats(canvas, top + above)
        rules: list[str] = []
        for rule in map(canvas.say, map(in_a_few_words, rules_of(hosted))):
            if rules and canvas.width_of(f"{rules[-1]} · {rule}") <= _WIDEST_RULES:
                rules[-1] += f" · {rule}"
            else:
                rules.append(rule)
        for y, line in enumerate(rules, top + down - _RULES_ROWS + 1):
            canvas.centre(middle, y, (line, SOFT))
        canvas.centre(middle, top + down, (self._prompt(), ACCENT))

    def _paint_invitation(self, canvas: Canvas, y: int) -> None:
        middle, gap = canvas.width // 2, ("  ", TEXT)
        if (invitation := self.host.invitation(self.visit)) is None:
            canvas.centre(
                middle, y + 1, (why_no_seat(self.hosted) or msg("You are watching."), TEXT)
            )
            return
        codes: list[Phrase] = [(msg("Table code"), TEXT), gap, (f" {invitation.code} ", LIT)]
        if invitation.host_code:
            codes += [gap, gap, (msg("Invitation code"), TEXT), gap, (invitation.host_code, STRONG)]
        canvas.centre(middle, y, *codes)
        for row, line in enumerate(self._ways_in(canvas), y + 2):
            canvas.centre(middle, row, *line)

    def _ways_in(self, canvas: Canvas) -> list[list[Phrase]]:
        """The ssh line and the links. One that is too long for its label goes without."""
        if (invitation := self.host.invitation(self.visit)) is None:
            return []
        ways: dict[Message, str] = {}
        if address := invitation.address:
            ways[msg("Friends type")] = address.ssh_line(canvas.look.language, invitation.code)
        if link := invitation.link:
            ways |= {msg("On a phone"): link, **invitation.other_links}
        lines: list[list[Phrase]] = []
        for label, way in ways.items():
            if canvas.width_of(label) + 2 + len(way) <= canvas.width - 2:
                lines.append([(label, SOFT), ("  ", TEXT), (way, STRONG)])
            else:
                lines += [
                    [(way[at : at + canvas.width], STRONG)]
                    for at in range(0, len(way), canvas.width)
                ]
        return lines

    def _paint_seats(self, canvas: Canvas, top: int) -> None:
        hosted, setup = self.hosted, self.hosted.setup
        for seat in range(setup.players):
            y = top + seat * (2 if setup.players <= 4 else 1)
            x = canvas.write(canvas.width // 2, y, f"{seat + 1}  ", SOFT)
            if seat >= len(hosted.seated):
                free = msg("free, or the computer ({level})", level=level_name(setup.level))
                canvas.write(x, y, free, SOFT)
                continue
            person = hosted.seated[seat]
            x = canvas.write(x, y, canvas.clipped(person.name, 18), seat_ink(seat, bold=True))
            if not hosted.is_here(person):
                canvas.write(x + 2, y, msg("not here yet"), SOFT)

    def _prompt(self) -> Sayable:
        if (dealer := self.hosted.dealer) is None:
            return DESERTED
        if self._may_deal and self.hosted.state.invited:
            return msg("Seats are held for the others. Enter deals without them.")
        if self._may_deal and self.hosted.is_full:
            return msg("Every seat is taken. Press Enter to deal.")
        if self._may_deal:
            return msg("Press Enter when everyone is here.")
        return msg("Waiting for {name} to deal…", name=dealer.name)


def _paint_qr_code(canvas: Canvas, body: Area, link: str) -> None:
    picture = qr_picture(link, canvas.look)
    side, rows = picture.width, picture.height
    if rows > body.height:
        words = msg("Make the window taller to see the QR code.")
        canvas.centre(canvas.width // 2, body.y + body.height // 2, (words, TEXT))
        return
    x, y = canvas.width // 2 - side + 6, body.y + (body.height - rows) // 2
    canvas.paste(x, y, picture)
    advice = canvas.wrapped(msg("Point a phone's camera at this to join the table."), 28)
    for row, line in enumerate(advice, y + (rows - len(advice)) // 2):
        canvas.write(x + side + 3, row, line, TEXT)
