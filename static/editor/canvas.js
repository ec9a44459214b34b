// Shows the drawing as a grid of cells, with the die and the solver's findings over it.

import { Cube } from "../dice_path/cube.js";
import { cutAway, rolled, start } from "../dice_path/rules.js";
import { trailOf } from "../dice_path/trail.js";
import { fill } from "../dicesite/sentences.js";
import { groundOf } from "./ground.js";

const SYMBOLS = { "#": "rock", "*": "gem", S: "start", F: "flag" };
const ROLL_MS = 300;

function element(role, children = []) {
  const made = Object.assign(document.createElement("div"), { role });
  made.append(...children);
  return made;
}

export class Canvas {
  constructor(root, words) {
    Object.assign(this, { root, words, grid: root.querySelector(".grid") });
    this.cube = new Cube(root.querySelector(".die"));
  }

  cell({ row, column }) {
    return this.grid.children[row]?.children[column];
  }

  /** `findings` holds a route, and the squares that are idle or at fault. */
  show(content, { route = "", idle = [], faulty = [] } = {}) {
    clearTimeout(this.playing);
    this.#fit(content.rows.length, content.rows[0].length);
    this.root.querySelector(".ground").innerHTML = groundOf(content);
    const cut = cutAway(content);
    const marked = (squares, row, column) => squares.some((square) => square[0] === row && square[1] === column);
    content.rows.forEach((marks, row) =>
      [...marks].forEach((mark, column) => {
        const cell = this.cell({ row, column });
        const state = marked(faulty, row, column) ? "faulty" : marked(idle, row, column) ? "idle" : "";
        this.#draw(cell, mark, content.flagFace);
        cell.className = state;
        cell.toggleAttribute("data-cut", cut.has(`${row} ${column}`));
        cell.ariaLabel = fill(this.words.cells[state], { square: this.words.squares[mark], row: row + 1, column: column + 1 });
      }),
    );
    const hasStart = content.rows.some((marks) => marks.includes("S"));
    this.cube.element.setAttribute("display", hasStart ? "inline" : "none");
    if (hasStart) this.cube.stand(start(content));
    this.root.querySelector(".trail").innerHTML = trailOf(content, route, route.length, Infinity);
  }

  play(content, route, done) {
    clearTimeout(this.playing);
    const step = (position, [roll, ...rest]) => {
      if (!roll) return done();
      const after = rolled(content, position, roll);
      this.cube.tip(position, roll, after);
      this.playing = setTimeout(() => step(after, rest), rest.length ? ROLL_MS : 3 * ROLL_MS);
    };
    step(start(content), route);
  }

  #fit(rows, columns) {
    if (this.grid.children.length === rows && this.grid.firstChild.children.length === columns) return;
    const cells = () => Array.from({ length: columns }, () => Object.assign(element("gridcell"), { tabIndex: -1 }));
    const hadFocus = this.grid.contains(document.activeElement);
    this.grid.replaceChildren(...Array.from({ length: rows }, () => element("row", cells())));
    this.cell({ row: 0, column: 0 }).tabIndex = 0;
    if (hadFocus) this.cell({ row: 0, column: 0 }).focus();
    this.root.style.setProperty("--rows", rows);
    this.root.style.setProperty("--columns", columns);
    for (const layer of this.root.querySelectorAll(":scope > svg")) layer.setAttribute("viewBox", `0 0 ${columns * 100} ${rows * 100}`);
  }

  #draw(cell, mark, flagFace) {
    const symbol = mark === "F" && flagFace ? `flag-${flagFace}` : (SYMBOLS[mark] ?? `stamp-${mark}`);
    if (cell.dataset.symbol === symbol) return;
    Object.assign(cell.dataset, { mark, symbol });
    cell.innerHTML = mark === "." ? "" : `<svg aria-hidden="true"><use href="${this.root.dataset.sprites}#${symbol}"/></svg>`;
  }
}
