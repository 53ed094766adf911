"""Measures a page in a browser for what overlaps, hides, or is too small or too faint."""

from tests.support.terminal import PATIENCE

SIZES = {
    "phone": (360, 640),
    "small phone": (375, 553),
    "small phone sideways": (640, 290),
    "phone sideways": (750, 342),
    "desktop": (1280, 800),
}

FLAWS = r"""async () => {
  await new Promise(requestAnimationFrame);
  const TOUCH = 43.9, CONTRAST = 4.5, LEAST_NAME_EM = 3, LEAST_SCROLLING_PX = 80;
  const flaws = new Set(), styles = new Map(), views = new Map();
  const style = (node) => styles.get(node) ?? styles.set(node, getComputedStyle(node)).get(node);
  const told = (node) => {
    const words = (node.ariaLabel ?? node.textContent).slice(0, 40);
    return `<${node.localName} class="${node.getAttribute("class") ?? ""}">${words}`;
  };
  const note = (flaw, ...nodes) => flaws.add(`${flaw}: ${nodes.map(told).join(" and ")}`);
  const shared = (a, b) => ({
    left: Math.max(a.left, b.left), right: Math.min(a.right, b.right),
    top: Math.max(a.top, b.top), bottom: Math.min(a.bottom, b.bottom),
  });
  const isWider = (a, b) => a.left < b.left - 1 || a.right > b.right + 1;
  const isTaller = (a, b) => a.top < b.top - 1 || a.bottom > b.bottom + 1;

  // Text is compared with its own or its parents' background, and at worst with the lightest felt.
  const parts = (colour) => [...colour.match(/[\d.]+/g).map(Number), 1];
  const behind = (node) => {
    if (node === document.body) return [0x14, 0x60, 0x3c];
    const own = parts(style(node).backgroundColor);
    if (own[3] === 1) return own;
    return behind(node.parentElement).map((under, n) => own[n] * own[3] + under * (1 - own[3]));
  };
  const light = (colour) => [0.2126, 0.7152, 0.0722].reduce((sum, weight, n) => {
    const part = colour[n] / 255;
    return sum + weight * (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4);
  }, 0.05);

  // The nearest element that cuts off what is in it, which may be the node itself.
  const frameOf = (node) => {
    if (!node || node === document.body) return null;
    if (!views.has(node)) {
      const cuts = style(node).overflowX !== "visible" && style(node).display !== "inline";
      views.set(node, cuts ? node : frameOf(node.parentElement));
    }
    return views.get(node);
  };
  const scrolls = (node) => style(node).overflowY === "auto";
  const screen = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };

  // What is left of a box, after noting whatever hides a part of it permanently.
  const inSight = (node, box, frame) => {
    const edge = frame?.getBoundingClientRect() ?? screen;
    if (frame?.matches("bdi")) {
      const room = Math.max(edge.width, edge.height) / parseFloat(style(frame).fontSize);
      const isCut = isWider(box, edge) || isTaller(box, edge);
      // The tag under a melded card is meant to be only the start of a name.
      if (isCut && room < LEAST_NAME_EM && !frame.closest(".stretch")) note("name lost", node);
    } else if (isWider(box, edge)) note("cut off at the side", node);
    else if (frame && scrolls(frame)) return shared(box, edge);
    else if (isTaller(box, edge)) note(frame ? "cut off" : "below the fold", node);
    return frame ? inSight(node, shared(box, edge), frameOf(frame.parentElement)) : box;
  };

  const things = [];
  for (const node of document.querySelectorAll("#page *:not(svg *, [hidden], [hidden] *)")) {
    if (!node.checkVisibility()) continue;
    const box = node.getBoundingClientRect();
    if (node.matches("button, input, summary")) {
      if (Math.min(box.width, box.height) < TOUCH) note("too small", node);
      if (!(node.ariaLabel || node.textContent || node.labels.length)) note("no name", node);
    }
    if (node.matches("button, input, summary, .card, .player, .qr, progress")) {
      things.push({ node, box: inSight(node, box, frameOf(node.parentElement)) });
    }
    if (scrolls(node)) {
      if (isWider(box, screen) || isTaller(box, screen)) note("below the fold", node);
      const beyond = node.scrollHeight - node.clientHeight;
      const hasCue = getComputedStyle(node, "::after").content !== "none";
      if (beyond > 1 && node.matches(".table")) note("the whole table scrolls", node);
      if (beyond > 1 && node.matches(".hand:not(.many)")) note("a small hand scrolls", node);
      if (beyond - Math.abs(node.scrollTop) > 12 && !hasCue) note("scrolls with no cue", node);
      if (beyond > 1 && box.height < LEAST_SCROLLING_PX) note("scrolls in a strip", node);
    }
    const texts = [...node.childNodes].filter((child) => child.data?.trim());
    if (!texts.length) continue;
    const ratio = light(parts(style(node).color)) / light(behind(node));
    if (Math.max(ratio, 1 / ratio) < CONTRAST) note("too faint", node);
    if (node.closest(".card")) continue;
    const holder = node.closest("button:not(.slot), td, th, .player, .seats li");
    const isLabel = node.closest("button, th") && !node.closest("bdi");
    for (const text of texts) {
      const range = new Range();
      for (const word of isLabel ? text.data.matchAll(/\p{L}*\p{Ll}{3}/gu) : []) {
        range.setStart(text, word.index);
        range.setEnd(text, word.index + word[0].length);
        if (range.getClientRects().length > 1) note("word broken", node);
      }
      range.selectNode(text);
      for (const { left, right, top, bottom } of range.getClientRects()) {
        // A line's box is taller than its letters.
        const spare = parseFloat(style(node).fontSize) / 5;
        const letters = { left, right, top: top + spare, bottom: bottom - spare };
        const seen = inSight(node, letters, frameOf(node));
        if (holder && isWider(seen, holder.getBoundingClientRect())) note("spills out", node);
        things.push({ node, box: seen, cell: node.closest("td, th") });
      }
    }
  }

  // Things in different layers, or in one fan of cards or one card's button, are meant to overlap.
  const shown = things.filter(({ box }) => box.bottom > box.top);
  for (const one of shown) {
    one.layer = one.node.closest("dialog, .banner, .overheard, .badge");
    one.group = one.node.closest(".cover, .slot");
  }
  shown.forEach((a, place) => {
    for (const b of shown.slice(place + 1)) {
      const both = shared(a.box, b.box), across = both.right - both.left;
      if (both.bottom - both.top <= 1 || across < -3 || a.layer !== b.layer) continue;
      if (a.node.contains(b.node) || (a.group && a.group === b.group)) continue;
      if (across > 1) note("overlap", a.node, b.node);
      else if (a.cell && b.cell && a.cell !== b.cell) note("run together", a.node, b.node);
    }
  });
  return [...flaws];
}"""

_SPEAK = """([code, patience]) => new Promise((resolve, reject) => {
  const html = document.documentElement;
  if (html.lang === code) return resolve();
  setTimeout(() => reject(new Error(`it never spoke ${code}`)), patience * 1000);
  new MutationObserver(() => html.lang === code && resolve()).observe(html, { attributes: true });
  const button = document.getElementById("page").appendChild(document.createElement("button"));
  button.dataset.lang = code;
  button.click();
  button.remove();
})"""

_MOUSE_WHEN_WIDE = """() => {
  for (const rule of [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules])) {
    if (rule.conditionText === "(pointer: fine)") rule.media.mediaText = "(min-width: 1000px)";
  }
}"""


def flaws_in(tab):
    return tab.page.evaluate(FLAWS)


def speak(tab, code):
    """Changes the language of whatever page is open, as the menu's button for it would."""
    tab.page.evaluate(_SPEAK, [code, PATIENCE])


def show_keys_on_a_desktop(tab):
    """A tab cannot change its finger for a mouse, so the styles for one go by its width instead."""
    tab.page.evaluate(_MOUSE_WHEN_WIDE)


def resize(tab, size):
    width, height = SIZES[size]
    tab.page.set_viewport_size({"width": width, "height": height})
