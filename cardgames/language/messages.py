"""Messages, and the language that puts one into words.

A message's text is a whole sentence or label with named places: `{name} drew {count} cards.`
What fills a place is a number, someone's own text, another message, or a thing with a `term`.

A text may list further forms of itself, `ässä | gen: ässän | part: ässää`, and a place may ask for
one, `{card:gen}`. `{rank:*}` asks for the form that was asked of the whole, and `{card!c}` starts
with a capital. Each language chooses its own forms, and gets the first where one is missing.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache
from gettext import NullTranslations

PLACE = re.compile(r"\{(?P<name>\w+)(?P<capital>!c)?(?::(?P<form>[^{}]*))?\}")
_FORM = re.compile(r" \| (\w+): ")


@dataclass(frozen=True, slots=True)
class Message:
    """Something for a player to read, not yet in any language.

    Made by `msg`, `plural` or `term`, whose English texts are the catalogues' keys.
    """

    text: str
    arguments: tuple[tuple[str, object], ...] = ()
    many: str | None = None
    context: str | None = None

    def __str__(self) -> str:
        return ENGLISH(self)


Sayable = Message | str
"""A plain string is the same in every language: a name, a number, a key or a sign."""


def msg(text: str, /, **arguments: object) -> Message:
    return Message(text, tuple(arguments.items()))


def plural(one: str, many: str, count: int, /, **arguments: object) -> Message:
    """The wording depends on `count`, which fills the place of that name."""
    return Message(one, (("count", count), *arguments.items()), many)


def term(context: str, text: str, /, **arguments: object) -> Message:
    """A word or label that is too short to translate without being told what it is."""
    return Message(text, tuple(arguments.items()), context=context)


def joined(items: Iterable[object], separator: str = ", ") -> Message:
    """Whole things in a row: the items of a list, or sentences."""
    return Message("", (("separator", separator), ("items", tuple(items))))


def all_of(items: Iterable[object]) -> Message:
    *others, last = items
    if not others:
        return joined([last])
    return term("list", "{others:*} and {last:*}", others=joined(others), last=last)


def any_of(items: Iterable[object]) -> Message:
    *others, last = items
    if not others:
        return joined([last])
    return term("list", "{others:*} or {last:*}", others=joined(others), last=last)


class Problem(ValueError):
    """An error that a player may read. Its `str` is English, whoever the reader is."""

    def __init__(self, message: Sayable) -> None:
        super().__init__(message)
        self.message = message


def message_of(error: Exception) -> Sayable:
    return error.message if isinstance(error, Problem) else str(error)


@dataclass(frozen=True, eq=False)
class Language:
    """One reader's translator. Calling it gives the words for a message."""

    code: str
    catalogue: NullTranslations = field(default_factory=NullTranslations, repr=False)

    def __call__(self, said: object, form: str = "") -> str:
        if type(said) is str:
            return said
        said = getattr(said, "term", said)
        if not isinstance(said, Message):
            return self._figure(said, form)
        arguments = dict(said.arguments)
        if not said.text:
            items = arguments["items"]
            assert isinstance(items, tuple)
            return str(arguments["separator"]).join([self(item, form) for item in items])
        sentence, places = _parsed(self._text_of(said, arguments.get("count")), form)
        for name, is_capital, asked, following in places:
            words = self(arguments[name], asked)
            sentence += (words[:1].upper() + words[1:] if is_capital else words) + following
        return sentence

    def forms(self, said: Sayable) -> list[str]:
        """Every form of a term that has no places."""
        if isinstance(said, str):
            return [said]
        return list(forms_of(self._text_of(said, None)).values())

    def _text_of(self, message: Message, count: object) -> str:
        if message.many is not None:
            assert isinstance(count, int)
            return self.catalogue.ngettext(message.text, message.many, abs(count))
        if message.context is not None:
            return self.catalogue.pgettext(message.context, message.text)
        return self.catalogue.gettext(message.text)

    def _figure(self, value: object, form: str) -> str:
        if type(value) is int and form == ",":
            return f"{value:,}".replace(",", self(term("between thousands", ",")))
        if type(value) is float:
            return f"{value:{form}}".replace(".", self(term("decimal mark", ".")))
        return f"{value:+}" if type(value) is int and form == "+" else str(value)


ENGLISH = Language("en")


@lru_cache(maxsize=4096)
def _parsed(text: str, form: str) -> tuple[str, list[tuple[str, bool, str, str]]]:
    """The words before the first place; then each place's name, capital, form and next words."""
    forms = forms_of(text)
    opening, *rest = PLACE.split(forms.get(form, forms[""]))
    places = zip(rest[::4], rest[1::4], rest[2::4], rest[3::4], strict=True)
    return opening, [
        (name, bool(capital), form if asked == "*" else asked or "", following)
        for name, capital, asked, following in places
    ]


def forms_of(text: str) -> dict[str, str]:
    """Each form of a text by its name. The first has the empty name."""
    first, *rest = _FORM.split(text)
    return {"": first, **dict(zip(rest[::2], rest[1::2], strict=True))}
