"""What a reason states as fact is checked here against the cards that the coach cannot see."""

import re
from collections import defaultdict
from functools import cache
from itertools import islice, permutations

import pytest

from cardgames.bots.briscola501.coach import reasons
from cardgames.bots.briscola501.coach.describing import what_it_does
from cardgames.bots.briscola501.coach.ideas import idea_for_the_match, ideas_for
from cardgames.bots.briscola501.coach.ledger import Source
from cardgames.bots.briscola501.coach.study import Gap
from cardgames.bots.briscola501.counting import Count
from cardgames.engine.briscola501 import rules
from cardgames.engine.briscola501.cards import COUPLES, PACK, SUITS
from cardgames.engine.briscola501.moves import Change, Play
from tests.bench import reasons501
from tests.bots.briscola501.positions import after, positions, seen

WORDS = (
    {card.name: card for card in PACK}
    | {suit.word: suit for suit in SUITS}
    | {"The next player": 1, "The last player in this trick": 2}
)
BLANKS = {
    "CARD": r"(\w+ of \w+)",
    "SUIT": "(coins|cups|swords|sticks)",
    "RIVAL": "(The next player|The last player in this trick)",
    "#": r"(\d+)",
}


class Truth:
    """A position as someone would see it who could look into every hand."""

    def __init__(self, state):
        self.state, self.seat, self.trumps = state, state.turn, state.face_up.suit
        self.hands = [state.hands[(self.seat + later) % 3] for later in range(3)]
        self.hand, self.theirs = self.hands[0], self.hands[1] + self.hands[2]
        self.to_come = 2 - len(state.trick)
        self.cards = rules.playable(self.hand, state.trick, self.trumps)
        self.couples = rules.undeclared(self.hand, state.marriages)

    def held(self, suit, later=0):
        return [card for card in self.hands[later] if card.suit == suit]

    def out(self, suit):
        return [card for card in self.theirs if card.suit == suit]

    def takers(self, card):
        """Who could take the trick after this card, changes of the 7 included."""

        def endings(state):
            if not state.trick:
                return {state.tricks[-1].seat}
            moves = [m for m in rules.legal_moves(state) if isinstance(m, Play | Change)]
            return set().union(*(endings(after(state, move)) for move in moves))

        return endings(after(self.state, Play(card)))

    def is_sure(self, card):
        return self.takers(card) == {self.seat}

    def heads(self, card):
        return rules.winning_card((*self.state.trick, card), self.trumps) == card

    def cannot_win(self):
        return all(self.seat not in self.takers(card) for card in self.cards)

    def may_be_trumped(self, card):
        return self.to_come and card.suit != self.trumps and self.out(self.trumps)


FACTS = {
    "The King and Knight of SUIT score # points now. You keep both cards.": lambda t, s, n: (
        s in t.couples and n == (40 if s == t.trumps else 20)
    ),
    "The CARD completes a marriage in trumps, worth 40 points.": lambda t, c: (
        c == t.state.face_up and set(COUPLES[t.trumps]) - set(t.hand) == {c}
    ),
    "Swap your 7 for the CARD, a trump worth # points.": lambda t, c, n: (
        c == t.state.face_up and c.points == n
    ),
    "It is your last card.": lambda t: len(t.hand) == 1,
    "You must follow suit, and this is your only card in SUIT.": lambda t, s: (
        t.state.trick[0].suit == s and len(t.held(s)) == 1
    ),
    "You have no SUIT, so you must play your only trump.": lambda t, s: (
        not t.held(s) and len(t.held(t.trumps)) == 1
    ),
    "Keep the CARD: you need it to declare your marriage.": lambda t, c: (
        c.suit in t.couples and c in COUPLES[c.suit]
    ),
    "The CARD cannot win this trick, and would give away # points.": lambda t, c, n: (
        t.seat not in t.takers(c) and c.points == n
    ),
    "RIVAL has no SUIT, so your CARD could be trumped.": lambda t, r, s, c: (
        r <= t.to_come and not t.held(s, r) and t.may_be_trumped(c)
    ),
    "Keep the CARD for now: the CARD has not been played, and could take it.": lambda t, c, top: (
        t.to_come and top in t.out(c.suit) and top > c
    ),
    "Your CARD could be trumped now. It should be safer later.": Truth.may_be_trumped,
    "The CARD is sure to win this trick, so you lead next.": Truth.is_sure,
    "The CARD is sure to win this trick, and at least # points.": lambda t, c, n: (
        t.is_sure(c) and n == sum(card.points for card in (*t.state.trick, c))
    ),
    "You play last, so the CARD wins this trick and # points.": lambda t, c, n: (
        not t.to_come and t.is_sure(c) and n == sum(card.points for card in (*t.state.trick, c))
    ),
    "The CARD risks no points, and may cost an opponent a trump.": lambda t, c: (
        not c.points and t.may_be_trumped(c) and not (t.held(c.suit, 1) and t.held(c.suit, 2))
    ),
    "The CARD is a safe lead: it risks no points.": lambda t, c: t.to_come == 2 and not c.points,
    "The CARD is winning so far, and it risks no points.": lambda t, c: t.heads(c) and not c.points,
    "The CARD may be beaten, but it risks only # points.": lambda t, c, n: c.points == n,
    "Let this trick go, and keep a higher card for later.": lambda t: any(map(t.heads, t.cards)),
    "You cannot win this trick, and the CARD gives away no points.": lambda t, c: (
        t.cannot_win() and not c.points
    ),
    "You cannot win this trick, and the CARD gives away the fewest points.": lambda t, c: (
        t.cannot_win() and c.points == min(card.points for card in t.cards)
    ),
    "You cannot win .* the CARD: a higher card could take it later anyway.": lambda t, c: (
        t.cannot_win() and max(t.out(c.suit)) > c
    ),
    "You cannot win this trick. .* the CARD: it could be trumped later anyway.": lambda t, c: (
        t.cannot_win() and c.suit != t.trumps and t.out(t.trumps)
    ),
}

# Each is given the better card and the worse, and then what the sentence names.
IDEAS = {
    "Lead a trump, to make the others use up their trumps.": lambda t, best, other: (
        t.to_come == 2 and best.suit == t.trumps != other.suit and t.out(t.trumps)
    ),
    "You play last, so take the points with the CARD.": lambda t, best, other, c: (
        c == best
        and not t.to_come
        and t.is_sure(c)
        and (c.points > other.points or not t.heads(other))
    ),
    "Take a sure trick: nobody can beat the CARD.": lambda t, best, other, c: (
        c == best and t.to_come and t.is_sure(c)
    ),
    "Play the CARD now, before the others run out of that suit.": lambda t, best, other, c: (
        c == best and t.may_be_trumped(c) and all(one < c for one in t.out(c.suit))
    ),
    "Try for the trick now: few cards can beat the CARD.": lambda t, best, other, c: (
        c == best and t.heads(c) and t.to_come
    ),
    "The CARD can win this trick, and the CARD cannot.": lambda t, best, other, *named: (
        named == (best, other) and t.heads(best) and not t.heads(other)
    ),
    "The CARD is harder to beat than the CARD.": lambda t, best, other, *named: (
        named == (best, other) and t.heads(best) and t.to_come
    ),
    "The others must follow suit, so the CARD may take the CARD.": lambda t, best, _, c, prize: (
        c == best and t.to_come == 2 and prize in t.out(c.suit) and prize.points and prize < c
    ),
    "Lead a card with no points, and keep the CARD for later.": lambda t, best, other, c: (
        c == other and t.to_come == 2 and c.points > best.points == 0
    ),
    "The CARD should be enough to win. Keep the CARD for another trick.": lambda t, b, o, *named: (
        named == (b, o) and t.heads(b) and b.suit == o.suit and b < o
    ),
    "The CARD is enough to win. Keep the CARD for another trick.": lambda t, b, o, *named: (
        named == (b, o) and t.is_sure(b) and b.suit == o.suit and b < o
    ),
    "Play low now, and keep the CARD for later.": lambda t, best, other, c: (
        c == other and best.suit == c.suit and best < c
    ),
    "Lose this trick cheaply, and keep the CARD for later.": lambda t, best, other, c: (
        c == other and not t.heads(best) and best.points <= c.points
    ),
    "Hold back the CARD: later it may take the CARD.": lambda t, best, other, c, prize: (
        c == other and prize in t.out(c.suit) and prize.points and c > max(t.out(c.suit))
    ),
    "Keep the CARD to protect your CARD: .*": lambda t, best, other, low, c: (
        low == other and c.suit == low.suit != best.suit and low < c < max(t.out(c.suit))
    ),
    "Lead the CARD to bring out the Ace of that suit.": lambda t, best, other, c: (
        c == best and t.to_come == 2 and c.suit != other.suit and max(t.out(c.suit)).rank == 1
    ),
    "Lead the CARD to bring out the high cards of that suit.": lambda t, best, other, c: (
        c == best and t.to_come == 2 and c.suit != other.suit and max(t.out(c.suit)) > c
    ),
    "Lead another suit, so that the others keep their SUIT .*": lambda t, best, other, s: (
        t.to_come == 2 and other.suit == s != best.suit and t.may_be_trumped(other)
    ),
    "Save your trumps for tricks with more points in them.": lambda t, best, other: (
        other.suit == t.trumps != best.suit
    ),
    "Play your last card in SUIT, so you can trump that suit.": lambda t, best, other, s: (
        t.held(s) == [best] and len(t.held(other.suit)) > 1 and t.held(t.trumps) and s != t.trumps
    ),
    "Use up your few SUIT, so you can trump that suit sooner.": lambda t, best, other, s: (
        s == best.suit and len(t.held(s)) == 2 < len(t.held(other.suit)) and t.held(t.trumps)
    ),
    "Keep the CARD, so that you need not waste a trump on that suit.": lambda t, best, other, c: (
        t.held(c.suit) == [other] and t.held(t.trumps) and t.out(c.suit)
    ),
    "An opponent has no SUIT, and may have to use up a trump.": lambda t, best, other, s: (
        best.suit == s != other.suit and t.out(t.trumps) and not (t.held(s, 1) and t.held(s, 2))
    ),
    "Lead your long suit: the others will soon have to use up .*": lambda t, best, other: (
        len(t.held(best.suit)) >= 4 and len(t.out(best.suit)) < len(t.out(other.suit))
    ),
    "Let someone else win this trick, so that you need not lead next.": lambda t, best, other: (
        t.heads(other) and not t.heads(best)
    ),
    "If someone beats the CARD, they must lead, .*": lambda t, best, other, c: (
        c == best and t.heads(best) and t.heads(other) and t.to_come
    ),
    "Win this trick, so that you choose the next suit.": lambda t, best, other: t.is_sure(best),
    "Keep the CARD: later you can lead it, .*": lambda t, best, other, c: (
        c == other and not c.points and c.suit != t.trumps and max(t.out(c.suit)) > c and t.hand[2:]
    ),
    "Try to win this trick, so that you choose the next suit.": lambda t, best, other: (
        t.heads(best) and t.to_come
    ),
}


def pattern(sentence):
    return re.compile(re.sub("|".join(BLANKS), lambda blank: BLANKS[blank[0]], sentence))


def sayings(view):
    """What would be said in a position, whichever cause the search were to find."""
    moves = view.legal_moves()
    cards = [move.card for move in moves if isinstance(move, Play)]
    yield from (reasons.for_declaration(view, m) for m in moves if not isinstance(m, Play))
    if len(moves) == 1:
        yield reasons.for_only_card(view, cards[0])
    yield from (what_it_does(view, card) for card in cards[::3])
    for best, other in list(permutations(cards, 2))[::5]:
        for cause in (*Source, *(card for card in view.hand if card.points)):
            yield reasons.for_gap(view, best, other, Gap(1, 0, {cause: 1}, 0, 0))


@cache
def said():
    occasions = defaultdict(set)
    for state in positions(60):
        if state.rules.target == 501:
            for saying in set(sayings(seen(state))):
                occasions[str(saying)].add(state)
    return occasions


@pytest.mark.parametrize("sentence", FACTS)
def test_a_sentence_is_true_whenever_it_is_said(sentence):
    matches = list(filter(None, map(pattern(sentence).fullmatch, said())))
    assert matches
    for match in matches:
        blanks = [int(word) if word.isdigit() else WORDS[word] for word in match.groups()]
        for state in said()[match[0]]:
            assert FACTS[sentence](Truth(state), *blanks), (match[0], state)


@cache
def ideas():
    """For each position and pair of cards, the ideas on offer for any cause."""
    found = {}
    for state in positions(24):
        view = seen(state)
        count, causes = Count(view), (*Source, *(card for card in view.hand if card.points))
        for pair in list(permutations(Truth(state).cards, 2))[::5]:
            offered = (idea for cause in causes for idea in ideas_for(count, *pair, cause))
            found[state, *pair] = set(map(str, offered))
    return found


@pytest.mark.parametrize("sentence", IDEAS)
def test_an_idea_is_said_where_it_is_true_and_never_of_the_opposite_choice(sentence):
    idea = pattern(sentence)
    occasions = [
        (key, m) for key, texts in ideas().items() for m in map(idea.fullmatch, texts) if m
    ]
    assert occasions
    for (state, best, other), match in occasions:
        named = [WORDS[word] for word in match.groups()]
        assert IDEAS[sentence](Truth(state), best, other, *named), (match[0], state)
    for (state, best, other), match in occasions[:20]:
        count = Count(seen(state))
        for cause in (*Source, *count.view.hand):
            assert match[0] not in map(str, ideas_for(count, other, best, cause))


def test_an_idea_for_the_match_names_who_really_takes_the_trick():
    told = set()
    for state in positions(12):
        truth, count = Truth(state), Count(seen(state))
        for best, other in permutations(truth.cards, 2):
            if idea := idea_for_the_match(count, best, other):
                (taker,) = truth.takers(best)
                (third,) = {0, 1, 2} - {taker, truth.seat}
                is_ahead = state.scores[taker] >= state.scores[third]
                assert ("higher" in str(idea)) == is_ahead == (best.points < other.points)
                told.add(is_ahead)
    assert told == {True, False}


def test_all_else_is_worded_as_a_guess():
    known = [*map(pattern, FACTS | IDEAS), re.compile("Swap your 7, or.*")]
    guess = re.compile("likely|probably|should|chance|computer rates")
    unknown = [text for text in said() if not any(p.match(text) for p in known)]
    assert [text for text in unknown if not guess.search(text)] == []


def test_the_reason_given_is_the_real_one():
    views = islice(reasons501.positions(seed=1), 5)
    held = [true for view in views for _, true, _ in reasons501.checked(view, 1)[1]]
    assert len(held) >= 5
    assert all(held)


def test_the_check_of_reasons_refuses_a_cause_that_is_true_but_small():
    parts = {"trumps": 0.2, "this trick": 3.0}
    assert reasons501.holds("this trick", {"worth": 3.2}, parts)
    assert not reasons501.holds("trumps", {"worth": 3.2}, parts)
    assert not reasons501.holds("as good", {"worth": 3.2}, parts)
