// Moves cards across the table. The host sends each as a hidden flight between two named spots.

const FLIGHT_MS = 340;

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

// A card starts from where its spot was before the page changed: it may have left the hand since.
export function notePositions(root) {
  const spots = [...root.querySelectorAll("[data-spot]")];
  return {
    boxes: new Map(spots.map((one) => [one.dataset.spot, one.getBoundingClientRect()])),
    flown: new Set(flightsIn(root).map((one) => one.dataset.flight)),
  };
}

export function moveCards(root, { boxes, flown }) {
  const spot = (name) => root.querySelector(`[data-spot="${CSS.escape(name)}"]`);
  const due = flightsIn(root).filter((one) => !flown.has(one.dataset.flight));
  for (const { dataset } of due)
    spot(dataset.end)?.closest("li")?.scrollIntoView({ block: "nearest" });
  if (reducedMotion.matches || document.hidden) return;
  for (const { dataset, firstChild } of due) {
    const start = boxes.get(dataset.start) ?? spot(dataset.start)?.getBoundingClientRect();
    const end = spot(dataset.end);
    if (start && end) fly(firstChild.cloneNode(true), start, end);
  }
}

function flightsIn(root) {
  return [...root.querySelectorAll("[data-flight]")];
}

// A copy flies above the page, where no scrolling part can cut it off.
function fly(card, start, end) {
  card.classList.add("flying");
  card.setAttribute("aria-hidden", "true");
  document.body.append(card);
  const own = card.getBoundingClientRect();
  const over = (box) => {
    const x = box.x + box.width / 2 - own.x - own.width / 2;
    const y = box.y + box.height / 2 - own.y - own.height / 2;
    const scale = Math.max(0.5, Math.min(box.width / own.width, box.height / own.height));
    return `translate(${x}px, ${y}px) scale(${scale})`;
  };
  const lands = end.matches(".card");
  const frames = {
    transform: [over(start), over(end.getBoundingClientRect())],
    opacity: [1, 1, 1, lands ? 1 : 0],
  };
  const timing = { duration: FLIGHT_MS, easing: "ease-in-out", fill: "forwards" };
  card.animate(frames, timing).onfinish = () => card.remove();
  if (lands) end.animate({ opacity: [0, 0] }, FLIGHT_MS);
}
