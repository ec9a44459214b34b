// A popover leaves the page under it live. So a press outside only closes it, lest it paint a square or fill a box.

function closeAwayFrom(target) {
  const open = [...document.querySelectorAll(":popover-open")].find((each) => !each.contains(target));
  open?.hidePopover();
  return Boolean(open);
}

let spent = false;

function intercept(event) {
  if (event.type === "pointerdown") spent = closeAwayFrom(event.target);
  // A click with no count comes from a key or a script.
  if (!spent || (event.type === "click" && !event.detail)) return;
  event.stopPropagation();
  event.preventDefault();
}

for (const type of ["pointerdown", "click"]) addEventListener(type, intercept, { capture: true });

// Focus that has moved on could be hidden behind it.
addEventListener("focusin", ({ target }) => closeAwayFrom(target));

// What unfolds at the end of one may lie beyond its edge.
addEventListener("toggle", ({ target }) => target.matches(":popover-open details[open]") && target.scrollIntoView({ block: "nearest" }), {
  capture: true,
});

// One that is opened again must not have its "Delete" ready and waiting.
addEventListener(
  "beforetoggle",
  ({ target }) => target.popover && target.querySelectorAll("details").forEach((each) => (each.open = false)),
  { capture: true },
);
