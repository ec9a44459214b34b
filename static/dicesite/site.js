// What runs on every page.

import "./copy.js";
import "./dialogs.js";
import "./focus.js";
import "./leftovers.js";
import "./notices.js";
import "./popovers.js";
import "./presses.js";

// Back can bring a page out of the browser's memory, with stars that have changed since.
addEventListener("pageshow", (event) => event.persisted && document.querySelector("[data-shows-stars]") && location.reload());
