// Counts down to midnight by the server's clock, and then makes the daily page true of the new day.

import { notifyUntilClosed } from "../dicesite/notices.js";

const day = /** @type {HTMLElement} */ (document.getElementById("day"));
const { secondsLeft, laterIntroduction, todays = "" } = day.dataset;
const ends = Date.now() + Number(secondsLeft) * 1000;

function announceNewBoard() {
  const stillCounts = document.getElementById("best")?.hidden;
  notifyUntilClosed("day", stillCounts ? "New day. This board still counts." : "A new board is out.", {
    "New board": () => location.assign(todays),
    Stay: () => {},
  });
}

function tick() {
  const left = ends - Date.now();
  if (left > 0) {
    for (const clock of document.querySelectorAll("[data-countdown]")) {
      clock.textContent = new Date(left).toISOString().slice(11, 19);
    }
    setTimeout(tick, 1000);
    return;
  }
  document.body.classList.add("day-turned");
  document.getElementById("path")?.dispatchEvent(new CustomEvent("introduction", { detail: laterIntroduction }));
  announceNewBoard();
}

if (secondsLeft) tick();
else if ("stillCounts" in day.dataset) announceNewBoard();
