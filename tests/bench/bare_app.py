"""The least that a Textual app can be, for the app's benchmark to compare with."""

from textual.app import App
from textual.widgets import Static


class Bare(App):
    def compose(self):
        yield Static("Saved matches")


if __name__ == "__main__":
    Bare().run()
