"""What can be wrong with a translation, short of its meaning."""

from collections.abc import Iterator, Mapping, Sequence

from cardgames.language.messages import PLACE, forms_of
from cardgames.language.sources import Key


def faults_in(translations: Mapping[Key, Sequence[str]], plural_forms: int) -> Iterator[str]:
    """Each message comes with its text, or with one for each of the language's plural forms."""
    forms = {form for texts in translations.values() for text in texts for form in forms_of(text)}
    for key, texts in translations.items():
        name = repr(key.text) + (f" ({key.context})" if key.context else "")
        wanted = plural_forms if key.many else 1
        if not any(texts):
            yield f"{name} has no translation"
        elif len(texts) != wanted or not all(texts):
            yield f"{name} needs {wanted} plural forms"
        else:
            faults = (
                fault
                for number, text in enumerate(texts)
                for words in forms_of(text).values()
                for fault in _faults_of(words, key, forms, is_singular=number == 0)
            )
            yield from (f"{name} {fault}" for fault in dict.fromkeys(faults))


def _faults_of(words: str, key: Key, forms: set[str], *, is_singular: bool) -> Iterator[str]:
    wanted, found = _places(key.many or key.text), _places(words)
    if key.many and (is_singular or "count" not in wanted):
        wanted.pop("count", None)
        found.pop("count", None)
    if found != wanted:
        places = (f"{{{name}{figure and ':'}{figure}}}" for name, figure in wanted.items())
        yield f"must have these places and no others: {' '.join(places) or 'none'}"
    if {"{", "}"} & set(PLACE.sub("", words)):
        yield "has a brace that belongs to no place"
    for place in PLACE.finditer(words):
        if (form := place["form"] or "").isidentifier() and form not in forms:
            yield f"asks for the form {form!r}, which no term has"


def _places(words: str) -> dict[str, str]:
    """Each place's name, and how it writes a number. Its form is each language's own affair."""
    places = {}
    for place in PLACE.finditer(words):
        form = place["form"] or ""
        places[place["name"]] = "" if form == "*" or form.isidentifier() else form
    return places
