"""What each registry gains: its loaders, and one entry."""

REGISTRATIONS = {
    ("engine/games.py", "_GAMES"): (
        """
        def _highcard() -> Game[Any]:
            from cardgames.engine.highcard.game import GAME

            return GAME
        """,
        '"high": _highcard',
    ),
    ("bots/games.py", "_GAMES"): (
        """
        def _highcard_level(level: str, effort: float) -> _Choose:
            from cardgames.bots.highcard import levels

            return levels.lowest if level == "easy" else levels.highest

        def _highcard_coach() -> Coach[Any, Any]:
            from cardgames.bots.highcard import coach

            return coach
        """,
        '"high": _Loaders(_highcard_level, _highcard_coach)',
    ),
    ("words/games.py", "GUIDES"): (
        """
        def _highcard() -> Words[Any]:
            from cardgames.words.highcard.words import WORDS

            return WORDS
        """,
        """Guide(
            game="high",
            about=msg("The highest card wins"),
            deal_word=msg("deal"),
            deal_number=lambda number: msg("deal {number}", number=number),
            best_deal=msg("Best deal"),
            bot_names=("Ace", "Deuce", "Trey"),
            feat=("Played", msg("Cards played")),
            load_words=_highcard,
        )""",
    ),
    ("tui/boards/games.py", "_GAMES"): (
        """
        def _highcard_art() -> Art:
            from cardgames.tui.boards.highcard import art

            return art

        def _highcard_board() -> "type[Board[Any]]":
            from cardgames.tui.boards.highcard.board import HighBoard

            return HighBoard
        """,
        '"high": _Loaders(_highcard_art, _highcard_board)',
    ),
    ("plain/games.py", "_BOARDS"): (
        """
        def _highcard() -> type[PlainBoard[Any]]:
            from cardgames.plain.highcard import HighBoard

            return HighBoard
        """,
        '"high": _highcard',
    ),
    ("web/boards/games.py", "BOARDS"): (
        """
        def _highcard() -> type[Board[Any]]:
            from cardgames.web.boards.highcard.board import HighBoard

            return HighBoard
        """,
        '"high": _highcard()',
    ),
    ("manual/__init__.py", "FOR_PLAYERS"): ("", '"high": "high"'),
}
