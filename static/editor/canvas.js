// Shows the drawing as a grid of cells, with the die and the solver's findings over it.

import { Cube } from "../dice_path/cube.js";
import { showPieces } from "../dice_path/pieces.js";
import { cutAway, start, step } from "../dice_path/rules.js";
import { KINDS } from "../dice_path/squares.js";
import { trailOf } from "../dice_path/trail.js";
import { fill } from "../dicesite/sentences.js";
import { groundOf } from "./ground.js";

// These stand on their square. Any other kind lies flat, under the trail.
const STANDING = "#*SF123456";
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

  /** `findings` holds a route, and the squares that are idle, at fault or traps. */
  show(content, { route = "", idle = [], faulty = [], traps = [] } = {}) {
    clearTimeout(this.playing);
    this.#fit(content.rows.length, content.rows[0].length);
    this.root.querySelector(".ground").innerHTML = groundOf(content) + this.#flatPieces(content);
    const cut = cutAway(content);
    const marked = (squares, row, column) => squares.some((square) => square[0] === row && square[1] === column);
    content.rows.forEach((marks, row) =>
      [...marks].forEach((mark, column) => {
        const cell = this.cell({ row, column });
        const state = Object.entries({ faulty, trap: traps, idle }).find(([, squares]) => marked(squares, row, column))?.[0] ?? "";
        this.#draw(cell, mark, content.flagFace);
        cell.className = state;
        cell.toggleAttribute("data-cut", cut.has(`${row} ${column}`));
        cell.ariaLabel = fill(this.words.cells[state], { square: this.words.squares[KINDS[mark].name], row: row + 1, column: column + 1 });
      }),
    );
    const hasStart = content.rows.some((marks) => marks.includes("S"));
    this.cube.element.setAttribute("display", hasStart ? "inline" : "none");
    if (hasStart) this.cube.stand(start(content));
    this.root.querySelector(".trail").innerHTML = trailOf(content, route, route.length, Infinity);
  }

  play(content, route, done) {
    clearTimeout(this.playing);
    const onward = (position, [roll, ...rest]) => {
      if (!roll) return done();
      const taken = step(content, position, roll);
      const delay = this.cube.move(position, roll, taken);
      showPieces(this.root, content, taken.position, delay);
      this.playing = setTimeout(() => onward(taken.position, rest), delay + (rest.length ? 1 + Math.abs(taken.spin) : 3) * ROLL_MS);
    };
    onward(start(content), route);
  }

  #flatPieces({ rows }) {
    const pictures = (mark, row, column) => {
      const { name, becomes } = KINDS[mark];
      const place = `x="${column * 100}" y="${row * 100}" width="100" height="100"`;
      const picture = (look) => `<use href="${this.root.dataset.sprites}#${look}" class="${look}${look === name ? "" : " taken"}" data-look="${look}" ${place}/>`;
      return (becomes ? picture(becomes) : "") + picture(name);
    };
    return rows.flatMap((marks, row) => [...marks].map((mark, column) => (`.${STANDING}`.includes(mark) ? "" : pictures(mark, row, column)))).join("");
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
    const symbol = mark === "F" && flagFace ? `flag-${flagFace}` : KINDS[mark].name;
    if (cell.dataset.symbol === symbol) return;
    Object.assign(cell.dataset, { mark, symbol });
    cell.innerHTML = !STANDING.includes(mark) ? "" : `<svg aria-hidden="true"><use href="${this.root.dataset.sprites}#${symbol}"/></svg>`;
  }
}
