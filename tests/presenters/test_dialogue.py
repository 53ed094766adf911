"""A dialogue's way back to its open page."""

from functools import partial

import pytest

from cardgames.presenters.guest.dialogue import Choice, Dialogue, DialoguePage


def dialogue_of(done):
    """Every page has a link to one more, and a choice that does something."""
    dialogue = Dialogue()

    def page(depth):
        deeper = partial(dialogue.open, partial(page, depth + 1))
        choices = [
            Choice("deeper", "", deeper, is_a_link=True),
            Choice("delete", "", partial(done.append, depth)),
        ]
        return DialoguePage(str(depth), choices=choices)

    dialogue.open(partial(page, 0))
    return dialogue


async def test_the_links_followed_lead_to_the_open_page_but_not_to_a_question():
    dialogue = dialogue_of([])
    for _ in range(3):
        await dialogue.choose("deeper")
    dialogue.back()
    dialogue.ask("Sure?", [], "Yes", lambda: None)
    (again := dialogue_of([])).follow_links(dialogue.links_followed)
    assert (again.page().title, again.links_followed) == ("2", ["deeper", "deeper"])


@pytest.mark.parametrize("key", ["delete", "made up"])
def test_following_links_stops_at_any_other_key_and_does_nothing(key):
    (dialogue := dialogue_of(done := [])).follow_links(["deeper", key, "deeper"])
    assert (dialogue.page().title, done) == ("1", [])
