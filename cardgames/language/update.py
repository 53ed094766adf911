"""`python -m cardgames.language.update` brings each catalogue up to date, and compiles it.

It needs Babel, from the `test` extra. What it writes depends on the source and the translations
alone. It lists what is left to translate or mend, and exits with status 1 if anything is.
"""

import sys
from collections.abc import Iterable, Mapping
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import PoFileError, read_po, write_po

from cardgames.language.checking import faults_in
from cardgames.language.choosing import CATALOGUES
from cardgames.language.sources import Key, Uses, read_sources

PACKAGE = Path(__file__).parents[1]


class Updated(NamedTuple):
    """A catalogue's new files, and what is still wrong with it."""

    po: bytes
    mo: bytes
    faults: list[str]


class _Undated(Catalog):
    """Without the headers that change at each run, or with each editor."""

    @property
    def mime_headers(self) -> list[tuple[str, str]]:
        return [
            ("Project-Id-Version", "cardgames"),
            ("Language", str(self.locale_identifier)),
            ("Plural-Forms", self.plural_forms),
            ("MIME-Version", "1.0"),
            ("Content-Type", "text/plain; charset=utf-8"),
            ("Content-Transfer-Encoding", "8bit\n"),
        ]

    @mime_headers.setter
    def mime_headers(self, headers: Iterable[tuple[str, str]]) -> None:
        self._set_mime_headers(headers)


def updated(path: Path, messages: Mapping[Key, Uses]) -> Updated:
    """What a .po file and its .mo should hold. An empty file starts the language of its name."""
    lines = path.read_text(encoding="utf-8-sig").splitlines()
    old = read_po(BytesIO("\n".join(lines).encode()), locale=path.stem, abort_invalid=True)
    heading = old.header_comment if lines else "# cardgames"
    new = _Undated(path.stem, header_comment=heading, fuzzy=False)
    # The file's own rule holds. Babel's has a third Italian form, for millions.
    new.mime_headers = [("Plural-Forms", old.plural_forms)]
    translations = {}
    for key, uses in messages.items():
        before = old.get(key.text, key.context)
        kept = (before and before.string) or ""
        texts = [kept] if isinstance(kept, str) else list(kept)
        texts += [""] * (new.num_plurals - len(texts) if key.many else 0)
        translations[key] = texts if key.many else texts[:1]
        entry = new.add(
            (key.text, key.many) if key.many else key.text,
            tuple(texts) if key.many else texts[0],
            locations=[(file, 0) for file in uses.files],
            auto_comments=uses.notes,
            user_comments=before.user_comments if before else (),
            context=key.context,
        )
        # Babel takes the places for str.format's, and editors would then refuse {card:gen}.
        entry.flags.clear()
    po, mo = BytesIO(), BytesIO()
    write_po(po, new, width=0, include_lineno=False)
    write_mo(mo, new)
    faults = list(faults_in(translations, new.num_plurals))
    return Updated(po.getvalue().rstrip() + b"\n", mo.getvalue(), faults)


def update(package: Path, catalogues: Path) -> list[str]:
    """Returns the faults. Writes nothing while the source has any, lest a translation be lost."""
    messages, faults = read_sources(package)
    if faults:
        return faults
    for path in sorted(catalogues.glob("*.po")):
        try:
            result = updated(path, messages)
        except (PoFileError, ValueError) as error:
            faults.append(f"{path.name} cannot be read: {error}")
            continue
        path.write_bytes(result.po)
        path.with_suffix(".mo").write_bytes(result.mo)
        faults += (f"{path.name}: {fault}" for fault in result.faults)
    return faults


if __name__ == "__main__":
    sys.exit("\n".join(update(PACKAGE, CATALOGUES)) or None)
