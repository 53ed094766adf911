// Keeps what matters in sight: above a phone's keyboard, and within the parts that scroll.

const SCROLLING = ".scroll, .table, .laid, .hand, dialog, footer";
const SLACK_PX = 12;

let revealed = "";

// The style sheet draws an arrow on a part that has more to scroll to.
export function markScrolling() {
  for (const part of document.querySelectorAll(SCROLLING)) {
    const beyond = part.scrollHeight - part.clientHeight - Math.abs(part.scrollTop);
    const scrolls = getComputedStyle(part).overflowY === "auto";
    part.toggleAttribute("data-more", scrolls && beyond > SLACK_PX);
  }
}

// Scrolls to the first of what the host wants seen, and only when that changes.
export function reveal(root) {
  const wanted = [...root.querySelectorAll("[data-reveal]")];
  const names = wanted.map((one) => one.dataset.reveal).join();
  if (names !== revealed) wanted[0]?.scrollIntoView({ block: "nearest" });
  revealed = names;
}

// Safari lays its keyboard over the page, where other browsers shrink the page.
function avoidKeyboard() {
  const { height, offsetTop, scale } = window.visualViewport;
  const covered = document.documentElement.clientHeight - height;
  const isCovered = covered > 1 && Math.abs(scale - 1) < 0.01;
  document.body.style.top = isCovered ? `${offsetTop}px` : "";
  document.body.style.height = isCovered ? `${height}px` : "";
  markScrolling();
}

window.visualViewport.addEventListener("scroll", avoidKeyboard);
window.visualViewport.addEventListener("resize", () => {
  avoidKeyboard();
  document.querySelector("input:focus")?.scrollIntoView({ block: "nearest" });
});
window.addEventListener("resize", markScrolling);
for (const kind of ["scroll", "toggle"]) document.addEventListener(kind, markScrolling, true);
