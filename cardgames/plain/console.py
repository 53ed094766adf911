"""Lines in, lines out, in the player's language."""

import unicodedata
from collections.abc import Mapping
from typing import Protocol, TypeVar

from cardgames.engine.players import visible
from cardgames.language import AUTO, ENGLISH, Language, Sayable, chosen, msg, term
from cardgames.storage.settings import Settings
from cardgames.words.vocabulary import is_among

C = TypeVar("C", bound="Console")

YES = term("typed: to agree", "y, yes")

QUIT = term("typed: to leave the program", "quit, exit")
_PLAIN_MARKS = str.maketrans("\u2018\u2019“”«»\u2013—", '\'\'""""--')


class EndOfInput(Exception):
    """The end of plain mode: the player has quit, or there is nothing more to read."""


class Link(Protocol):
    """The source of a console's lines, and the place that its own go to."""

    @property
    def is_live(self) -> bool:
        """Whether a person is known to be typing, rather than a script."""

    def write(self, text: str) -> None: ...

    async def read(self, prompt: str) -> str:
        """Raises EndOfInput. An overlong line is cut just past the length of the longest move."""

    def forget_history(self) -> None: ...


class Console:
    """Plain mode's questions and answers, in the player's language.

    `locale` has the variables by which the language is chosen when its setting is auto.
    """

    def __init__(
        self,
        link: Link,
        *,
        ascii_only: bool,
        language: Language = ENGLISH,
        locale: Mapping[str, str] = {},
    ) -> None:
        self.language, self._locale = language, locale
        self._link, self._ascii_only = link, ascii_only

    @property
    def is_live(self) -> bool:
        return self._link.is_live

    def with_link(self, link: Link, kind: type[C]) -> C:
        return kind(link, ascii_only=self._ascii_only, language=self.language, locale=self._locale)

    def adopt(self, settings: Settings) -> None:
        self.language = chosen(None, settings.choice("language"), self._locale)
        if (wanted := settings.choice("ascii")) != AUTO:
            self._ascii_only = wanted == "on"

    def say(self, *lines: Sayable) -> None:
        if lines:
            self._link.write("".join(f"{self._spelt(line)}\n" for line in lines))

    async def ask(self, question: Sayable = ">") -> str:
        """One line, in lower case. Raises EndOfInput at the end, and for `quit` and `0`."""
        if (answer := (await self.read(question)).lower()) == "0":
            raise EndOfInput
        return answer

    async def read(self, question: Sayable = ">") -> str:
        """As `ask`, where a name must keep its case and 0 is a number."""
        line = await self._link.read(f"{self._spelt(question)} ")
        answer = " ".join(visible(line).split())
        if self.means(answer, QUIT):
            raise EndOfInput
        return answer

    def means(self, line: str, accepted: Sayable) -> bool:
        return is_among(line, accepted, self.language)

    async def confirm(self, question: Sayable) -> bool:
        return self.means(await self.ask(msg("{question} (y/n)", question=question)), YES)

    def forget_history(self) -> None:
        """What one player tried to play would show their cards to the next."""
        self._link.forget_history()

    def _spelt(self, said: Sayable) -> str:
        text = self.language(said)
        return in_ascii(text) if self._ascii_only else text


def in_ascii(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text.translate(_PLAIN_MARKS))
    bare = "".join(char for char in letters if not unicodedata.combining(char))
    return bare.encode("ascii", errors="replace").decode()
