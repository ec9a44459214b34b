// Draws the pad's front: the names for a new game, the wins, and the earlier games.

import { find, isolated, make, part, say, setup } from "./markup.js";
import { isOver, totals } from "./scoring.js";
import { keyOf, wins } from "./shelf.js";

/** @import { Shelf } from "./shelf.js" */

export const form = /** @type {HTMLFormElement} */ (find("#pad-names"));
const fields = /** @type {HTMLInputElement[]} */ ([...form.querySelectorAll("[name=name]")]);
const cardChoice = /** @type {RadioNodeList} */ (form.elements.namedItem("rules"));

// Neither this script's arrival nor play in another tab may wipe what is being typed.
let isEdited = fields.some((field) => field.value) || Boolean(form.querySelector(":checked:not([checked])"));
for (const sign of ["input", "reset"]) {
  form.addEventListener(sign, () => {
    isEdited = sign === "input";
  });
}

/** @param {Shelf} shelf */
export function showFront(shelf) {
  const [latest] = shelf.games;
  if (!isEdited) {
    for (const [place, field] of fields.entries()) field.value = latest?.names[place] ?? "";
    if (latest) cardChoice.value = latest.rules;
  }
  const tallies = wins(setup.cards, shelf);
  part("wins").hidden = !tallies.length;
  find(".pad-wins").replaceChildren(
    ...tallies.map((each) => make("div", {}, make("dt", { dir: "auto" }, each.name), make("dd", {}, each.wins))),
  );
  part("games").hidden = !latest;
  find(".pad-games").replaceChildren(...shelf.games.map(lineFor));
}

/** @param {import("./scoring.js").Game} game */
function lineFor(game) {
  const rules = setup.cards[game.rules];
  const scores = totals(rules, game).map((total, player) => `${isolated(game.names[player])}\u00a0${total}`);
  const day = new Date(game.at).toLocaleDateString(document.documentElement.lang, { day: "numeric", month: "short" });
  const about = [day, rules.label, ...(isOver(rules, game) ? [] : [say("unfinished")])].join(" · ");
  const words = [make("b", {}, scores.join(", ")), " ", make("small", {}, about)];
  return make("li", {}, make("button", { type: "button", "data-do": "open", value: game.at }, ...words));
}

/** The names and card that were given, or nothing if it has had to say what is wrong with them. */
export function chosen() {
  const typed = fields.map((field) => field.value.trim().replace(/\s+/g, " "));
  const names = typed.filter((name) => /[^\s\p{Default_Ignorable_Code_Point}]/u.test(name));
  const repeated = names.find((name, place) => names.slice(0, place).map(keyOf).includes(keyOf(name)));
  const fault = names.length ? repeated && say("sameName", { name: repeated }) : say("noNames");
  Object.assign(part("fault"), { hidden: !fault, textContent: fault ?? "" });
  return fault ? undefined : { names, rules: cardChoice.value };
}
