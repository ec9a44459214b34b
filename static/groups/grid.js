// Polls a group's results only while they are in view, and says when they are out of date.

const grid = document.getElementById("grid");
const stale = /** @type {HTMLElement} */ (document.getElementById("stale"));

grid?.addEventListener("htmx:beforeRequest", (event) => document.hidden && event.preventDefault());
document.addEventListener("visibilitychange", () => grid?.dispatchEvent(new Event("look")));

grid?.addEventListener("htmx:afterRequest", (event) => {
  const { xhr, successful } = /** @type {CustomEvent} */ (event).detail;
  // The group is gone, or its owner has signed out. The next person must not find the results still on show.
  if ([403, 404].includes(xhr.status)) location.reload();
  else stale.hidden = Boolean(successful);
});
