"""Reviews that have already been made, and a finished deal to make one of."""

import json

from cardgames.storage.profile import Folders, Profile
from tests.support.app import new_match, played_until
from tests.support.files import SAMPLES

SAMPLE = SAMPLES / "coach" / "reviews.json"


def plant_findings(home, change=lambda record: None):
    """The sample: two deals of each game, and a puzzle from each, first 501's and then 500's."""
    record = json.loads(SAMPLE.read_text())
    for place, puzzle in enumerate(record["puzzles"]):
        puzzle["due"] = place
    change(record)
    path = home / "coach" / "reviews.json"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(record))
    return path


def with_a_history(record):
    costs = {"501": [14, 9, 0, 17, 11, 6, 12, 0, 8, 3, 0, 7, 4, 0], "500": [42, 0, 25, 60, 12]}
    record["deals"] = [
        {"id": f"{game}-{time}", "game": game, "time": time, "deal": 1, "cost": cost}
        for game, each in costs.items()
        for time, cost in enumerate(each)
    ]


def profile_in(home, quota=None):
    return Profile(Folders.under(home), quota)


def in_deal(game, deal, **options):
    """A match in which so many deals have been dealt."""
    match = new_match(game, seed=5, **options)
    return played_until(match, lambda match: match.view(0).deal == deal, "easy")
