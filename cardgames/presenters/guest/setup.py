"""The form for opening a table with friends."""

from cardgames.host.tables import clocks
from cardgames.host.tables.clocks import ClockState
from cardgames.host.tables.hosted_table import HostedTable, Visit
from cardgames.host.tables.lobby import Lobby
from cardgames.language import msg, term
from cardgames.presenters.fields import NO, YES, Field, switch
from cardgames.presenters.setup import MatchForm, rule_fields


class TableForm(MatchForm):
    """The choices for a match, and the table's own options."""

    def __init__(self, game: str, lobby: Lobby, visit: Visit) -> None:
        super().__init__(game, visit.profile.settings)
        self._lobby, self._visit = lobby, visit
        self._options = lobby.usual_options()

    def fields(self) -> list[Field]:
        options, usual_clock = self._options, self._lobby.usual_options().clock.seconds
        return [
            switch(
                options,
                "private",
                msg("Who may join"),
                {NO: term("who may join", "public"), YES: term("who may join", "private")},
                msg("Only those you give its link or its code to can join or watch.")
                if options.private
                else msg("Everyone in the lobby sees it, and may join or watch."),
            )._replace(short_label=term("choice for a table", "Private")),
            *super().fields(),
            clock_field(options.clock, usual_clock),
            switch(
                options,
                "latecomers",
                msg("Latecomers"),
                {YES: term("latecomers", "may play"), NO: term("latecomers", "only watch")},
                msg(
                    "Someone who comes late may take the computer's seat at the next "
                    "deal, if you allow it."
                ),
            )._replace(is_advanced=True),
        ]

    def open(self) -> HostedTable:
        """Raises Refused."""
        self.remember()
        return self._lobby.open(self._visit, self.setup, self._options)


def clock_field(clock: ClockState, usual: int) -> Field:
    return Field(
        "clock",
        msg("Turn clock"),
        str(clock.seconds),
        lambda seconds: setattr(clock, "seconds", int(seconds)),
        {str(one): clocks.clock_in_words(one) for one in sorted({*clocks.CHOICES, usual})},
        msg("If the time runs out while someone is waiting, the computer plays that turn.")
        if clock.seconds
        else msg(
            "Everyone plays when they have time, and the match waits for them, even for days."
        ),
        short_label=term("choice for a table", "Clock"),
    )


def rules_of(hosted: HostedTable) -> list[Field]:
    """To read, and not to change: a table's house rules, and its clock."""
    seconds = hosted.clock.seconds
    rules = rule_fields(hosted.setup.game, dict(hosted.setup.rules))
    return [*rules, clock_field(ClockState(seconds), seconds)]
