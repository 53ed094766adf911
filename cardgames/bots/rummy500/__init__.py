"""The computer players of 500, and its coach.

Every round between them ends. A level takes the pile in order to lay a new meld, and a pack holds
at most eighteen. Any other turn shrinks the stock or a hand, with one exception: a seat takes the
pile for nothing rather than end a match that it must lose. That costs it 50 points each time, and
needs a rival at the target, so some seat that does not keep doing it will end the round.
"""
