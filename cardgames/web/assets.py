"""The page's few files, kept in memory and compressed once."""

import gzip
import hashlib
from html import escape
from pathlib import Path
from string import Template
from typing import NamedTuple, Self

from cardgames.language import codes, language_named, msg
from cardgames.web.boards.games import BOARDS
from cardgames.web.pages.pieces import RECONNECTING

_STATIC = Path(__file__).with_name("static")
_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}
_ICON = "icon.png"


class Asset(NamedTuple):
    """A file that browsers load, as it is and compressed."""

    kind: str
    plain: bytes
    zipped: bytes
    tag: str

    @classmethod
    def of(cls, kind: str, content: str | bytes) -> Self:
        data = content.encode() if isinstance(content, str) else content
        return cls(kind, data, gzip.compress(data), f'W/"{hashlib.sha256(data).hexdigest()[:16]}"')


def files() -> dict[str, Asset]:
    texts = {path.name: _read(path.name) for path in _STATIC.iterdir() if path.suffix in _TYPES}
    packs = "".join(board.pack.drawings() for board in BOARDS.values())
    texts["drawings.svg"] = texts["drawings.svg"].replace("</svg>", f"{packs}</svg>")
    found = {name: Asset.of(_TYPES[Path(name).suffix], text) for name, text in texts.items()}
    return found | {_ICON: Asset.of("image/png", (_STATIC / _ICON).read_bytes())}


def front_pages() -> dict[str, Asset]:
    """By language. It tells nothing of any table, since it is all that a link's preview gets."""
    page = Template(_read("index.html"))
    words = {
        "about": msg("Come and play cards."),
        "noscript": msg("The game needs JavaScript. Turn it on, or use another browser."),
        "offline": RECONNECTING,
    }
    pages = {}
    for code in codes():
        said = {key: escape(language_named(code)(one)) for key, one in words.items()}
        pages[code] = Asset.of("text/html", page.substitute(said, lang=code))
    return pages


def _read(name: str) -> str:
    return (_STATIC / name).read_text(encoding="utf-8")
