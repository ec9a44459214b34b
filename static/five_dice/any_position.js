// Enters dice by tapping their faces, and follows the turn. The form's own fields stay the truth, and the server ranks
// each whole roll.

import { sentence } from "../dicesite/words.js";

const DICE = 5;
const AFTER_FIRST_ROLL = 2;

const form = /** @type {HTMLFormElement} */ (document.getElementById("setting"));
const field = /** @type {HTMLInputElement} */ (form.elements.namedItem("dice"));
const rollsLeft = /** @type {RadioNodeList} */ (form.elements.namedItem("rolls_left"));
const slots = /** @type {HTMLElement} */ (form.querySelector('[data-part="slots"]'));
const boxes = /** @type {HTMLSelectElement[]} */ ([...form.querySelectorAll(".boxes select")]);

/**
 * The whole roll that a tap has replaced, so that the tap can be taken back.
 * @type {{ faces: string, rollsLeft: string } | null}
 */
let replaced = null;

/**
 * The card as it stood when these dice were first ranked, and what they would have scored in each box.
 * @type {{ faces: string, scores: string[], offers: string[] } | null}
 */
let ranked = null;

/** @param {string} faces */
function show(faces) {
  [...slots.querySelectorAll("use")].forEach((use, place) => {
    use.setAttribute("href", `${use.getAttribute("href")?.slice(0, -1)}${faces[place] ?? 1}`);
    use.parentElement?.classList.toggle("unset", !faces[place]);
  });
  slots.setAttribute("aria-label", sentence(faces ? "theDice" : "noDice", { dice: [...faces].join(" ") }));
}

function entered() {
  return field.value.replace(/[^1-6]/g, "").slice(0, DICE);
}

/** @param {string} faces */
function enter(faces) {
  field.value = faces;
  show(faces);
  form.dispatchEvent(new Event("change"));
}

function noteRanking() {
  const offers = document.getElementById("ranking")?.dataset.offers;
  if (!offers || ranked?.faces === entered()) return;
  ranked = { faces: entered(), scores: boxes.map((box) => box.value), offers: offers.split(" ") };
}

/** Whether the player wrote these dice into a box themselves. Any other change to the card only sets it up. */
function wasScored() {
  if (ranked?.faces !== entered()) return false;
  const { scores, offers } = ranked;
  const changed = boxes.filter((box, place) => box.value !== scores[place]);
  return changed.length === 1 && changed.every((box) => offers.includes(`${box.name}=${box.value}`));
}

/** @param {string} face */
function beginNextRoll(face) {
  replaced = { faces: entered(), rollsLeft: rollsLeft.value };
  const turnIsOver = rollsLeft.value === "0" || wasScored();
  rollsLeft.value = String(turnIsOver ? AFTER_FIRST_ROLL : Number(rollsLeft.value) - 1);
  // The rival has played since, so their card is out of date.
  if (turnIsOver) form.querySelector("[name=against]")?.remove();
  ranked = null;
  enter(face);
}

function takeBack() {
  if (replaced && entered().length === 1) {
    rollsLeft.value = replaced.rollsLeft;
    enter(replaced.faces);
    replaced = null;
  } else {
    enter(entered().slice(0, -1));
  }
}

form.addEventListener("click", ({ target }) => {
  const button = target instanceof Element ? target.closest("button") : null;
  if (button?.matches('[data-part="rub-out"]')) takeBack();
  if (!button?.matches(".keypad *")) return;
  if (entered().length < DICE) enter(entered() + button.value);
  else beginNextRoll(button.value);
});

// The choices on the page are for the position before, and must not pass for this one's.
for (const failure of ["htmx:responseError", "htmx:sendError", "htmx:timeout"]) {
  form.addEventListener(failure, () => {
    const unranked = /** @type {HTMLTemplateElement} */ (document.getElementById("unranked"));
    document.getElementById("ranking")?.replaceChildren(unranked.content.cloneNode(true));
  });
}

addEventListener("click", ({ target }) => {
  if (target instanceof Element && target.matches("#rank-again")) form.dispatchEvent(new Event("change"));
});
addEventListener("htmx:afterSwap", noteRanking);

show(entered());
noteRanking();
