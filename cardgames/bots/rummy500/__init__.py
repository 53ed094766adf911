"""The computer players of 500, and its coach.

Every level takes the pile only when it can lay a new meld, and then lays one. A pack holds at most
eighteen melds, and any other turn shrinks the stock or a hand, so every round comes to an end.
"""
