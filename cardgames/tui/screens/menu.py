"""The first screen."""

from collections.abc import Sequence
from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING

from cardgames.engine.errors import BadRecord
from cardgames.storage.matches import Saved
from cardgames.table.games import GUIDES, guide_for
from cardgames.table.shelf import Shelf
from cardgames.tui.boards.games import cover
from cardgames.tui.paint.canvas import Area, Canvas
from cardgames.tui.paint.cards import Size, size_for
from cardgames.tui.paint.chrome import HELP, Key, title_bar
from cardgames.tui.paint.ink import ACCENT, LIT, SOFT, STRONG
from cardgames.tui.screens.form import Entry, Form, letter_range

if TYPE_CHECKING:
    from cardgames.tui.app import CardGamesApp


class MenuScreen(Form):
    """Saved matches are looked through in the background, so that no number of them delays it."""

    nothing_to_continue = "No match is waiting"

    def __init__(self, app: "CardGamesApp") -> None:
        super().__init__(app)
        self._latest: Saved | None = None
        self._looking = self._continue_when_found = False

    def entries(self) -> Sequence[Entry]:
        games = [
            Entry(guide.game, str(guide.about), act=partial(self._open, "setup", guide.game))
            for guide in GUIDES
        ]
        can_continue = self._latest or self._looking
        return [
            *games,
            Entry(
                "Continue", self._latest_in_words(), act=self._continue if can_continue else None
            ),
            Entry("Rules", "How to play, and the keys", act=partial(self.respond, "?")),
            Entry("Saved matches", "Resume, replay or delete", act=partial(self._open, "saved")),
            Entry("Statistics", "Your wins and best deals", act=partial(self._open, "statistics")),
            Entry("Settings", "Speed, theme, colours", act=partial(self._open, "settings")),
        ]

    def footer_keys(self) -> Sequence[Key]:
        if self.is_typing:
            return super().footer_keys()
        pick = Key(letter_range(len(self.entries())), "pick")
        return [pick, Key("▲▼", "move"), Key("Enter", "open", "enter"), HELP, Key("Q", "quit", "q")]

    def respond(self, key: str) -> None:
        self._continue_when_found = False
        if key == "q":
            self.app.exit()
        elif key in ("left", "right") and not self.is_typing:
            self.cursor = 0 if key == "left" else 1
        else:
            super().respond(key)

    def draw(self, canvas: Canvas, body: Area) -> None:
        title_bar(canvas, "cardgames", "two family card games", self.corner())
        entries = self.entries()
        size = max(Size.LARGE, size_for(canvas.width, canvas.height))
        half = min(canvas.width // 2, 50 * size.scale)
        covers = [cover(guide.game, size, canvas.look, half - 4) for guide in GUIDES]
        tallest = max(picture.height for picture in covers)
        others = len(entries) - len(GUIDES)
        pitch = 2 if body.height >= tallest + 2 * others + 8 else 1
        top = body.y + (body.height - tallest - pitch * others - 3) // 2
        for place, picture in enumerate(covers):
            middle = canvas.width // 2 + (2 * place - 1) * half // 2
            canvas.paste(middle - picture.width // 2, top + tallest - picture.height, picture)
            self._draw_game(canvas, middle, top + tallest + 1, place, entries[place])
            canvas.button(middle - half // 2, top, half, tallest + 3, "ab"[place])
        for row, entry in enumerate(entries[len(GUIDES) :]):
            area = Area(canvas.width // 2 - 28, top + tallest + 3 + pitch * (row + 1), 66, 1)
            self.draw_entry(canvas, area, len(GUIDES) + row, entry)
        self.draw_notice(canvas, body)

    def _draw_game(self, canvas: Canvas, middle: int, y: int, place: int, entry: Entry) -> None:
        is_here = place == self.cursor
        lead = f"{'▶' if is_here else ' '} {'AB'[place]} "
        canvas.centre(
            middle - 1, y, (lead, ACCENT), (f" {entry.label} ", LIT if is_here else STRONG)
        )
        canvas.centre(middle, y + 1, (entry.value, SOFT))

    def shown(self) -> None:
        self.notice = " ".join(map(str, self.settings.take_problems())) or self.notice
        self._looking = True
        self.work(self._find_latest)

    async def _find_latest(self) -> None:
        self._latest, problems = await Shelf(
            self.app.profile.matches, self.app.thinker
        ).latest_unfinished()
        self._looking = False
        if problems and not self.notice:
            self.notice = f"Cannot open {problems[0]}"
        if self.is_active:
            if self._continue_when_found:
                self._continue()
            self.app.redraw()

    def _latest_in_words(self) -> str:
        if self._latest is None or (summary := self._latest.summary) is None:
            return "" if self._looking else self.nothing_to_continue
        scores = " / ".join(map(str, summary.scores))
        return f"{summary.game}, {guide_for(summary.game).deal_word} {summary.deal}: {scores}"

    def _continue(self) -> None:
        self._continue_when_found = self._looking
        if self._latest and not self._looking:
            file = self.app.profile.matches.file(self._latest.path)
            try:
                self.app.resume(file.load(), file)
            except BadRecord as error:
                self.notice = f"Cannot open {error}"

    def _open(self, name: str, *arguments: str) -> None:
        module = import_module(f"cardgames.tui.screens.{name}")
        self.app.open(getattr(module, f"{name.title()}Screen")(self.app, *arguments))
