// Buttons that copy their data-copy text. One with data-share-text opens a phone's share sheet instead.

import { notify } from "./notices.js";
import { sentence } from "./words.js";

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
  // Closing the sheet rejects, and is no fault.
  if (navigator.share && matchMedia("(pointer: coarse)").matches && target.closest("[data-share-text]")) return navigator.share({ text }).catch(() => {});
  const copied = (await navigator.clipboard?.writeText(text).then(() => true, () => false)) || copyBySelecting(text);
  notify(sentence(copied ? "copied" : "copyByHand", { text }), copied ? "info" : "error");
});
