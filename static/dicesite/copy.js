// Buttons that copy their data-copy text.

import { notify } from "./notices.js";

// The clipboard API is missing on plain http, which is how a phone joins a laptop's site.
function copyBySelecting(text) {
  const field = Object.assign(document.createElement("textarea"), { value: text, className: "unseen" });
  const focused = document.activeElement;
  focused.after(field);
  field.select();
  const copied = document.execCommand("copy");
  field.remove();
  focused.focus();
  return copied;
}

document.addEventListener("click", async ({ target }) => {
  const text = target.closest("[data-copy]")?.dataset.copy;
  if (!text) return;
  const copied = (await navigator.clipboard?.writeText(text).then(() => true, () => false)) || copyBySelecting(text);
  notify(copied ? "Copied." : `Copy this by hand: ${text}`, copied ? "info" : "error");
});
