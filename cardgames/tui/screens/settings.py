"""The settings, with a few cards to show their effect."""

from collections.abc import Sequence
from functools import partial

from cardgames.storage.choices import CHOICES, Choice
from cardgames.table.games import GUIDES
from cardgames.table.tips import start_tips_afresh
from cardgames.tui.boards.games import cover
from cardgames.tui.paint.canvas import Area, Canvas
from cardgames.tui.paint.cards import size_for
from cardgames.tui.paint.chrome import title_bar
from cardgames.tui.screens.form import Entry, Form, stepped


class SettingsScreen(Form):
    help_page = "settings"
    label_width = 12

    def entries(self) -> Sequence[Entry]:
        return [
            Entry(
                "ASCII" if key == "ascii" else key.capitalize(),
                self.settings.choice(key),
                f"{choice.meaning}.",
                step=partial(self._step, choice),
            )
            for key, choice in CHOICES.items()
        ]

    def draw(self, canvas: Canvas, body: Area) -> None:
        title_bar(canvas, "Settings", "each change is kept at once")
        self.draw_entries(canvas, body)
        left = canvas.width // 2 + 4
        size = size_for(canvas.width, canvas.height)
        covers = [cover(guide.game, size, canvas.look, canvas.width - left - 2) for guide in GUIDES]
        y = body.y + (body.height - sum(picture.height + 1 for picture in covers)) // 2 - 1
        for picture in covers:
            canvas.paste(left, y, picture)
            y += picture.height + 1
        self.draw_notice(canvas, body)

    def _step(self, choice: Choice, by: int) -> None:
        value = stepped(choice.values, self.settings.choice(choice.key), by)
        self.settings.update({choice.key: value})
        if (choice.key, value) == ("tips", "on"):
            start_tips_afresh(self.settings)
        self.notice = " ".join(map(str, self.settings.take_problems()))
