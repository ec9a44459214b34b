// The game page: keys, focus and speech around a form that htmx posts.

import { letterOf, onShortcut } from "../dicesite/shortcuts.js";
import { sound } from "../dicesite/sounds.js";
import { keep, recall } from "../dicesite/storage.js";
import { sentence } from "../dicesite/words.js";
import { Playback } from "./playback.js";

// After a swap, the second half of a double click would land on whatever took the button's place.
const DOUBLE_CLICK = 2;
// Holds reach the server only with a roll, so the browser keeps them across a reload.
const HOLDS = "dicesite holds";
const GAMES_KEPT = 8;

const form = document.getElementById("five");
const find = (selector) => form.querySelector(selector);
const speak = (text) => (document.getElementById("spoken").textContent = text);
const position = () => `${form.action} ${form.elements.version.value}`;
const keptHolds = () => [recall(HOLDS) ?? []].flat();
const playback = new Playback(form, speak);

// The id of the control that has focus only because it was clicked.
let clicked = null;

function roll() {
  if (playback.running) playback.skip();
  else find("#roll")?.click();
}

/** Space presses what the keyboard has focused, and otherwise rolls. */
function spaceRolls(focused) {
  if (!form.contains(focused)) return focused.matches("body, main");
  if (focused.closest(".sheet, .coach")) return false;
  return !focused.matches("a, button, input, summary") || ["roll", clicked].includes(focused.id);
}

function actionFor(event) {
  if (event.ctrlKey || event.metaKey) return null;
  const die = /^(?:Digit|Numpad)([1-5])$/.exec(event.code)?.[1];
  if (die) return () => event.repeat || form.matches(".htmx-request") || find(`#hold-${die}`).click();
  if (event.key === "Escape") return () => (playback.running ? playback.skip() : find("#dismiss")?.click());
  const rolls = letterOf(event) === "r" || (event.key === " " && spaceRolls(event.target));
  return rolls && (find("#roll") || playback.running) && (() => event.repeat || roll());
}

function afterword() {
  const word = find("[data-part=afterword]")?.cloneNode(true);
  for (const hand of word?.querySelectorAll(".hand") ?? []) hand.replaceWith(hand.getAttribute("aria-label"));
  return word ? ` ${sentence("coachSays", { advice: word.textContent })}` : "";
}

function describe() {
  const faces = find(".tumbles")
    ? [...form.querySelectorAll(".hold use")].map((use) => use.getAttribute("href").at(-1))
    : null;
  const rolled = faces ? `${sentence("rolled", { dice: faces.join(", ") })} ${find("[data-part=rolls-left]")?.dataset.inWords ?? ""} ` : "";
  const verdict = (find(".celebration-words") ?? find("#verdict"))?.innerText;
  return verdict ?? rolled + find(".says").textContent + afterword();
}

function showCardToMove() {
  const seat = find(".seat.to-move:not(.own) input");
  if (seat) seat.checked = true;
}

/** With no seat of its own, a phone shows one card, and another's must not be taken for that of the seat to move. */
function sayWhoseCard() {
  const [says, shown, toMove] = [".says", ".seat:has(:checked) .name", ".seat.to-move .name"].map(find);
  if (!toMove || playback.running || find("[data-own]")) return;
  const anothers = shown !== toMove && [...form.querySelectorAll(".scorecard thead th")].some((name) => !name.offsetParent);
  says.className = "says";
  says.textContent = anothers ? sentence("whoseCard", { name: shown.textContent, mover: toMove.textContent }) : says.dataset.usual;
}

function restoreHolds() {
  const holds = keptHolds().find((each) => each.position === position());
  if (holds) for (const box of form.elements.hold) box.checked = holds.held.includes(box.value);
}

/** Where the coach makes the table taller than the screen, the dice and the card matter more than the seats. */
function frameCoachedTable() {
  if (find(".coach") && form.offsetHeight > innerHeight) find(".tray").scrollIntoView();
  else form.scrollIntoView({ block: "nearest" });
}

function settle() {
  const lostFocus = !document.activeElement.matches(":not(body, :disabled, #skip)");
  (find("[data-first]") ?? (lostFocus ? find("#roll") : null))?.focus({ preventScroll: true });
  find(".sheet, .end, .refusal")?.scrollIntoView({ block: "nearest" });
  if (find(".tray.coached")) frameCoachedTable();
  speak(describe());
}

/** The card under a sheet is inert, so a tap on it reaches the form. */
function closeSheet() {
  const sheet = find(".sheet, .coach");
  find(".scorecard").inert = false;
  document.getElementById(sheet.dataset.from).focus({ preventScroll: true });
  sheet.remove();
}

onShortcut(actionFor);

form.addEventListener("keydown", (event) => {
  if (event.key !== "Enter") return;
  if (event.repeat || event.target.matches("input")) event.preventDefault();
  if (!event.repeat && event.target.matches("input")) event.target.click();
});

form.addEventListener("pointerdown", ({ target }) => {
  const control = target.closest("label")?.control ?? target.closest("button:not(#dismiss)");
  // Closing a sheet gives focus back to the control that opened it.
  clicked = control?.id ?? find(".sheet, .coach")?.dataset.from;
});
addEventListener("keydown", ({ key }) => key === "Tab" && (clicked = null));

form.addEventListener("click", (event) => {
  if (event.detail >= DOUBLE_CLICK && event.target.closest("button, a")) event.preventDefault();
  else if (event.target.id === "skip") playback.skip();
  else if (event.target.id === "dismiss") {
    event.preventDefault();
    closeSheet();
  } else if (event.target === form && event.detail < DOUBLE_CLICK && find(".sheet")) closeSheet();
});

form.addEventListener("change", ({ target }) => {
  if (target.name === "seat") sayWhoseCard();
  if (target.name !== "hold") return;
  const otherGames = keptHolds().filter((each) => !each.position.startsWith(form.action));
  keep(HOLDS, [{ position: position(), held: new FormData(form).getAll("hold") }, ...otherGames].slice(0, GAMES_KEPT));
  sound("hold");
  speak(sentence(target.checked ? "dieHeld" : "dieReleased", { number: Number(target.value) + 1 }));
  showCardToMove();
  sayWhoseCard();
});

form.addEventListener("htmx:afterSettle", async () => {
  if (!find(".sheet, .refusal")) restoreHolds();
  const frames = find("[data-frames]")?.dataset.frames;
  if (find(".refusal")) sound("refusal");
  else if (!find(".sheet, #tip-1")) sound(find(".tumbles") ? "tumble" : "fill");
  if (frames) {
    speak(find("[data-frames]").dataset.scored ?? "");
    if (!(await playback.play(JSON.parse(frames)))) return;
    showCardToMove();
  }
  if (find("#verdict")) sound("win");
  settle();
});


restoreHolds();
