"""500: a Finnish family rummy for two to six, with jokers and an evil Queen of Spades."""
