// What runs on every page.

import "./copy.js";
import "./focus.js";
import "./notices.js";
import "./popovers.js";
import "./requests.js";
import { sendWaitingWins } from "../dice_path/wins.js";

// A play page sends them itself, in order with its own moves.
if (!document.getElementById("path")) {
  sendWaitingWins().then(({ sent }) => {
    if (sent && document.querySelector("[data-shows-stars]")) location.reload();
  });
}

// Back can bring a page out of the browser's memory, with stars that have changed since.
addEventListener("pageshow", (event) => event.persisted && document.querySelector("[data-shows-stars]") && location.reload());
