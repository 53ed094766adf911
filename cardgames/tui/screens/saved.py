"""The list of saved matches."""

import time
from collections.abc import Sequence
from string import ascii_lowercase

from cardgames.engine.errors import BadRecord
from cardgames.storage.files import cause
from cardgames.storage.matches import Saved
from cardgames.table.games import guide_for
from cardgames.table.replay import NOTHING_TO_REPLAY
from cardgames.tui.app import CardGamesApp
from cardgames.tui.paint.canvas import Area, Canvas
from cardgames.tui.paint.chrome import BACK, HELP, Key, title_bar
from cardgames.tui.paint.ink import ACCENT, LIT, SOFT, TEXT
from cardgames.tui.paint.text import clipped, wrapped
from cardgames.tui.screens.form import letter_range
from cardgames.tui.screens.shelf import READING, Shelf

_WIDEST = 110
_DETAIL_ROWS = 3


class SavedScreen(Shelf):
    def __init__(self, app: CardGamesApp) -> None:
        super().__init__(app)
        self._cursor = 0
        self._deleting = False

    @property
    def _page(self) -> range:
        rows = min(len(ascii_lowercase), self.app.size.height - _DETAIL_ROWS - 4)
        first = self._cursor // rows * rows
        return range(first, min(first + rows, len(self.saved or ())))

    def footer_keys(self) -> Sequence[Key]:
        if self._deleting:
            return [Key("Enter", "delete", "enter"), Key("Esc", "keep it", "escape")]
        if not self.saved:
            return [BACK, HELP]
        keys = [Key(letter_range(len(self._page)), "pick"), Key("▲▼", "move")]
        if summary := self.saved[self._cursor].summary:
            keys.append(Key("Enter", "resume" if summary.winner is None else "replay", "enter"))
            if summary.winner is None and summary.deal > 1 and self.app.replays_unfinished:
                keys.append(Key("1", "replay", "1"))
        return [*keys, Key("2", "delete", "2"), BACK, HELP]

    def draw(self, canvas: Canvas, body: Area) -> None:
        place = f"{self._cursor + 1} of {len(self.saved)}" if self.saved else ""
        title_bar(canvas, "Saved matches", "newest first", place)
        if not self.saved:
            text = READING if self.saved is None else "No matches yet. Each is saved as you play."
            canvas.centre(canvas.width // 2, canvas.height // 2, (text, TEXT))
            return
        width = min(_WIDEST, canvas.width - 2)
        left = (canvas.width - width) // 2
        for row, number in enumerate(self._page):
            y, is_here, letter = body.y + 1 + row, number == self._cursor, ascii_lowercase[row]
            canvas.write(left, y, f"{'▶' if is_here else ' '} {letter.upper()}", ACCENT)
            saved = self.saved[number]
            ink = LIT if is_here else TEXT if saved.summary else SOFT
            canvas.fill(Area(left + 4, y, width - 4, 1), ink)
            canvas.write(left + 5, y, clipped(_line(saved), width - 6), ink)
            canvas.button(left, y, width, 1, "enter" if is_here else letter)
        detail = wrapped(_detail(self.saved[self._cursor]), width - 5)[: _DETAIL_ROWS - 1]
        for y, line in enumerate(detail, body.y + len(self._page) + 2):
            canvas.write(left + 5, y, line, SOFT)
        self.draw_notice(canvas, body)

    def respond(self, key: str) -> None:
        page = self._page
        moves = {"up": -1, "down": 1, "pageup": -len(page), "pagedown": len(page)}
        moves |= {"left": -len(page), "right": len(page), "wheel-up": -1, "wheel-down": 1}
        if self._deleting:
            self._deleting = False
            if key == "enter":
                self._delete()
        elif not self.saved:
            super().respond(key)
        elif key in moves:
            self._cursor = max(0, min(self._cursor + moves[key], len(self.saved) - 1))
        elif len(key) == 1 and key in ascii_lowercase[: len(page)]:
            self._cursor = page[ascii_lowercase.index(key)]
        elif key == "enter" or (key == "1" and self.app.replays_unfinished):
            self._open(self.saved[self._cursor], replay=key == "1")
        elif key == "2":
            self._deleting = True
            self.notice = "Delete this match for good? Your statistics will forget it too."
            self.guard()
        else:
            super().respond(key)

    def _open(self, saved: Saved, *, replay: bool) -> None:
        file = self.app.profile.matches.file(saved.path)
        try:
            match = file.load()
        except BadRecord as error:
            self.notice = f"Cannot open {error}"
            return
        if match.winner is None and not replay:
            self.app.resume(match, file)
        elif match.winner is None and match.steps[-1].state.deal == 1:
            self.notice = str(NOTHING_TO_REPLAY)
        else:
            self.app.open_replay(match)

    def _delete(self) -> None:
        assert self.saved
        try:
            self.app.profile.matches.delete(self.saved[self._cursor].path)
        except OSError as error:
            self.notice = f"Not deleted: {cause(error)}."
        else:
            del self.saved[self._cursor]
            self._cursor = max(0, min(self._cursor, len(self.saved) - 1))


def _line(saved: Saved) -> str:
    when = time.strftime("%Y-%m-%d %H:%M", time.localtime(saved.saved_at))
    if (summary := saved.summary) is None:
        return f"{when}  cannot be opened: {saved.path.name}"
    if summary.winner is None:
        standing = f"{guide_for(summary.game).deal_word} {summary.deal}"
    else:
        standing = f"{clipped(summary.names[summary.winner], 10)} won"
    scores = " / ".join(map(str, summary.scores))
    return f"{when}  {summary.game}  {summary.level:7} {standing:15} {scores}"


def _detail(saved: Saved) -> str:
    if (summary := saved.summary) is None:
        return str(saved.problem or "")
    players = (f"{name} {score}" for name, score in zip(summary.names, summary.scores, strict=True))
    return ", ".join(players) + (". Assisted by undo or hints." if summary.assisted else ".")
