// Draws the tiles and their frame, as games/dice_path/presenters/ground.py does.

import { cutAway } from "../dice_path/rules.js";

const INSET = 10;

/** @typedef {{row: number, column: number, mark: string}} Square */

/** @param {Square[]} run */
function box(run) {
  const [first, last] = [run[0], run[run.length - 1]];
  const width = (last.column - first.column + 1) * 100 - 2 * INSET;
  const height = (last.row - first.row + 1) * 100 - 2 * INSET;
  return `M${first.column * 100 + INSET} ${first.row * 100 + INSET}h${width}v${height}h-${width}z`;
}

/**
 * @param {Square[]} line
 * @param {Set<string>} cut
 */
function runs(line, cut) {
  /** @type {Square[][]} */
  const found = [[]];
  for (const square of line) {
    if (cut.has(`${square.row} ${square.column}`)) found.push([]);
    else found[found.length - 1].push(square);
  }
  return found.filter((run) => run.length);
}

/** @param {{rows: string[]}} board */
export function groundOf(board) {
  const cut = cutAway(board);
  const rows = board.rows.map((marks, row) => [...marks].map((mark, column) => ({ row, column, mark })));
  const columns = rows[0].map((_, column) => rows.map((squares) => squares[column]));
  const outline = [...rows, ...columns].flatMap((line) => runs(line, cut).map(box));
  const open = rows.flat().filter(({ mark }) => mark !== "#");
  const [tiles, other] = [0, 1].map((shade) =>
    open.filter(({ row, column }) => (row + column) % 2 === shade).map((square) => box([square])),
  );
  const layers = { "frame-side": outline, frame: outline, bed: outline, tiles, "tiles other": other };
  return Object.entries(layers)
    .map(([name, boxes]) => `<path class="${name}" d="${boxes.join("")}"/>`)
    .join("");
}
