// A key presses the button that the host has marked with it. Arrows move along the hand.

const COMPOSING = 229;

export function listenToKeys(page) {
  document.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || page.inert) return;
    // Safari ends a composition before it tells of the key that ended it.
    if (event.isComposing || event.keyCode === COMPOSING) return;
    const key = keyOf(event);
    const { target } = event;
    if (target.matches("input") && key !== "Escape") return;
    const scope = page.querySelector("dialog") ?? page;
    const isCard = target.matches(".hand button");
    const presses = key === "Enter" || key === " ";
    if (presses && !isCard && isReachedByKeys(target)) return;
    if (key.startsWith("Arrow")) {
      if (move(scope, key, target, isCard)) event.preventDefault();
      return;
    }
    const button = marked(scope, key) ?? (key === "Backspace" && marked(scope, "Escape"));
    if (button) event.preventDefault();
    if (button && !event.repeat) button.click();
  });
  document.addEventListener("click", (event) => {
    if (event.detail) clicked = event.target.closest("button");
  });
  // Without a listener, iOS never shows a button as :active.
  document.addEventListener("touchstart", () => {}, { passive: true });
}

let clicked = null;

// On a layout such as Greek or Russian, a letter is known by its place on the keyboard.
function keyOf({ key, code }) {
  if (key.length > 1) return key;
  const isOtherScript = /\p{L}/u.test(key) && !/\p{Script=Latin}/u.test(key);
  // Greek has its question mark, a semicolon, on the key of Q.
  const goesByPlace = isOtherScript || (key === ";" && code === "KeyQ");
  return (goesByPlace && code.startsWith("Key") ? code.at(-1) : key).toLowerCase();
}

function isReachedByKeys(target) {
  return target.matches("button, summary") && target !== clicked;
}

function marked(scope, key) {
  return [...scope.querySelectorAll("[data-key]")].find((one) => one.dataset.key === key);
}

function move(scope, key, target, isCard) {
  const isAcross = key === "ArrowLeft" || key === "ArrowRight";
  const isDialog = scope.matches("dialog");
  if (!isDialog && !isAcross) {
    if (isCard && target.hasAttribute("aria-pressed")) target.click();
    return isCard;
  }
  const row = [...scope.querySelectorAll(isDialog ? "button" : ".hand button:not(.dull)")];
  const by = key === "ArrowRight" || key === "ArrowDown" ? 1 : -1;
  const place = row.includes(target) ? row.indexOf(target) + by : Math.min(by, 0);
  row.at(place % row.length)?.focus();
  return row.length > 0;
}
