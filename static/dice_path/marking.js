// A face that the player has marked, followed on the die and the pad. The cube colours it while it is in view.

import { sentence } from "../dicesite/words.js";

const PLACES = ["top", "south", "east", "under", "north", "west"];
// Drawn beside the die, where a hidden face lies.
/** @type {Record<string, string>} */
const EDGES = { north: "M14 0H62", west: "M0 14V62", under: "M42 102H86Q102 102 102 86V42" };

/** @param {Element | null | undefined} holder Something that holds the picture of a face. */
const faceIn = (holder) => Number(holder?.querySelector("use")?.getAttribute("href")?.at(-1));

export class Marking {
  #face = 0;

  /**
   * @param {HTMLElement} form
   * @param {import("./cube.js").Cube} cube
   * @param {() => {die: number[]}} position
   */
  constructor(form, cube, position) {
    this.form = form;
    this.cube = cube;
    this.position = position;
    form.querySelector('[data-part="top"]')?.addEventListener("click", () => this.markNext());
  }

  /** The faces in the order of PLACES. */
  get #faces() {
    const { die } = this.position();
    return [...die, ...die.map((face) => 7 - face)];
  }

  /** @param {Element | null} tapped A second tap takes the mark off. */
  markTapped(tapped) {
    const face = faceIn(tapped?.closest(".side")) || this.#faces[0];
    this.#mark(face === this.#face ? 0 : face);
  }

  /** The top first, then each other face, and then none. */
  markNext() {
    this.#mark(this.#faces[this.#faces.indexOf(this.#face) + 1] ?? 0);
  }

  show() {
    const place = PLACES[this.#faces.indexOf(this.#face)];
    const label = /** @type {HTMLElement} */ (this.form.querySelector('[data-part="marked"]'));
    const picture = label.querySelector("use");
    label.hidden = !place;
    label.querySelector("small")?.replaceChildren(place ? sentence(`${place}Side`) : "");
    if (place) picture?.setAttribute("href", `${picture.getAttribute("href")?.slice(0, -1)}${this.#face}`);
    this.form.querySelector(".hidden-face")?.setAttribute("d", EDGES[place] ?? "");
    for (const shown of this.form.querySelectorAll(".pad .face")) {
      shown.classList.toggle("marked", faceIn(shown) === this.#face);
    }
  }

  /** @param {number} face */
  #mark(face) {
    this.#face = face;
    this.cube.mark(face);
    this.cube.stand(this.position());
    this.show();
  }
}
