"""What is said to someone at the entrance, by ssh or in a browser."""

from cardgames.host.access.entrance import Entrance
from cardgames.host.host import Host
from cardgames.language import Message, msg

NEEDS_A_LINK = msg("You need a link to a table. Ask whoever invited you.")
NEEDS_THE_PASSWORD = msg("This host asks for a password.")
WHERE_THE_CODE_IS = msg('On a device where you already play, "My rejoin code" shows your code.')
DEAD_LINK = msg("That link no longer works. Ask for a new one.")


def why_not_admitted(entrance: Entrance) -> list[Message]:
    said = [msg("This host is for invited people only.")]
    if entrance.is_from_format_1:
        said.append(msg("Your matches are still here. You need the invitation just this once."))
    return said


def name_in_use(entrance: Entrance) -> Message:
    assert entrance.namesake is not None
    return msg(
        "Someone called {name} already plays here. Is that you?", name=entrance.namesake.name
    )


def asking_the_owner(entrance: Entrance, host: Host) -> Message | None:
    """The other way, for someone who has no rejoin code. A number follows it."""
    if entrance.request is None or host.people.owner is None:
        return None
    return msg(
        "No code? Ask {owner} to let you in with this number, within ten minutes:",
        owner=host.people.owner.name,
    )
