"""What a session needs of a way to play: on the full screen, or in plain lines."""

from typing import Protocol


class SessionMode(Protocol):
    """A way to play in a session: on the full screen, or in plain lines."""

    async def run(self) -> object:
        """Until the guest leaves or `stop` is called. Returns the report of a crash, if any."""

    def stop(self) -> None: ...

    def feed(self, data: bytes) -> None: ...

    def end_input(self) -> None: ...

    def resized(self) -> None: ...

    def stall(self, is_stalled: bool) -> None: ...
