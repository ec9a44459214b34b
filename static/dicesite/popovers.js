// The menu and the editor's size buttons: popovers on a phone and part of the page elsewhere, so they are no dialogs.

let spent = false;

// A press outside only closes one, lest it paint a square or fill a box.
addEventListener(
  "pointerdown",
  (event) => {
    const open = document.querySelector(":popover-open");
    spent = open instanceof HTMLElement && !event.composedPath().includes(open);
    if (!spent) return;
    /** @type {HTMLElement} */ (open).hidePopover();
    event.stopPropagation();
    event.preventDefault();
  },
  { capture: true },
);

addEventListener(
  "click",
  (event) => {
    // A click with no count comes from a key or a script.
    if (!spent || !event.detail) return;
    event.stopPropagation();
    event.preventDefault();
  },
  { capture: true },
);

// Focus that Tab has moved on could be hidden behind one. A press says nothing of focus: Safari focuses no button.
addEventListener("keyup", ({ key }) => {
  const left = document.querySelector(":popover-open:not(:focus-within)");
  if (key === "Tab" && left instanceof HTMLElement) left.hidePopover();
});
