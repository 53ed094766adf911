"""The first screen."""

from collections.abc import Sequence
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Container
from textual.message import Message

from cardgames.coach.pending_puzzles import PUZZLES, waiting_in
from cardgames.language import Sayable, codes, msg, own_name, term
from cardgames.presenters.fields import stepped
from cardgames.storage.matches import Saved
from cardgames.storage.setting_values import SETTINGS
from cardgames.tui import requests
from cardgames.tui.bindings import MOVE, hidden, shown
from cardgames.tui.boards.games import cover
from cardgames.tui.paint.canvas import Area, Canvas
from cardgames.tui.paint.cards import Size, size_for
from cardgames.tui.paint.ink import ACCENT, LIT, SOFT, STRONG
from cardgames.tui.screens.form import FormScreen
from cardgames.tui.viewer import Viewer
from cardgames.tui.widgets.bars import Heading
from cardgames.tui.widgets.canvas_view import CanvasView
from cardgames.tui.widgets.entry_list import ListEntry
from cardgames.words.games import GUIDES, guide_for
from cardgames.words.guide import Guide

_FEATURED = 2
"""So many games have their cards on show. Any others head the list."""

_GAME_LETTERS = "abtuvwxyz"
_CAPTION_ROWS = 4
_MARGINS = 1


class MenuScreen(FormScreen):
    """The first screen.

    Saved matches are looked through in the background, so that no number of them delays it.
    """

    BINDINGS: ClassVar[list[BindingType]] = [
        shown("down", "move(1)", MOVE, "▲▼", first=True),
        hidden("up", "move(-1)", first=True),
        hidden("left", "to_game(0)"),
        hidden("right", "to_game(1)"),
        shown("q", "app.quit", term("what a key does", "quit")),
    ]

    nothing_to_continue = msg("No unfinished match")

    def __init__(self, viewer: Viewer) -> None:
        super().__init__(viewer)
        self._latest: Saved | None = None
        self._progress: Sayable | None = None
        self._puzzles: Sayable = ""
        self._looking, self._continue_when_found = True, False
        self._featured = GUIDES[:_FEATURED]
        self._card_size, self._caption_rows = Size.LARGE, _CAPTION_ROWS

    def entries(self) -> Sequence[ListEntry]:
        letters = iter(_GAME_LETTERS)
        games = [self._game(guide, next(letters, "")) for guide in GUIDES]
        can_continue = self._latest or self._looking
        return [
            *games,
            ListEntry(
                term("menu", "Continue"),
                self._latest_in_words(),
                act=self._continue if can_continue else None,
                letter="c",
            ),
            ListEntry(
                term("menu", "Rules"),
                msg("How to play, and the keys"),
                act=self.action_help,
                letter="d",
            ),
            self.opens(
                "e", msg("Saved matches"), msg("Resume, replay or delete"), requests.OpenSaved
            ),
            self.opens(
                "f", msg("Statistics"), msg("Your wins and best deals"), requests.OpenStatistics
            ),
            self.opens("g", msg("Settings"), msg("Speed, theme, colours"), requests.OpenSettings),
            self.opens("h", msg("With friends"), self.about_friends(), requests.OpenFriends),
            self.opens(
                "j", term("menu", "Score pad"), msg("For a game with real cards"), requests.OpenPads
            ),
            # Each under its own name, so that it can be found in a language that one cannot read.
            ListEntry(
                SETTINGS["language"].label,
                " · ".join(map(own_name, codes())),
                act=self._next_language,
                letter="l",
            ),
            self.opens(
                "m",
                msg("Daily deal"),
                msg("Everyone gets the same deal each day"),
                requests.OpenDaily,
            ),
            self.opens("n", PUZZLES, self._puzzles, requests.OpenPuzzles),
        ]

    def about_friends(self) -> Sayable:
        return msg("Invite people to play here")

    def _next_language(self) -> None:
        self.settings.update({"language": stepped(codes(), self.app.look.language.code, 1)})
        self.post_message(requests.SettingsChanged())

    def opens(
        self, letter: str, label: Sayable, about: Sayable, request: type[Message]
    ) -> ListEntry:
        return ListEntry(label, about, act=lambda: self.post_message(request()), letter=letter)

    def _game(self, guide: Guide, letter: str) -> ListEntry:
        act = partial(self._set_up, guide.game)
        return ListEntry(guide.game, guide.about, act=act, letter=letter)

    def heading(self) -> Heading:
        return Heading("cardgames", msg("two family card games"))

    def compose_body(self) -> ComposeResult:
        with Container(id="body"):
            yield CanvasView(self._paint_games, id="games")
            yield self.list

    def lay_out(self, entries: Sequence[ListEntry]) -> None:
        """The cards shrink to make room for a long list, and after that the list scrolls."""
        width, rows = self.app.size.width, self.app.size.height - 2
        listed = entries[len(self._featured) :]
        largest = max(Size.LARGE, size_for(*self.app.size))
        for self._card_size in (size for size in reversed(Size) if size <= largest):
            above = max(picture.height for picture in self._covers()) + _CAPTION_ROWS
            if above + len(listed) + _MARGINS <= rows:
                break
        # A single spare row goes between the title bar and the cards.
        above += rows - above - len(listed) == 1
        # One row too few is taken from between the cards and their captions.
        self._caption_rows = _CAPTION_ROWS - (rows - above - len(listed) == -1)
        above -= _CAPTION_ROWS - self._caption_rows
        pitch = 2 if rows >= above + 2 * len(listed) + 4 else 1
        place = self.cursor - len(self._featured)
        self.list.show(listed, place if place >= 0 else None, pitch=pitch)
        self.list.styles.height = min(rows - above, pitch * (len(listed) - 1) + 1)
        indent = min(width // 2 - 28, width - self.list.width_for(listed) - 1)
        self.list.styles.padding = (0, 0, 0, max(0, indent))
        self.list.styles.margin = (pitch - 1, 0, 0, 0)
        self.query_one("#games").styles.height = above

    @property
    def _half(self) -> int:
        return min(self.app.size.width // 2, 50 * self._card_size.scale)

    def _covers(self) -> list[Canvas]:
        size, look = self._card_size, self.app.look
        return [cover(guide.game, size, look, self._half - 4) for guide in self._featured]

    def _paint_games(self, canvas: Canvas, area: Area) -> None:
        covers, half, bottom = self._covers(), self._half, area.height - self._caption_rows
        for place, (picture, entry) in enumerate(zip(covers, self.entries(), strict=False)):
            middle = area.width // 2 + (2 * place + 1 - len(covers)) * half // 2
            is_here = place == self.cursor
            canvas.paste(middle - picture.width // 2, bottom - picture.height, picture)
            lead = f"{'▶' if is_here else ' '} {entry.letter.upper()} "
            name = (f" {entry.label} ", LIT if is_here else STRONG)
            canvas.centre(middle - 1, area.height - 3, (lead, ACCENT), name)
            about = canvas.clipped(entry.value, half - 1)
            canvas.centre(middle, area.height - 2, (about, SOFT))
            canvas.button(middle - half // 2, 0, half, area.height - 1, entry.letter)

    def place_of(self, option: int) -> int:
        return option + len(self._featured)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action not in ("back", "menu") and super().check_action(action, parameters)

    def hears(self, key: str, time: float) -> bool:
        self._continue_when_found = False
        return super().hears(key, time)

    def action_to_game(self, place: int) -> None:
        self.move_to(place)

    def on_screen_resume(self) -> None:
        if self.is_active:
            self.look_for_latest()

    def on_screen_suspend(self) -> None:
        self.workers.cancel_node(self)

    def look_for_latest(self) -> None:
        self._looking, self._progress = True, None
        self.work(self._find_latest)

    async def _find_latest(self) -> None:
        loader = self.viewer.loader()

        def tell_progress() -> None:
            self._progress = loader.progress if len(loader.saved or ()) > 1 else None
            self.redraw()

        self._puzzles = await waiting_in(self.viewer.profile.findings, self.viewer.thinker)
        self._latest, problems = await loader.latest_unfinished(tell_progress)
        self._looking = False
        self.say_settings_problems()
        if problems and not self.notice:
            self.notice = msg("Cannot open {problem}", problem=problems[0])
        if self._continue_when_found:
            self._continue()
        self.redraw()

    def _latest_in_words(self) -> Sayable:
        if self._latest is None or (summary := self._latest.summary) is None:
            return (self._progress or "") if self._looking else self.nothing_to_continue
        return msg(
            "{game}, {deal}: {scores}",
            game=summary.game,
            deal=guide_for(summary.game).deal_number(summary.deal),
            scores=" / ".join(map(str, summary.scores)),
        )

    def _continue(self) -> None:
        self._continue_when_found = self._looking
        if self._latest and not self._looking:
            self.post_message(requests.OpenMatch(self._latest.path))

    def _set_up(self, game: str) -> None:
        self.post_message(requests.OpenSetup(game))
