// Steps through a review. Keys, swipes and links all move the slider that lies on the chart, and htmx follows that.

import { onShortcut } from "../dicesite/shortcuts.js";

const SWIPE_PX = 50;
/** @type {Record<string, number>} */
const KEYS = { ArrowLeft: -1, ArrowRight: 1 };

const review = /** @type {HTMLElement} */ (document.getElementById("review"));
const slider = /** @type {HTMLInputElement} */ (review.querySelector("[type=range]"));

/** @param {number} at */
function goTo(at) {
  slider.valueAsNumber = at;
  slider.dispatchEvent(new Event("input", { bubbles: true }));
}

onShortcut((/** @type {KeyboardEvent} */ event) => {
  if (event.ctrlKey || event.metaKey) return null;
  return event.key in KEYS ? () => goTo(slider.valueAsNumber + KEYS[event.key]) : null;
});

addEventListener("click", (event) => {
  const link = event.target instanceof Element ? event.target.closest("a[data-at], a[data-by]") : null;
  if (!(link instanceof HTMLElement) || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  goTo(link.dataset.at ? Number(link.dataset.at) : slider.valueAsNumber + Number(link.dataset.by));
  if (!review.contains(link)) review.scrollIntoView();
});

// The browser cancels a pointer that it takes for scrolling, so only a sideways swipe ends here.
review.addEventListener("pointerdown", (down) => {
  if (down.pointerType === "mouse" || down.target === slider) return;
  const ended = new AbortController();
  /** @param {PointerEvent} up */
  const end = (up) => {
    ended.abort();
    const across = up.clientX - down.clientX;
    if (up.type === "pointerup" && Math.abs(across) > SWIPE_PX) goTo(slider.valueAsNumber - Math.sign(across));
  };
  addEventListener("pointerup", end, { signal: ended.signal });
  addEventListener("pointercancel", end, { signal: ended.signal });
});

document.addEventListener("htmx:replacedInHistory", () => {
  const copy = /** @type {HTMLElement} */ (document.getElementById("copy-link"));
  copy.dataset.copy = new URL(location.search, copy.dataset.copy).href;
});

// After a failed request the mark goes back to the decision that is still shown.
for (const failure of ["htmx:responseError", "htmx:sendError", "htmx:timeout"]) {
  review.addEventListener(failure, () => (slider.value = document.getElementById("step")?.dataset.at ?? "1"));
}
