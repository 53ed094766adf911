"""What a terminal can show, judged from its own environment, which may be a guest's."""

from collections.abc import Mapping
from typing import NamedTuple, Self

from cardgames.language import AUTO, ENGLISH, Language, chosen, language_named
from cardgames.storage.settings import Settings
from cardgames.tui.paint.ink import Look

_TRUECOLOR_TERMS = ("direct", "truecolor", "kitty", "alacritty", "ghostty", "wezterm", "foot")
_MONO_TERMS = ("vt1", "vt2", "vt3", "vt4", "vt5")


class Abilities(NamedTuple):
    """What a terminal can show, and the language of its locale."""

    colours: str = "truecolor"
    unicode: bool = True
    language: Language = ENGLISH

    @classmethod
    def detect(cls, environment: Mapping[str, str], *, unicode: bool) -> Self:
        return cls(_colours(environment), unicode, chosen(None, AUTO, environment))

    def look(self, settings: Settings) -> Look:
        """A player's own choice comes before what was detected."""
        colours, ascii_only = settings.choice("colours"), settings.choice("ascii")
        language = settings.choice("language")
        return Look(
            settings.choice("theme"),
            self.colours if colours == "auto" else colours,
            not self.unicode if ascii_only == "auto" else ascii_only == "on",
            self.language if language == AUTO else language_named(language),
        )


def _colours(environment: Mapping[str, str]) -> str:
    term = environment.get("TERM", "").lower()
    if environment.get("NO_COLOR") or term.startswith(_MONO_TERMS) or term.endswith(("-m", "mono")):
        return "none"
    if "linux" in term:
        return "16"
    said = environment.get("COLORTERM", "").lower() in ("truecolor", "24bit")
    if said or "WT_SESSION" in environment or any(name in term for name in _TRUECOLOR_TERMS):
        # GNU screen 4 passes on its terminal's claim, but garbles such colours. tmux does not.
        in_screen = "STY" in environment or (
            term.startswith("screen") and "TMUX" not in environment
        )
        return "256" if in_screen else "truecolor"
    return "256" if "256" in term else "16"
