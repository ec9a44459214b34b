// The names can be refused, and the lobby that says so must still show the levels that were chosen beside them.

const people = /** @type {HTMLFormElement} */ (document.getElementById("people"));
const computers = /** @type {HTMLFormElement} */ (document.getElementById("computers"));

people.addEventListener("formdata", ({ formData }) => {
  for (const [name, level] of new FormData(computers)) if (name.startsWith("computer")) formData.set(name, level);
});
