"""A dialogue's pages as lines, with numbered choices."""

from cardgames.language import Problem, joined, msg
from cardgames.plain.console import Console
from cardgames.presenters.guest.dialogue import Choice, Dialogue, DialoguePage
from cardgames.words.sentences import noted


async def follow(dialogue: Dialogue, console: Console) -> None:
    """Until its last page has been left."""
    while True:
        page = dialogue.page()
        console.say(*filter(None, [dialogue.take_done()]))
        if page is None:
            return
        try:
            if (choice := await _choice_on(page, console)) is None:
                dialogue.back()
            elif not choice.prompt:
                await dialogue.choose(choice.key)
            elif typed := await console.read(joined([choice.prompt, ":"], "")):
                dialogue.give(choice.key, typed)
            elif len(page.choices) == 1:
                dialogue.back()
        except Problem as refusal:
            console.say(refusal.message)


async def _choice_on(page: DialoguePage, console: Console) -> Choice | None:
    if page.is_a_question:
        console.say(*page.paragraphs[:-1])
        return page.choices[0] if await console.confirm(page.paragraphs[-1]) else None
    console.say("", page.title, *page.paragraphs, *filter(None, [page.code, page.link]))
    if not page.choices or (len(page.choices) == 1 and page.choices[0].prompt):
        return next(iter(page.choices), None)
    numbered = {str(number): choice for number, choice in enumerate(page.choices, 1)}
    for number, choice in numbered.items():
        console.say(joined([number, noted(choice.label, [*filter(None, [choice.detail])])], ": "))
    while typed := await console.ask(msg("Type a number, or just press Enter to go back.")):
        if typed in numbered:
            return numbered[typed]
        console.say(msg("That is not one of the numbers."))
    return None
