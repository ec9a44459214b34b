// Steps through a route by keys, swipe, slider or buttons.

import { onGesture } from "../dicesite/gestures.js";
import { onShortcut } from "../dicesite/shortcuts.js";
import { Cube } from "./cube.js";
import { showPieces } from "./pieces.js";
import { play, step } from "./rules.js";
import { showTrail } from "./trail.js";
import { verdictOn } from "./words.js";

const SWIPE_PIXELS = 32;

const root = /** @type {HTMLElement} */ (document.getElementById("review"));
/** @type {{board: object, route: string, costs: number[], bestRolls: string, ending: string, losing: string, afterLosing: string, won: boolean, words: import("./words.js").ReviewWords}} */
const setup = JSON.parse(document.getElementById("review-setup")?.textContent ?? "");
const { board, route, costs, bestRolls } = setup;
const slider = /** @type {HTMLInputElement} */ (root.querySelector('[type="range"]'));
const retried = /** @type {HTMLInputElement} */ (root.querySelector('[name="route"]'));
const cube = new Cube(root.querySelector(".die"));
let at = slider.valueAsNumber;

/** @param {string} name */
const part = (name) => root.querySelector(`[data-part="${name}"]`);
/** @param {number} rolls */
const positionAt = (rolls) => play(board, route.slice(0, rolls)).position;

/**
 * @param {string} name
 * @param {string | undefined} roll
 */
function outline(name, roll) {
  part(name)?.classList.toggle("blocked", !roll);
  if (!roll) return;
  const { row, column } = step(board, positionAt(at), roll).position;
  part(name)?.setAttribute("transform", `translate(${column * 100} ${row * 100})`);
}

/** @param {number} rolls Only those before a roll that loses the board have costs. */
const isCostly = (rolls) => costs[rolls] > 0 || (rolls === costs.length && Boolean(setup.losing));

/** @param {number} rolls */
function saidAfter(rolls) {
  if (rolls === route.length) return setup.ending;
  if (rolls < costs.length) return verdictOn(setup.words, rolls + 1, route[rolls], costs[rolls], bestRolls[rolls]);
  return rolls === costs.length ? setup.losing : setup.afterLosing;
}

/** @param {number} wanted */
function show(wanted) {
  const from = at;
  at = Math.max(0, Math.min(wanted, route.length));
  const [position, costly] = [positionAt(at), isCostly(at)];
  const earlier = Math.min(at, from);
  let delay = 0;
  if (Math.abs(at - from) === 1) {
    const before = positionAt(earlier);
    delay = cube.move(before, route[earlier], step(board, before, route[earlier]), at < from);
  } else cube.stand(position);
  showTrail(root, board, route, position, at);
  showPieces(root, board, position, delay);
  outline("made", route[at]);
  outline("better", costly ? bestRolls[at] : "");
  part("made")?.classList.toggle("costly", costly);
  part("rolls")?.replaceChildren(String(at));
  part("total")?.replaceChildren(String(position.total));
  part("message")?.replaceChildren(saidAfter(at));
  part("message")?.setAttribute("data-tone", costly ? "refusal" : "");
  slider.value = String(at);
  retried.value = setup.won && at === route.length ? "" : route.slice(0, at);
}

slider.addEventListener("input", () => show(slider.valueAsNumber));

part("next-costly")?.addEventListener("click", () => {
  const costly = [...Array(route.length).keys()].filter(isCostly);
  show(costly.find((number) => number > at) ?? costly[0]);
});

document.getElementById("stepping")?.addEventListener("submit", (event) => {
  event.preventDefault();
  const { dataset, value } = /** @type {HTMLButtonElement} */ (event.submitter);
  show(dataset.by ? at + Number(dataset.by) : Number(value));
  if (!dataset.by) scrollTo(0, 0);
});

onShortcut((/** @type {KeyboardEvent} */ { key }) => {
  const to = { ArrowLeft: at - 1, ArrowRight: at + 1 }[key];
  return to !== undefined && (() => show(to));
});

// A long swipe goes through several rolls, in the direction that the slider would.
onGesture(/** @type {HTMLElement} */ (root.querySelector(".board")), (down) => {
  const from = at;
  return {
    move({ clientX }) {
      const to = from + Math.trunc((clientX - down.clientX) / SWIPE_PIXELS);
      if (to !== at) show(to);
    },
    end() {},
  };
});
