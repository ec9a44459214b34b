// Keyboard shortcuts. They never fire while typing, nor from a key that was already down.

const pressedHere = new Set();

const isTyping = ({ target, ctrlKey, metaKey }) =>
  target.matches?.("textarea, input:not([type=checkbox], [type=radio])") || (target.matches?.("select") && !ctrlKey && !metaKey);

addEventListener(
  "keydown",
  (event) => {
    if (!event.repeat) pressedHere.add(event.code);
    else if (!pressedHere.has(event.code)) {
      event.preventDefault();
      event.stopImmediatePropagation();
    }
  },
  { capture: true },
);

/** Keys that are down now do nothing more until they are pressed again. */
export function ignoreHeldKeys() {
  pressedHere.clear();
}

/** The letter on the key, or on a keyboard without Latin letters the one in its place. */
export function letterOf({ key = "", code = "" }) {
  return /^[a-z]$/i.test(key) ? key.toLowerCase() : /^Key/.test(code) ? code.slice(3).toLowerCase() : "";
}

/** `actionFor(event)` gives a function to run, or nothing for a key that is not ours. */
export function onShortcut(actionFor) {
  if (document.documentElement.dataset.shortcuts === "off") return;
  let tookSpace = false;
  // Firefox presses the focused control when Space comes up, even if its going down was cancelled.
  addEventListener("keyup", (event) => {
    if (event.key !== " " || !tookSpace) return;
    tookSpace = false;
    event.preventDefault();
  });
  addEventListener("keydown", (event) => {
    if (isTyping(event) || event.altKey || document.querySelector("dialog[open], :popover-open")) return;
    const action = actionFor(event);
    if (!action) return;
    if (event.key === " ") tookSpace = true;
    event.preventDefault();
    action();
  });
}
