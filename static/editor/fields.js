// The fields beside the drawing: title, note, flag face, total and the die's start.

import { layoutOf } from "./drawing.js";

const byId = (id) => document.getElementById(id);

export class Fields {
  /** `change(part, gesture)` hears each edit. `dice` are the 24 possible dice. */
  constructor(dice, change) {
    this.dice = dice;
    const on = (id, read) => byId(id).addEventListener("input", ({ target }) => change(read(target), target.type !== "select-one" && id));
    on("title", ({ value }) => ({ title: value }));
    on("published-title", ({ value }) => ({ title: value }));
    on("note", ({ value }) => ({ note: value }));
    on("flag-face", ({ value }) => ({ flagFace: Number(value) || null }));
    on("total", (field) => this.#readTotal(field));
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
    this.#readTotal(byId("total"));
    byId("published-title").form.elements.layout.value = layoutOf(content);
  }

  #readTotal(field) {
    field.ariaInvalid = !field.validity.valid;
    byId("total-fault").hidden = field.validity.valid;
    return field.validity.valid ? { total: Number(field.value) || null } : {};
  }

  #readDie() {
    const fitting = this.dice.filter(([top]) => top === Number(byId("top").value));
    return fitting.find(([, south]) => south === Number(byId("south").value)) ?? fitting[0];
  }
}
