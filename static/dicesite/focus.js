// htmx gives focus back to an element with the same id. Where a swap leaves none, it goes to what replaced it.

let heldIn = null;

document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  heldIn = detail.target.contains(document.activeElement) ? detail.target.id : null;
});

document.addEventListener("htmx:afterSettle", () => {
  const region = heldIn && document.getElementById(heldIn);
  if (!region || document.activeElement !== document.body) return;
  region.tabIndex = -1;
  region.focus({ preventScroll: true });
});
