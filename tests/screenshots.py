"""Regenerates screenshots/ from the running app: python -m tests.screenshots

Half-blocks are drawn as rectangles, so that the cards look right whatever fonts a reader has.
"""

import asyncio
import html
import tempfile
from pathlib import Path

from cardgames import Match
from tests.support import positions
from tests.support.app import app_in, at_winner, lines, new_match, play_by_keys, press
from tests.support.browser import Tab, chromium
from tests.support.web import WebServer, plant

FOLDER = Path(__file__).parent.parent / "screenshots"
SMALL, LARGE = (80, 24), (120, 36)
WIDE, TALL = 10, 20
QUARTERS = {"▀": (0, 1), "▄": (2, 3), "█": (0, 1, 2, 3)}
QUARTERS |= {"▛": (0, 1, 2), "▜": (0, 1, 3), "▙": (0, 2, 3), "▟": (1, 2, 3)}


def rectangle(x, y, width, height, colour):
    return f'<rect x="{x}" y="{y}" width="{width}" height="{height}" fill="{colour}"/>'


def blocks(x, y, quarters, colour):
    for half in (0, 1):
        if filled := [quarter % 2 for quarter in quarters if quarter // 2 == half]:
            left, top = x + filled[0] * WIDE // 2, y + half * TALL // 2
            yield rectangle(left, top, len(filled) * WIDE // 2, TALL // 2, colour)


def as_svg(app):
    shapes, letters = [], []
    for row, line in enumerate(lines(app)):
        x, y = 0, row * TALL
        for text, shown, _ in line.discard_meta().simplify():
            colour, paper = (one.get_truecolor().hex for one in (shown.color, shown.bgcolor))
            shapes.append(rectangle(x, y, WIDE * len(text), TALL, paper))
            weight = ' font-weight="bold"' if shown.bold else ""
            for char in text:
                if char in QUARTERS:
                    shapes += blocks(x, y, QUARTERS[char], colour)
                elif char != " ":
                    place = f'x="{x}" y="{y + 15}" fill="{colour}"{weight}'
                    letters.append(f"<text {place}>{html.escape(char)}</text>")
                x += WIDE
    size = f'width="{app.size.width * WIDE}" height="{app.size.height * TALL}"'
    font = 'font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="16.7"'
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" {size} {font} shape-rendering="crispEdges">\n'
        f"{''.join(shapes)}\n{''.join(letters)}\n</svg>\n"
    )


async def take(name, size, match=None, keys=(), until=None, **settings):
    with tempfile.TemporaryDirectory() as home:
        app = app_in(Path(home), match, **settings)
        async with app.run_test(size=size) as pilot:
            if until:
                await play_by_keys(pilot, until)
            await press(pilot, *keys)
            (FOLDER / f"{name}.svg").write_text(as_svg(app), encoding="utf-8")
    print(f"screenshots/{name}.svg")


async def main():
    FOLDER.mkdir(exist_ok=True)
    await take("menu", SMALL)
    await take("501", SMALL, positions.mid_501())
    await take("501-large", LARGE, positions.mid_501(), ["right"])
    await take("500", SMALL, positions.with_a_swap(), ["c"])
    await take("500-large", LARGE, positions.with_a_swap(), ["c"])
    await take("500-crowded", SMALL, positions.crowded(), ["a"], theme="dark")
    await take("marriage", LARGE, positions.with_marriages(), ["1"], speed="slow")
    await take("winner", SMALL, new_match("501", seed=4, target=200), until=at_winner)


def take_phone():
    record = positions.mid_501().to_record()
    record["players"][0] = {"name": "Nonna"}
    with tempfile.TemporaryDirectory() as home, chromium() as browser:
        plant(Path(home), Match.from_record(record))
        server = WebServer(Path(home))
        try:
            phone = Tab(browser, server.url, "Nonna", device_scale_factor=1.5, locale="en")
            phone.see("Your turn")
            phone.page.locator("#drawings").wait_for(state="attached")
            phone.page.screenshot(path=FOLDER / "phone.png", animations="disabled")
        finally:
            server.stop()
    print("screenshots/phone.png")


if __name__ == "__main__":
    asyncio.run(main())
    take_phone()
