// Counts down to midnight by the server's clock, and then makes the daily page true of the new day.

import { notifyUntilClosed } from "../dicesite/notices.js";
import { sentence } from "../dicesite/words.js";

const DAY_MS = 24 * 60 * 60 * 1000;

const day = /** @type {HTMLElement} */ (document.getElementById("day"));
const { secondsLeft, laterIntroduction, todays = "" } = day.dataset;
// An earlier day's page has no countdown, but has its date in its address.
const ends = secondsLeft
  ? Date.now() + Number(secondsLeft) * 1000
  : Date.parse(location.pathname.match(/\d{4}-\d\d-\d\d/)?.[0] ?? "") + DAY_MS;

/** A board counts for the streak until the end of the next day. */
const inTime = () => Date.now() < ends + DAY_MS;

/** It looks every second, because a long timer stops while the device sleeps. */
function awaitLastMidnight() {
  if (inTime()) setTimeout(awaitLastMidnight, 1000);
  else announceNewBoard();
}

function announceNewBoard() {
  const stillCounts = inTime() && document.getElementById("best")?.hidden;
  if (stillCounts) setTimeout(awaitLastMidnight, 1000);
  notifyUntilClosed("day", sentence(stillCounts ? "newDay" : "newBoardIsOut"), {
    [sentence("newBoard")]: () => location.assign(todays),
    [sentence("stay")]: () => {},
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
