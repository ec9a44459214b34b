// Gives each password box a button that shows what was typed.

import { sentence } from "../dicesite/words.js";

/** @param {HTMLInputElement} input */
function addButton(input) {
  const button = Object.assign(document.createElement("button"), { type: "button", className: "button reveal" });
  button.setAttribute("aria-controls", input.id);
  const seen = Object.assign(document.createElement("span"), { ariaHidden: "true" });
  const heard = Object.assign(document.createElement("span"), { className: "unseen" });
  button.append(seen, heard);

  /** @param {boolean} shown */
  function show(shown) {
    input.type = shown ? "text" : "password";
    seen.textContent = sentence(shown ? "hide" : "show");
    heard.textContent = sentence(shown ? "hidePassword" : "showPassword");
  }

  // A phone would correct a password that is shown, and a browser would remember it as ordinary text.
  input.spellcheck = false;
  input.setAttribute("autocapitalize", "none");
  input.setAttribute("autocorrect", "off");
  input.form?.addEventListener("submit", () => show(false));
  button.addEventListener("click", () => show(input.type === "password"));
  show(false);
  input.after(button);
}

for (const input of document.querySelectorAll("input")) {
  if (input.type === "password") addButton(input);
}
