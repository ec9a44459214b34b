// The play page: holds the attempt, and joins the rules, the view, the input and the sync.

import { OFFLINE, notify } from "../dicesite/notices.js";
import { ignoreHeldKeys } from "../dicesite/shortcuts.js";
import { sound } from "../dicesite/sounds.js";
import { keep, recall } from "../dicesite/storage.js";
import { listen } from "./input.js";
import { play, refusal, rolled, wins } from "./rules.js";
import { Sync } from "./sync.js";
import { View } from "./view.js";
import { wordsFor } from "./words.js";

const OPPOSITE = { N: "S", S: "N", E: "W", W: "E" };
const REDO = "dicesite redo";
// The win card covers the pad, so a tap meant for one more roll must not press its buttons.
const STRAY_TAP_MS = 700;

const form = document.getElementById("path");
const setup = JSON.parse(document.getElementById("path-setup").textContent);
const { board } = setup;
const words = wordsFor(setup);
const view = new View(form, setup, words);
const sync = new Sync(form.getAttribute("action"), setup, reportSaving);

let attempt = attemptOf(form.elements.route.value, form.elements.undone.value);
let awaitingHint = false;
// The shortest route that a hint showed to be lost, so that the page can count the undos down.
let rescue = null;
let lastCause = "";
let leaveWhenSaved = null;
let wonAt = -Infinity;

function attemptOf(route, undone) {
  return { route, undone, position: play(board, route).position };
}

function moveTo(next, roll) {
  if (roll) view.cube.tip(attempt.position, roll, next.position);
  else view.cube.stand(next.position);
  sound(wins(board, next.position) ? "win" : next.position.gems.length > attempt.position.gems.length ? "gem" : "roll");
  attempt = next;
  awaitingHint = false;
  leaveWhenSaved = null;
  const won = wins(board, attempt.position);
  if (won) ignoreHeldKeys();
  wonAt = won ? performance.now() : -Infinity;
  keep(REDO, { route: attempt.route, undone: attempt.undone, address: sync.address });
  view.show(attempt);
  countDownToRescue();
  view.announce(words.position(attempt.position));
  sync.save(attempt.route, { won });
}

function countDownToRescue() {
  const { route } = attempt;
  if (rescue === null) return;
  if (route.startsWith(rescue)) return view.say(words.undo(route.length - rescue.length + 1), "hint", "undo");
  if (route === rescue.slice(0, -1)) view.say("The board can be won again from here.", "hint");
  rescue = null;
}

function roll(way) {
  const { route, undone, position } = attempt;
  const after = rolled(board, position, way);
  const reason = refusal(board, position, after);
  if (reason) {
    view.cube.nudge(way);
    sound("refusal");
    view.say(words.refusal(reason, after), "refusal");
  } else if (route.length === setup.longestRoute) {
    view.say(`The limit is ${setup.longestRoute.toLocaleString("en")} rolls. Undo or restart.`, "refusal");
  } else {
    moveTo({ route: route + way, undone: undone.startsWith(way) ? undone.slice(1) : "", position: after }, way);
  }
}

function press(button) {
  const { route, undone, position } = attempt;
  const won = wins(board, position);
  if (button === "restart") return route && moveTo(attemptOf("", won ? "" : route + undone));
  if (won) return;
  if (button === "undo") return route && moveTo(attemptOf(route.slice(0, -1), route.at(-1) + undone), OPPOSITE[route.at(-1)]);
  if (button === "redo") return undone && roll(undone[0]);
  if (button !== "hint") return roll(button);
  awaitingHint = true;
  if (form.dataset.saving === "unsaved") return view.say("A hint needs a connection.", "refusal");
  sync.save(route, { button });
}

function reportSaving(state, cause) {
  if (state === "saved" && !view.part("unsaved").hidden) view.show(attempt);
  view.showSaving(state);
  if (state === "saved") leaveWhenSaved?.click();
  if (state !== "unsaved") return;
  if (awaitingHint) view.say(cause || OFFLINE, "refusal");
  else if (cause && cause !== lastCause) notify(cause);
  [awaitingHint, lastCause] = [false, cause];
}

document.body.addEventListener("hint", ({ detail }) => {
  if (detail.route === attempt.route) view.say(detail.message, detail.tone, detail.hinted);
  else view.say(`Before your last move, the answer was: ${detail.way ? `roll ${detail.way}.` : detail.message}`, "hint");
  if (detail.undo) rescue = detail.route.slice(0, detail.route.length - detail.undo + 1);
  awaitingHint = false;
});

// The next board stays locked until the server has the win, so its link waits for that.
view.part("win").addEventListener("click", (event) => {
  if (event.detail && performance.now() - wonAt < STRAY_TAP_MS) return event.preventDefault();
  const link = event.target.closest("a");
  if (!link || form.dataset.saving === "saved" || !setup.keepsProgress) return;
  event.preventDefault();
  leaveWhenSaved = link;
});

addEventListener("pageshow", (event) => event.persisted && sync.idle && location.reload());

listen(form, press, () => attempt.position);
view.showSaving("saved");
const redo = recall(REDO);
if (redo?.address === sync.address && redo.route === attempt.route && redo.undone) {
  attempt.undone = redo.undone;
  view.show(attempt);
}
const unsaved = sync.unsavedRoute();
if (unsaved !== null && !play(board, unsaved).refused) moveTo(attemptOf(unsaved, ""));
else sync.run();
