// htmx gives focus back to an element with the same id. Where a swap leaves none, it goes to the new content's heading.

let heldIn = null;

document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  heldIn = detail.target.contains(document.activeElement) ? detail.target.id : null;
});

document.addEventListener("htmx:afterSettle", () => {
  const region = heldIn && document.getElementById(heldIn);
  if (!region || document.activeElement !== document.body) return;
  const opening = region.querySelector("h2") ?? region;
  opening.tabIndex = -1;
  opening.focus({ preventScroll: true });
});
