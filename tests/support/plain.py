"""Plain mode's reader of moves, with no console."""

from cardgames.language import ENGLISH
from cardgames.plain.games import board_on
from cardgames.presenters.games import board_presenter
from cardgames.storage.settings import Settings


def plain_board(match, folder, language=ENGLISH):
    """For the seat whose turn it is."""
    presenter = board_presenter(match.game.name, Settings(folder / "settings.conf"))
    presenter.follow(match.view(match.turn))
    return board_on(presenter, language)
