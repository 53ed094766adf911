"""The choices that a table makes before a match."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from cardgames.engine.errors import described
from cardgames.language import (
    Problem,
    any_of,
    msg,
)

MAX_TARGET = 10_000

RuleValue = int | str

_NUMBER = re.compile(r"[0-9]+|[1-9][0-9]{0,2}([,._'\u2019\s])[0-9]{3}(\1[0-9]{3})*")


@dataclass(frozen=True, slots=True)
class HouseRule:
    """A rule that a table may choose. One with no `choices` takes a number of points."""

    key: str
    default: RuleValue
    choices: tuple[str, ...] = ()

    def check(self, value: object) -> RuleValue:
        if self.choices:
            if isinstance(value, str) and (word := value.strip().lower()) in self.choices:
                return word
            raise Problem(
                msg(
                    "{key} must be {choices}, not {typed}",
                    key=self.key,
                    choices=any_of(self.choices),
                    typed=described(value),
                )
            )
        if type(value) is int and 1 <= value <= MAX_TARGET:
            return value
        raise Problem(
            msg(
                "{key} must be a whole number from 1 to {most:,}, not {typed}",
                key=self.key,
                most=MAX_TARGET,
                typed=described(value),
            )
        )


def typed_value(text: str) -> RuleValue:
    """A value as someone typed it: a number if it looks like one, such as 1,000 or 1 000."""
    text = text.strip()
    return int(re.sub(r"\D", "", text)) if len(text) < 20 and _NUMBER.fullmatch(text) else text


def settle(house_rules: Sequence[HouseRule], chosen: object) -> dict[str, RuleValue]:
    """Every rule with its value: the chosen one once checked, or else the default."""
    if not isinstance(chosen, Mapping):
        raise Problem(
            msg(
                "rules must map each house rule to its value, not be {typed}",
                typed=described(chosen),
            )
        )
    known = {rule.key: rule for rule in house_rules}
    settled = {rule.key: rule.default for rule in house_rules}
    for key, value in chosen.items():
        rule = known.get(key.strip().lower()) if isinstance(key, str) else None
        if rule is None:
            raise Problem(
                msg(
                    "there is no house rule {typed}; try {choices}",
                    typed=described(key),
                    choices=any_of(known),
                )
            )
        settled[rule.key] = rule.check(value)
    return settled
