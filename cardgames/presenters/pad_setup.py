"""The form for a new score pad."""

from functools import partial

from cardgames.engine.house_rules import RuleValue
from cardgames.language import msg, term
from cardgames.presenters.fields import Field, in_sentences
from cardgames.presenters.setup import rule_fields
from cardgames.scorepad import words
from cardgames.scorepad.games import PAD_GAMES, counting_for
from cardgames.scorepad.pad import Pad
from cardgames.scorepad.store import names_in, new_pad
from cardgames.scorepad.tally import Tally
from cardgames.storage.pads import PadFolder
from cardgames.words.games import guide_for

_LONGEST_NAMES = 250


class PadForm:
    """The choices for a new pad. They start as the `latest` pad's, for the same people again."""

    def __init__(self, latest: Tally | None) -> None:
        self.game = latest.game if latest else PAD_GAMES[0]
        self.names = list(latest.players) if latest else []
        self._rules: dict[str, dict[str, RuleValue]] = {game: {} for game in PAD_GAMES}
        self._rules[self.game].update(latest.rules if latest else {})

    def fields(self) -> list[Field]:
        game = Field(
            "game",
            term("set-up", "Game"),
            self.game,
            partial(setattr, self, "game"),
            {game: game for game in PAD_GAMES},
            guide_for(self.game).about,
        )
        names = Field(
            "names",
            term("set-up", "Players"),
            ", ".join(self.names),
            lambda line: setattr(self, "names", names_in(line)),
            note=words.ASK_NAMES,
            limit=_LONGEST_NAMES,
            if_empty=msg("Type their names"),
        )
        rules = rule_fields(self.game, self._rules[self.game])
        return [game, names, *(one for one in rules if one.key in counting_for(self.game).rules)]

    @in_sentences()
    def start(self, folder: PadFolder) -> Pad:
        return new_pad(folder, self.game, self.names, self._rules[self.game])
