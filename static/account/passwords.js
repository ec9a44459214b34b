// Gives each password box a button that shows what was typed, and keeps Back from showing it to the next person.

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

// On Back, a browser fills the fields again with whatever was last typed in them.
addEventListener("pageshow", () => {
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  if (arrival?.type === "back_forward") for (const form of document.forms) form.reset();
});
