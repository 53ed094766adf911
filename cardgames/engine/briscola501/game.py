"""501, as a match needs it."""

from cardgames.engine.briscola501 import cards, moves, rules, state, view
from cardgames.engine.game import Game

GAME = Game(
    name="501",
    player_counts=range(state.PLAYERS, state.PLAYERS + 1),
    usual_players=state.PLAYERS,
    house_rules=state.HOUSE_RULES,
    pack=cards.PACK,
    parse_card=cards.parse_card,
    parse_move=moves.parse_move,
    start=rules.start,
    deal_sizes=rules.deal_sizes,
    deal=rules.deal,
    legal_moves=rules.legal_moves,
    play=rules.play,
    view=view.view_of,
    view_type=view.View,
)
