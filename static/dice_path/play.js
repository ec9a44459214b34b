// The play page: holds the attempt, and joins the rules, the view, the input and the saving.

import { isStored } from "../dicesite/identity.js";
import { notify, withdraw } from "../dicesite/notices.js";
import { hasStoredPages } from "../dicesite/offline.js";
import { notePlay, progress } from "../dicesite/progress.js";
import { ignoreHeldKeys } from "../dicesite/shortcuts.js";
import { sound } from "../dicesite/sounds.js";
import { keepInTab, recallInTab } from "../dicesite/storage.js";
import { calm } from "./cube.js";
import { listen } from "./input.js";
import { play, stars, step, wins } from "./rules.js";
import { RouteSaver } from "./saving.js";
import { View } from "./view.js";
import { wordsFor } from "./words.js";

// The win card covers the pad, so a tap meant for one more roll must not press its buttons.
const STRAY_TAP_MS = 700;

const form = document.getElementById("path");
const setup = JSON.parse(document.getElementById("path-setup").textContent);
const { board } = setup;
const known = isStored ? progress().boards[setup.slug] : null;
if (known) setup.starsHeld = known.stars;
const words = wordsFor(setup);
const view = new View(form, setup, words, () => attempt.position);
const saver = new RouteSaver(form.getAttribute("action"), reportSaving, form.elements.opened && { opened: form.elements.opened.value });
const REDO = `dicesite redo ${saver.address}`;

let attempt = attemptOf(form.elements.route.value, form.elements.undone.value, form.elements.restarted.value);
// The shortest route that a hint showed to be lost, so that the page can count the undos down.
let rescue = null;
let lastCause = "";
let leaveWhenSaved = null;
let wonAt = -Infinity;

function attemptOf(route, undone, restarted = "") {
  return { route, undone, restarted, position: play(board, route).position };
}

/** `happened` says what the move did besides tipping the die. `delay` is how much longer that takes. */
function moveTo(next, happened = "", delay = 0) {
  sound(wins(board, next.position) ? "win" : next.position.gems.length > attempt.position.gems.length ? "gem" : "roll");
  attempt = next;
  leaveWhenSaved = null;
  const won = wins(board, attempt.position);
  if (won) ignoreHeldKeys();
  if (won) withdraw("day");
  wonAt = won ? performance.now() : -Infinity;
  keepInTab(REDO, { route: attempt.route, undone: attempt.undone, restarted: attempt.restarted });
  // A reload or Back then shows this board, even after midnight, and after a win its result.
  const address = won ? `${saver.address}?result` : saver.address;
  if (location.pathname + location.search !== address) history.replaceState(null, "", address);
  view.show(attempt, calm.matches ? happened : "", delay);
  countDownToRescue();
  view.announce(words.position(attempt.position), calm.matches ? "" : happened);
  if (!setup.slug) return;
  saver.save(attempt.route, won);
  notePlay(setup.slug, attempt.route, won ? stars(attempt.route.length, setup.par, setup.twoStar) : 0);
}

function countDownToRescue() {
  const { route } = attempt;
  if (rescue === null) return;
  if (route.startsWith(rescue)) return view.say(words.undo(route.length - rescue.length + 1), "hint", "undo");
  if (route === rescue.slice(0, -1)) view.say(words.rescued, "hint");
  rescue = null;
}

function roll(way) {
  const { route, undone, position } = attempt;
  const taken = step(board, position, way);
  if (taken.refusal) {
    view.cube.nudge(way);
    sound("refusal");
    view.say(words.refusal(taken.refusal, taken.position), "refusal");
  } else if (route.length === setup.longestRoute) {
    view.say(words.routeLimit, "refusal");
  } else {
    const next = { route: route + way, undone: undone.startsWith(way) ? undone.slice(1) : "", position: taken.position };
    moveTo(next, words.whatHappened(position, taken), view.cube.move(position, way, taken));
  }
}

function undo() {
  const { route, undone } = attempt;
  const before = attemptOf(route.slice(0, -1), route.at(-1) + undone);
  const taken = step(board, before.position, route.at(-1));
  view.cube.move(before.position, route.at(-1), taken, true);
  moveTo(before, words.whatHappened(before.position, taken) && words.takenBack);
}

function jumpTo(next) {
  view.cube.stand(next.position);
  moveTo(next);
}

function press(button) {
  const { route, undone, restarted, position } = attempt;
  const won = wins(board, position);
  if (button === "mark") return view.marking.markNext();
  if (button === "restart") return route && jumpTo(won ? attemptOf("", "") : attemptOf("", route + undone, route));
  if (won) return;
  if (button === "undo" && restarted) return jumpTo(attemptOf(restarted, undone.slice(restarted.length)));
  if (button === "undo") return route && undo();
  if (button === "redo") return undone && roll(undone[0]);
  if (button !== "hint") return roll(button);
  if (form.dispatchEvent(new Event("hint-wanted", { cancelable: true }))) showHint();
}

async function showHint() {
  const { hint, cause } = await saver.askForHint(attempt.route);
  if (!hint) return view.say(cause, "refusal");
  form.dispatchEvent(new Event("hint-given"));
  if (hint.route === attempt.route) view.say(hint.message, hint.tone, hint.hinted);
  else view.say(hint.late, "hint");
  if (hint.undo) rescue = hint.route.slice(0, hint.route.length - hint.undo + 1);
}

function reportSaving(state, cause = "") {
  if (state === "saved" && !view.part("unsaved").hidden) view.show(attempt);
  view.showSaving(state, cause);
  if (state === "saving") return;
  if (!cause) withdraw("saving");
  else if (state !== "unsaved") view.say(cause, "refusal");
  else if (cause !== lastCause) notify(cause, "error", "saving");
  lastCause = cause;
  if (state === "saved") leaveWhenSaved?.click();
  if (state === "unsaved") hasStoredPages().then((has) => has && goOnUnsaved());
}

/** The stored copy of the next board is unlocked by the stars that this browser has. */
function goOnUnsaved() {
  form.dataset.goesOn = "";
  leaveWhenSaved?.click();
  leaveWhenSaved = null;
}

// A daily board stops being today's.
form.addEventListener("introduction", ({ detail }) => {
  if (view.part("message").textContent === setup.introduction) view.say(detail);
  setup.introduction = detail;
});

// The next board stays locked until the server has the win, so its link waits for that.
view.part("win").addEventListener("click", (event) => {
  if (event.detail && performance.now() - wonAt < STRAY_TAP_MS) return event.preventDefault();
  const link = event.target.closest("a, [form]");
  if (!link || "goesOn" in form.dataset || form.dataset.saving === "saved" || form.dataset.saving === "refused") return;
  event.preventDefault();
  leaveWhenSaved = link;
  if (isStored) setTimeout(goOnUnsaved, STRAY_TAP_MS);
});


listen(form, press, () => attempt.position, (way) => step(board, attempt.position, way).path, (tapped) => view.marking.markTapped(tapped));
view.showSaving("saved");
const redo = recallInTab(REDO);
if (redo?.route === attempt.route && redo.undone) {
  attempt = attemptOf(redo.route, redo.undone, redo.restarted);
  view.show(attempt);
}
const unsaved = saver.resume(setup.saved) ?? (known?.route || null);
if (unsaved !== null && !play(board, unsaved).refused) {
  attempt = attemptOf(unsaved, "");
  view.cube.stand(attempt.position);
  view.show(attempt);
  view.announce(words.position(attempt.position));
}
