// On the home page, leads back to the pad on a device where it was used lately.

import { read } from "./shelf.js";

const LATELY_MS = 14 * 24 * 60 * 60 * 1000;

const [latest] = read().games;
if (latest && Date.now() - latest.at < LATELY_MS) document.getElementById("pad-reminder")?.removeAttribute("hidden");
