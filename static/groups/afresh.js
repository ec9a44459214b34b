// Holds "Start afresh" back until the last person's play has reached the site. Afterwards it no longer could.

import { identity } from "../dicesite/identity.js";
import { outbox, sendAll } from "../dicesite/saving.js";

const PATIENCE_MS = 4000;
const form = /** @type {HTMLFormElement} */ (document.getElementById("afresh"));
const warning = /** @type {HTMLElement} */ (document.getElementById("unsent"));
let pressed = false;

const allSent = () => !outbox.waiting().length;

/** Nobody's play would go to the next person. The last person's stays theirs, and is not the next one's concern. */
function dropWhatCannotWait() {
  for (const entry of outbox.entries()) {
    if (entry.player === identity.owner) outbox.note(entry, { told: true });
    else outbox.remove(entry);
  }
}

form.addEventListener("submit", (event) => {
  if (allSent() || !warning.hidden) {
    dropWhatCannotWait();
    return;
  }
  event.preventDefault();
  pressed = true;
  event.submitter?.classList.add("waiting");
  // Another tab may have added to the outbox since this page opened.
  sendAll();
  setTimeout(() => {
    warning.hidden = allSent();
    event.submitter?.classList.remove("waiting");
  }, PATIENCE_MS);
});

outbox.listen(() => {
  if (!pressed || !allSent()) return;
  pressed = false;
  form.requestSubmit();
});
