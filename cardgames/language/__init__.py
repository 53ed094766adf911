"""What players read, as values that become words only at the edge, for one reader."""

from cardgames.language.choosing import (
    AUTO,
    LOCALE_VARIABLES,
    chosen,
    codes,
    language_named,
    own_name,
)
from cardgames.language.messages import (
    ENGLISH,
    Language,
    Message,
    Problem,
    Sayable,
    all_of,
    any_of,
    joined,
    message_of,
    msg,
    plural,
    term,
)

__all__ = [
    "AUTO",
    "ENGLISH",
    "LOCALE_VARIABLES",
    "Language",
    "Message",
    "Problem",
    "Sayable",
    "all_of",
    "any_of",
    "chosen",
    "codes",
    "joined",
    "language_named",
    "message_of",
    "msg",
    "own_name",
    "plural",
    "term",
]
