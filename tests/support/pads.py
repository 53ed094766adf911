"""Score pads with something on them."""

from cardgames.language import ENGLISH
from cardgames.scorepad.store import new_pad
from cardgames.storage.profile import Folders, Profile


def pads_in(home):
    return Profile(Folders.under(home)).pads


def pad_with(home, game, *lines, names=("Ann", "Bo", "Cy"), **rules):
    pad = new_pad(pads_in(home), game, names, rules)
    return typed(pad, *lines)


def typed(pad, *lines):
    for line in lines:
        pad.type_in(str(line), ENGLISH)
    return pad
