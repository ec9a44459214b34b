// The page of a live game that has not begun.

import "../dicesite/share.js";
import { sound } from "../dicesite/sounds.js";
import { sentence } from "../dicesite/words.js";
import { Follower } from "./live.js";

const roster = document.getElementById("roster");
const spoken = document.getElementById("spoken");

if (roster && spoken) {
  new Follower(roster);
  // A host who types a name and presses Start, and not Save, means to keep it.
  roster.addEventListener("formdata", (event) => {
    const name = document.querySelector("input[name=name]");
    if (name instanceof HTMLInputElement) /** @type {FormDataEvent} */ (event).formData.set("name", name.value.trim());
  });
  roster.addEventListener("htmx:afterSettle", () => {
    const names = [...roster.querySelectorAll("li b")].map((name) => name.textContent);
    spoken.textContent = sentence("atTheTable", { names: names.join(", ") });
    sound("hold");
  });
}
