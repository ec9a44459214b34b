// The table of a live game: follows it, and tells the viewer when their turn has come.

import { sound } from "../dicesite/sounds.js";
import { Follower } from "./live.js";

const form = /** @type {HTMLFormElement} */ (document.getElementById("five"));
const version = () => /** @type {HTMLInputElement} */ (form.querySelector("[name=version]"));
const isMyTurn = () => version().hasAttribute("data-my-turn");
let wasMyTurn = isMyTurn();

new Follower(form, () => ({ since: version().value }));

form.addEventListener("htmx:afterSettle", () => {
  document.title = `${isMyTurn() ? "Your turn · " : ""}${form.dataset.title}`;
  if (isMyTurn() && !wasMyTurn) sound("turn");
  wasMyTurn = isMyTurn();
});
