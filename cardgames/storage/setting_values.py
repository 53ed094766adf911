"""The settings that have a few values each, and what a player reads of them."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from cardgames.engine.errors import quoted
from cardgames.language import AUTO, Message, Problem, Sayable, any_of, codes, msg, own_name, term

_SYNONYMS = {"true": "on", "yes": "on", "1": "on", "false": "off", "no": "off", "0": "off"}

_ON = term("value of a setting", "on")
_OFF = term("value of a setting", "off")
_AUTO = term("value of a setting", "auto")


class Setting(NamedTuple):
    """A setting with a few values, of which the first is the default.

    `names` has what a screen calls each value. The key and the values are the file's words.
    """

    key: str
    label: Message
    meaning: Message
    names: Mapping[str, Sayable]

    @property
    def values(self) -> tuple[str, ...]:
        return tuple(self.names)

    def check(self, text: str) -> str:
        value = text.lower()
        if "on" in self.values:
            value = _SYNONYMS.get(value, value)
        for known in self.values:
            if known.lower() == value:
                return known
        raise Problem(
            msg(
                "{key} must be {choices}, not {typed}",
                key=self.key,
                choices=any_of(self.values),
                typed=quoted(text, 16),
            )
        )


class _Languages(Mapping[str, Sayable]):
    """Each under its own name, which is not read from its catalogue until it is shown."""

    def __iter__(self) -> Iterator[str]:
        return iter((AUTO, *codes()))

    def __len__(self) -> int:
        return 1 + len(codes())

    def __getitem__(self, code: str) -> Sayable:
        if code in codes():
            return own_name(code)
        return {AUTO: _AUTO}[code]


SETTINGS = {
    choice.key: choice
    for choice in (
        Setting(
            "speed",
            term("setting", "Speed"),
            msg("How fast the computer plays"),
            {
                "normal": term("speed", "normal"),
                "fast": term("speed", "fast"),
                "instant": term("speed", "instant"),
                "slow": term("speed", "slow"),
            },
        ),
        Setting(
            "theme",
            term("setting", "Theme"),
            msg("The look of the table"),
            {
                "felt": term("theme", "felt"),
                "dark": term("theme", "dark"),
                "light": term("theme", "light"),
                "high-contrast": term("theme", "high-contrast"),
            },
        ),
        Setting(
            "ascii",
            term("setting", "ASCII"),
            msg("Simple letters only, if suits or lines look wrong"),
            {"auto": _AUTO, "on": _ON, "off": _OFF},
        ),
        Setting(
            "colours",
            term("setting", "Colours"),
            msg("How many colours your terminal shows"),
            {
                "auto": _AUTO,
                "truecolor": term("colours", "truecolor"),
                "256": "256",
                "16": "16",
                "none": term("colours", "none"),
            },
        ),
        Setting(
            "confirm",
            term("setting", "Confirm"),
            msg("Ask before each card is played or discarded"),
            {"off": _OFF, "on": _ON},
        ),
        Setting(
            "tips",
            term("setting", "Tips"),
            msg("Explain each rule once, when it first matters"),
            {"on": _ON, "off": _OFF},
        ),
        Setting(
            "mouse",
            term("setting", "Mouse"),
            msg("Click cards and keys; turn it off to select text"),
            {"on": _ON, "off": _OFF},
        ),
        Setting(
            "bell",
            term("setting", "Bell"),
            msg("Ring when your turn comes at a table with friends"),
            {"on": _ON, "off": _OFF},
        ),
        Setting(
            "sort",
            term("setting", "Sort"),
            msg("The order of your hand in 500"),
            {"suit": term("order of a hand", "suit"), "rank": term("order of a hand", "rank")},
        ),
        Setting(
            "forced",
            term("setting", "Only move"),
            msg("When you have only one move, ask you or play it for you"),
            {"ask": term("at a forced move", "ask"), "play": term("at a forced move", "play")},
        ),
        Setting(
            "plain",
            term("setting", "Plain mode"),
            msg("Lines of text for screen readers, from your next start"),
            {"off": _OFF, "on": _ON},
        ),
        Setting(
            "language",
            term("setting", "Language"),
            msg("The language that you read; auto follows your system"),
            _Languages(),
        ),
    )
}
