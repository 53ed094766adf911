"""The registry of games for plain mode."""

from collections.abc import Callable
from typing import Any

from cardgames.engine.game import View
from cardgames.language import ENGLISH, Language
from cardgames.plain.board import Voice
from cardgames.storage.settings import Settings


def _briscola501() -> type[Voice[Any]]:
    from cardgames.plain.briscola501 import BriscolaVoice

    return BriscolaVoice


def _rummy500() -> type[Voice[Any]]:
    from cardgames.plain.rummy500 import RummyVoice

    return RummyVoice


_VOICES: dict[str, Callable[[], type[Voice[Any]]]] = {"501": _briscola501, "500": _rummy500}


def voice_for(game: str, settings: Settings, language: Language = ENGLISH) -> Voice[View]:
    return _VOICES[game]()(settings, language)
