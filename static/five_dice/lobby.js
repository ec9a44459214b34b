// The names can be refused, and the lobby that says so must still show the levels that were chosen beside them.

const people = /** @type {HTMLFormElement} */ (document.getElementById("people"));

people.addEventListener("formdata", ({ formData }) => {
  for (const level of document.querySelectorAll("select")) formData.set(level.name, level.value);
});
