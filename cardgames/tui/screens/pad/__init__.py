"""The score pad: the list of pads, one pad, and the pack to pick cards from."""
