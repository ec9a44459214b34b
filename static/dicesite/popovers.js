// A popover leaves the page under it live. So the tap that closes one is spent, lest it paint a square or fill a box.

const openAwayFrom = (target) => [...document.querySelectorAll(":popover-open")].find((open) => !open.contains(target));

let closing = false;

for (const type of ["pointerdown", "mousedown", "click"]) {
  addEventListener(
    type,
    (event) => {
      if (type === "pointerdown") closing = Boolean(openAwayFrom(event.target));
      // A click with no count comes from a key or a script.
      if (!closing || (type === "click" && !event.detail)) return;
      event.stopPropagation();
      if (type !== "pointerdown") event.preventDefault();
      if (type === "click") openAwayFrom(event.target)?.hidePopover();
    },
    { capture: true },
  );
}

// Focus that has moved on could be hidden behind it.
addEventListener("focusin", ({ target }) => openAwayFrom(target)?.hidePopover());
