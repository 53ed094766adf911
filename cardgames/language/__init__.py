"""What players read, as values that become words only at the edge, for one reader."""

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
    "ENGLISH",
    "Language",
    "Message",
    "Problem",
    "Sayable",
    "all_of",
    "any_of",
    "joined",
    "message_of",
    "msg",
    "plural",
    "term",
]
