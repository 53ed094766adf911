"""The form for the settings."""

from collections.abc import Collection
from functools import partial

from cardgames.presenters.fields import Field
from cardgames.presenters.tips import start_tips_afresh
from cardgames.storage.setting_values import SETTINGS
from cardgames.storage.settings import Settings
from cardgames.words.sentences import as_sentence


def setting_fields(settings: Settings, keys: Collection[str] = SETTINGS) -> list[Field]:
    """Each change is kept at once."""
    return [
        Field(
            key,
            setting.label,
            settings.choice(key),
            partial(_change, settings, key),
            setting.names,
            as_sentence(setting.meaning),
        )
        for key, setting in SETTINGS.items()
        if key in keys
    ]


def _change(settings: Settings, key: str, value: str) -> None:
    settings.update({key: value})
    if (key, value) == ("tips", "on"):
        start_tips_afresh(settings)
