// In practice the first hint loses the board, so it waits for a yes. A rated finish takes the question away.

export {};

const form = /** @type {HTMLFormElement} */ (document.getElementById("path"));
const button = /** @type {HTMLButtonElement} */ (form.querySelector('.controls [value="hint"]'));

// Without a script the button opens the question itself. With one it goes the same way as the H key.
button.type = "submit";
button.removeAttribute("popovertarget");

form.addEventListener("hint-wanted", (event) => {
  const question = document.getElementById("hinting");
  if (!(question instanceof HTMLDialogElement)) return;
  if (question.open) {
    question.close();
  } else {
    event.preventDefault();
    question.showModal();
  }
});

// A yes that never reached the site has cost nothing, so the next hint asks again.
form.addEventListener("hint-given", () => document.getElementById("hinting")?.remove());
