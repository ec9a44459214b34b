// What runs on every page.

import "./copy.js";
import "./dialogs.js";
import "./focus.js";
import "./leftovers.js";
import "./notices.js";
import "./offline.js";
import "./popovers.js";
import "./presses.js";
