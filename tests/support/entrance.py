"""A browser at the entrance of a host in this process."""

from cardgames.web.entrances import BrowserEntrances
from tests.support.lobby import HOME


class Browser:
    """It keeps its cookie, from one host to the next."""

    def __init__(self, token="", address=HOME):
        self.token, self.address, self._host = token, address, None

    def enter(self, host, **given):
        """Returns the step that it has come to. `problem` has any refusal."""
        if host is not self._host:
            self._host, self._entrances = host, BrowserEntrances(host)
        answer = self._entrances.answer(self.token, self.address, "iPhone, Safari", given)
        self.entrance, self.token, self.problem = answer.entrance, answer.token, str(answer.problem)
        return None if answer.ticket else answer.entrance.step

    def ticket(self, host):
        return BrowserEntrances(host).ticket_for(self.token, self.address)

    def visit(self, host):
        return host.arrive(self.ticket(host), lambda: None)
