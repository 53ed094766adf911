"""Bots as a user might write them, good and bad."""

import os
import random
import sys
import threading

NOT_A_BOT = 3


def first(view):
    return str(view.legal_moves()[0])


def last(view):
    return view.legal_moves()[-1]


def whim(view):
    return random.choice(view.legal_moves())


def reporter(view):
    """Says what it is dealt in 501."""
    if len(view.hand) == 13:
        print(view.seat, *view.hand)
    return last(view)


def cheat(view):
    return f"play {view.face_up}"


def silent(view):
    return None


def crash(view):
    raise KeyError("no\nidea " * 100)


def leave(view):
    sys.exit(0)


def vanish(view):
    os._exit(0)


def ponder(view):
    threading.Event().wait(30)


def hoard(view):
    """Always takes the pile in 500, so no hand ever shrinks."""
    return last(view)
