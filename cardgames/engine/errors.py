"""The ways in which the engine says no."""

from cardgames.language import Problem, Sayable, term


class IllegalMove(Problem):
    """The refusal of a move, which changes nothing. It gives the reason in a player's words."""


class BadRecord(Problem):
    """The refusal of a record. It names the key or the move number."""


def quoted(value: object, limit: int = 40) -> str:
    """Someone else's input, made short and free of control characters for use in a message."""
    return str(described(value, limit))


def described(value: object, limit: int = 40) -> Sayable:
    """As `quoted`, for a value from a file, which may have to be named by its kind."""
    if type(value) is list:
        return term("wrong value in a file", "a list")
    if type(value) is dict:
        # Translators: a JSON object.
        return term("wrong value in a file", "a table of keys")
    if not isinstance(value, str | float | int | None):
        kind = type(value).__name__
        return f"{'an' if kind[0].lower() in 'aeio' else 'a'} {kind}"
    if isinstance(value, int) and value.bit_length() > 64:
        return term("wrong value in a file", "a huge number")
    if isinstance(value, str) and len(value) > limit:
        value = value[:limit] + "..."
    return repr(value)


def listed(words: list[str] | tuple[str, ...], last: str = "or") -> str:
    """Words as a sentence lists them: "slow, normal or fast"."""
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)
