// A form that has been sent shows that it is waiting, and takes no second press. dicesite/presses.py is the other half.

import { randomId } from "./outbox.js";
import { csrfToken } from "./requests.js";

// After this, a press is let through, in case the first was lost. The site knows a repeat by its `press` field.
const PATIENCE_MS = 10_000;

/** @type {Set<HTMLFormElement>} */
const sent = new Set();

/**
 * @param {HTMLFormElement} form
 * @param {string} name
 * @param {string} value
 */
function fill(form, name, value) {
  const field = form.elements.namedItem(name);
  if (field instanceof HTMLInputElement && value) field.value = value;
}

addEventListener("submit", (event) => {
  const form = event.target;
  if (event.defaultPrevented || !(form instanceof HTMLFormElement) || form.method !== "post") return;
  if (form.hasAttribute("aria-busy")) return event.preventDefault();
  sent.add(form);
  setTimeout(() => form.removeAttribute("aria-busy"), PATIENCE_MS);
  form.setAttribute("aria-busy", "true");
  event.submitter?.classList.add("waiting");
  // Signing in, in another tab, has perhaps changed it since this page was drawn.
  fill(form, "csrfmiddlewaretoken", csrfToken());
});

// htmx can answer between the two halves of a double click, and the second would then undo a Like.
addEventListener("click", (event) => {
  const button = event.target instanceof Element ? event.target.closest("button") : null;
  if (event.detail > 1 && button?.form?.matches("[hx-post]")) event.preventDefault();
});

// On a page that Back has brought out of memory, a press is a new one.
addEventListener("pageshow", (event) => {
  if (!event.persisted) return;
  for (const form of sent) {
    form.removeAttribute("aria-busy");
    fill(form, "press", randomId() + randomId());
  }
  for (const button of document.querySelectorAll(".waiting")) button.classList.remove("waiting");
  sent.clear();
});
