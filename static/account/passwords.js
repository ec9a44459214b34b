// Gives each password box a button that shows what was typed.

/** @param {HTMLInputElement} input */
function addButton(input) {
  const button = Object.assign(document.createElement("button"), { type: "button", className: "button reveal" });
  const verb = document.createTextNode("Show");
  button.append(verb, Object.assign(document.createElement("span"), { className: "unseen", textContent: " password" }));
  button.setAttribute("aria-controls", input.id);

  /** @param {boolean} shown */
  function show(shown) {
    input.type = shown ? "text" : "password";
    verb.data = shown ? "Hide" : "Show";
  }

  // A phone would correct a password that is shown, and a browser would remember it as ordinary text.
  input.spellcheck = false;
  input.setAttribute("autocapitalize", "none");
  input.setAttribute("autocorrect", "off");
  input.form?.addEventListener("submit", () => show(false));
  button.addEventListener("click", () => show(input.type === "password"));
  input.after(button);
}

for (const input of document.querySelectorAll("input")) {
  if (input.type === "password") addButton(input);
}
