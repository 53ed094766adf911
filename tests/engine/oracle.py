"""What is legal, worked out by brute force on notation. It shares no code with the engine."""

from collections import Counter
from functools import cache
from itertools import combinations_with_replacement

from tests.engine.helpers import PACKS, RANKS_500, texts

CARDS = PACKS["500"][:53]
FACES = [*CARDS, *(f"*={name}" for name in (*PACKS["500"][:52], *RANKS_500))]
LADDER = [*RANKS_500, "A"]
RUNS = {
    tuple(sorted(rank + suit for rank in LADDER[low : low + size]))
    for suit in "SHDC"
    for size in range(3, 14)
    for low in range(len(LADDER) - size + 1)
}


def candidates(game, view):
    """Every move but a meld that the notation can express here, legal or not."""
    if game == "501":
        return ["change", *(f"marriage {s}" for s in "DCSB"), *(f"play {c}" for c in PACKS[game])]
    numbers = range(len(view.melds) + 2)
    return [
        "draw",
        "take",
        *(f"discard {card}" for card in CARDS),
        *(f"add {number} {face}" for number in numbers for face in FACES),
        *(f"swap {number} {card}" for number in numbers for card in CARDS),
    ]


def listed_moves(game, view):
    """What `legal_moves` must give, each move as its `key`."""
    threes = [] if game == "501" else all_threes()
    return sorted(key(m) for m in (*candidates(game, view), *threes) if allows(game, view, m))


def key(move):
    word, *rest = str(move).split()
    return (word, *(sorted(rest) if word == "meld" else rest))


def allows(game, view, move):
    return (_allows_501 if game == "501" else _allows_500)(view, *move.split())


@cache
def all_threes():
    triples = combinations_with_replacement(FACES, 3)
    return [f"meld {' '.join(faces)}" for faces in triples if is_meld(faces)]


def is_meld(faces):
    real = [face for face in faces if face[0] != "*"]
    if not real:
        return list(faces) == ["*"] * 3
    rank = real[0][:-1]
    if all(face == f"*={rank}" or face[:-1] == rank for face in faces):
        return len(faces) in (3, 4) and len(set(real)) == len(real)
    return tuple(sorted(face.removeprefix("*=") for face in faces)) in RUNS


def _allows_501(view, word, what=None):
    hand, trumps = texts(view.hand), str(view.face_up)[-1]
    if word == "change":
        return f"7{trumps}" in hand
    if word == "marriage":
        in_time = view.rules.marriage == "any-turn" or (len(hand) < 13 and not view.trick)
        declared = [str(marriage.suit) for marriage in view.marriages]
        return in_time and what not in declared and {f"9{what}", f"10{what}"} <= set(hand)
    held = {card[-1] for card in hand}
    duties = (
        [suit for suit in (str(view.trick[0])[-1], trumps) if suit in held] if view.trick else []
    )
    return what in hand and (not duties or what[-1] == duties[0])


def _allows_500(view, word, *rest):
    if word in ("draw", "take"):
        return view.phase == "draw"
    if view.phase == "draw" or (view.phase == "opening" and word != "discard"):
        return False
    faces = rest[1:] if word in ("add", "swap") else rest
    if not Counter(face.partition("=")[0] for face in faces) <= _held(view.hand):
        return False
    if word == "discard":
        return True
    if word == "meld":
        return len(faces) < len(view.hand) and is_meld(faces)
    number, face = int(rest[0]), rest[1]
    if not view.has_meld[view.seat] or not 1 <= number <= len(view.melds):
        return False
    waiting = view.rules.add == "all-melded" and not all(view.has_meld)
    if waiting and view.starters[number - 1] != view.seat:
        return False
    meld = texts(view.melds[number - 1].faces)
    if word == "add":
        return len(view.hand) > 1 and is_meld([*meld, face])
    return f"*={face}" in meld or f"*={face[:-1]}" in meld


@cache
def _held(hand):
    return Counter(texts(hand))
