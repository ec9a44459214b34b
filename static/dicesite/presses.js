// A form that has been sent shows that it is waiting, and takes no second press. games/players/presses.py is the other half.

import { csrfToken } from "./requests.js";

// After this, a press is let through, in case the first was lost. The site knows a repeat by its `press` field.
const PATIENCE_MS = 10_000;

addEventListener("submit", (event) => {
  const form = event.target;
  if (event.defaultPrevented || !(form instanceof HTMLFormElement) || form.method !== "post") return;
  if (form.hasAttribute("aria-busy")) return event.preventDefault();
  setTimeout(() => form.removeAttribute("aria-busy"), PATIENCE_MS);
  form.setAttribute("aria-busy", "true");
  event.submitter?.classList.add("waiting");
  // Signing in, in another tab, has perhaps changed it since this page was drawn.
  const token = form.elements.namedItem("csrfmiddlewaretoken");
  if (token instanceof HTMLInputElement && csrfToken()) token.value = csrfToken();
});

// htmx can answer between the two halves of a double click, and the second would then undo a Like.
addEventListener("click", (event) => {
  const button = event.target instanceof Element ? event.target.closest("button") : null;
  if (event.detail > 1 && button?.form?.matches("[hx-post]")) event.preventDefault();
});
