"""Checks the frames that one seat was sent against what its screen may show."""

import json
import re
from collections import defaultdict

from cardgames.engine.briscola501 import cards as italian
from cardgames.engine.events import DealEnded
from cardgames.engine.rummy500 import cards as french
from cardgames.engine.rummy500.events import Discarded
from cardgames.words.games import guide_for
from tests.support.web import nodes_in, text_of

PACKS = {"501": italian.PACK, "500": french.PACK[:52]}


def cards_in(game, tree):
    """By name, by drawing, or by the index and the suit of a tile. A joker's meaning is no card."""
    sent = re.sub(r"joker \(?as the \w+ of \w+", "", json.dumps(tree))
    tiles = {
        (text_of(node[2]), node[3][2][1]["href"][1:])
        for node in nodes_in(tree)
        if {"tile", "wild"} & set(node[1].get("class", "").split()) == {"tile"}
    }
    indexes = {
        "501": {1: "A", 8: "J", 9: "Kn", 10: "K"},
        "500": dict(enumerate("JQK", 11)) | {1: "A"},
    }
    return {
        card
        for card in PACKS[game]
        if re.search(rf'\b{card.name}|#{game}-{card}"', sent)
        or (indexes[game].get(card.rank, str(card.rank)), card.suit.word) in tiles
    }


def check_frames(frames, match, seat):
    game, guide = match.game.name, guide_for(match.game.name)
    may_show, discards, announced, left = defaultdict(set), [], set(), set()
    for step in match.steps:
        view = match.game.view(step.state, seat)
        discards = [] if step.seat is None else discards
        discards += [event.card for event in step.events if isinstance(event, Discarded)]
        for event in step.events:
            if isinstance(event, DealEnded):
                left.update(*event.left)
            announced |= {getattr(event, "card", None), getattr(event, "face", [None])[0]}
            announced |= {face.card for face in getattr(event, "faces", ())}
        if game == "501":
            public = [view.face_up, *view.trick, *(c for t in view.tricks[-2:] for c in t.cards)]
            public += [card for one in view.marriages for card in italian.COUPLES[one.suit]]
            public += [view.change.card] if view.change else []
        else:
            public = [face.card for meld in view.melds for face in meld.faces]
            public += [*view.visible_pile, *discards[-len(match.players) :]]
        may_show[f"{guide.deal_number(view.deal)} · {guide.words.moment(view)}"] |= {
            *view.hand,
            *public,
        }
    tables, log = 0, []
    for frame in filter(None, map(json.loads, frames)):
        assert set(frame) == {
            "body",
            "title",
            "lang",
            "offline",
            "address",
            "picks",
            "asked",
            "isPlaying",
            "news",
            "newsKept",
            "rings",
        }
        log = [*log, *frame["news"]][len(log) + len(frame["news"]) - frame["newsKept"] :]
        assert game == "501" or sum("discarded" in line for line in log) <= len(match.players)
        heading = next(node for node in nodes_in(frame["body"]) if node[0] == "h1")
        is_table = frame["body"][1]["id"] == "table-view"
        allowed = may_show[text_of(heading[-1])] if is_table else left
        assert cards_in(game, frame["body"]) <= allowed, text_of(frame["body"])
        assert cards_in(game, ["p", {}, frame["title"], *frame["news"]]) <= announced
        picks = {pick for page in json.loads(frame["picks"]) for pick in page}
        assert {card for card in PACKS[game] if str(card) in picks} <= allowed
        tables += is_table and bool(cards_in(game, frame["body"]))
    assert tables
