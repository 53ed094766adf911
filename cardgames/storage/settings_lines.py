"""One `key = value  # comment` line of the settings file, read and written."""

import re
from typing import NamedTuple

NAME_KEYS = ("name", "friends")
"""Their values are people's own text, which may hold a # or a quote."""

_QUOTES = "\"'"
_ANY_COMMENT = re.compile(r"#")
_COMMENT_SET_APART = re.compile(r"(?<=\s)#(?=\s|$)|(?<=\s\s)#|(?<=\t)#|^#\s")


class SettingLine(NamedTuple):
    """A line of the settings file.

    `comment` is the rest of the line, with the space before its #.
    """

    key: str
    value: str
    comment: str = ""

    def lines(self) -> list[str]:
        """Lines that read back as this entry. A comment that would join a name goes above it."""
        for quote in _QUOTES if self.key in NAME_KEYS else [""]:
            line = f"{self.key} = {quote}{self.value}{quote}{self.comment}"
            if (entry := entry_in(line)) and entry.value == self.value:
                return [line]
        if self.comment:
            return [self.comment.strip(), *SettingLine(self.key, self.value).lines()]
        return [f'{self.key} = "{self.value}"']


def entry_in(line: str) -> SettingLine | None:
    key, equals, rest = line.partition("=")
    key, rest = key.strip().lower(), rest.strip()
    if not key or not equals or key.startswith("#"):
        return None
    value = rest[: _comment_start(rest, is_name=key in NAME_KEYS)].rstrip()
    comment = rest[len(value) :]
    if comment and not value:
        comment = f"  {comment}"
    return SettingLine(key, value[1:-1] if _is_quoted(value) else value, comment)


def _is_quoted(text: str) -> bool:
    return len(text) > 1 and text[0] == text[-1] and text[0] in _QUOTES


def _comment_start(text: str, *, is_name: bool) -> int:
    if is_name and text.startswith(tuple(_QUOTES)):
        quote = text[0]
        for closing in re.finditer(rf"(?<=.){quote}\s*#", text):
            # Quotes in a name are not escaped, so in `""Ace" #1"` it is the last that closes.
            if not _is_quoted(text) or text.count(quote, closing.end()) % 2 == 0:
                return closing.end() - 1
        if _is_quoted(text):
            return len(text)
    found = (_COMMENT_SET_APART if is_name else _ANY_COMMENT).search(text)
    return found.start() if found else len(text)
