"""500, as a match needs it."""

from cardgames.engine.game import Game
from cardgames.engine.rummy500 import cards, legal, moves, rules, state, view

GAME = Game(
    name="500",
    player_counts=range(2, 7),
    usual_players=4,
    house_rules=state.HOUSE_RULES,
    pack=cards.PACK,
    parse_card=cards.parse_card,
    parse_move=moves.parse_move,
    start=rules.start,
    deal_sizes=rules.deal_sizes,
    deal=rules.deal,
    legal_moves=legal.legal_moves,
    play=rules.play,
    view=view.view_of,
    view_type=view.View,
)
