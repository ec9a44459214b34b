// The fields beside the drawing: title, note, flag face, total and the die's start.

import { sentence } from "../dicesite/words.js";
import { layoutOf } from "./drawing.js";

const byId = (id) => document.getElementById(id);

export class Fields {
  // The total before the present spell of typing. On the way to 300 lie 3 and 30, which nobody meant.
  #earlierTotal = null;
  #typingTotal = false;

  /** `change(part, gesture)` hears each edit. `dice` are the 24 possible dice. */
  constructor(dice, change) {
    this.dice = dice;
    const on = (id, read) => byId(id).addEventListener("input", ({ target }) => change(read(target), target.type !== "select-one" && id));
    on("title", ({ value }) => ({ title: value }));
    on("published-title", ({ value }) => ({ title: value }));
    on("note", ({ value }) => ({ note: value }));
    on("flag-face", ({ value }) => ({ flagFace: Number(value) || null }));
    on("total", (field) => this.#readTotal(field));
    byId("total").addEventListener("change", ({ target }) => {
      if (target.validity.valid) this.#earlierTotal = Number(target.value) || null;
    });
    byId("total").addEventListener("blur", () => (this.#typingTotal = false));
    for (const id of ["top", "south"]) on(id, () => ({ die: this.#readDie() }));
    byId("conditions").inert = false;
  }

  /** On a slow connection, a title can be typed before this script arrives. */
  get typedEarly() {
    const { value, defaultValue } = byId("title");
    return value === defaultValue ? {} : { title: value };
  }

  get valid() {
    return byId("total").validity.valid;
  }

  show(content) {
    const { title, note, flagFace, total, die } = content;
    const souths = this.dice.filter(([top]) => top === die[0]).map(([, south]) => new Option(south));
    if (byId("south").dataset.top !== String(die[0])) byId("south").replaceChildren(...souths);
    byId("south").dataset.top = die[0];
    const values = { title, "published-title": title, note, "flag-face": flagFace, top: die[0], south: die[1] };
    if (byId("total").validity.valid || document.activeElement !== byId("total")) values.total = total;
    for (const [id, value] of Object.entries(values)) {
      if (byId(id).value !== String(value ?? "")) byId(id).value = value ?? "";
    }
    if (!this.#typingTotal) this.#earlierTotal = total;
    this.#showFault(total);
    byId("published-title").form.elements.layout.value = layoutOf(content);
  }

  #readTotal(field) {
    this.#typingTotal = true;
    return { total: field.validity.valid ? Number(field.value) || null : this.#earlierTotal };
  }

  #showFault(total) {
    byId("total").ariaInvalid = !this.valid;
    byId("total-fault").hidden = this.valid;
    byId("total-kept").textContent = sentence(total ? "keepsTotal" : "hasNoTotal", { total });
  }

  #readDie() {
    const fitting = this.dice.filter(([top]) => top === Number(byId("top").value));
    return fitting.find(([, south]) => south === Number(byId("south").value)) ?? fitting[0];
  }
}
