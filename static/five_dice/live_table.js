// The table of a live game: follows it, and tells the viewer when their turn has come, is running out, or a seat has changed hands.

import { notify } from "../dicesite/notices.js";
import { sound } from "../dicesite/sounds.js";
import { sentence } from "../dicesite/words.js";
import { Follower } from "./live.js";

const form = /** @type {HTMLFormElement} */ (document.getElementById("five"));
const version = () => /** @type {HTMLInputElement} */ (form.querySelector("[name=version]"));
const isMyTurn = () => version().hasAttribute("data-my-turn");
const seats = () => [...form.querySelectorAll(".seat")];
const standIns = () => seats().map((seat) => seat.querySelector("[data-stand-in]") !== null);
let wasMyTurn = isMyTurn();
let earlierWarning = version().dataset.warning;
let earlierStandIns = standIns();

function tellOfStandIns() {
  const now = standIns();
  const news = seats().flatMap((seat, number) => {
    if (now[number] === earlierStandIns[number] || seat.matches(".own")) return [];
    const name = seat.querySelector(".name")?.textContent;
    return sentence(now[number] ? "stoodIn" : "isBack", { name });
  });
  if (news.length) notify(news.join(" "), "info");
  earlierStandIns = now;
}

// The first turn comes with a new page, and not with news.
if (wasMyTurn && version().value === "0") sound("turn");

new Follower(form, () => ({ since: version().value }));

form.addEventListener("htmx:afterSettle", () => {
  const { warning, title } = version().dataset;
  document.title = [isMyTurn() && sentence("yourTurn"), warning, title, form.dataset.site].filter(Boolean).join(" · ");
  if ((isMyTurn() && !wasMyTurn) || (warning && !earlierWarning)) sound("turn");
  earlierWarning = warning;
  wasMyTurn = isMyTurn();
  tellOfStandIns();
});
