// Draws where a route has been. At rest it matches games/dice_path/presenters/drawing.py.

import { markAt, rolled, start } from "./rules.js";

// Places across a square, the first two between a stamp's pips.
const LANES = [43, 57, 29, 71];

/**
 * Each return to a square takes another lane. Only the part along the roll shifts, so the line stays square.
 * @param {object} board
 * @param {string} route
 */
export function trailOf(board, route) {
  let position = start(board);
  const visits = new Map([[`${position.row} ${position.column}`, 1]]);
  let path = `M${position.column * 100 + LANES[0]} ${position.row * 100 + LANES[0]}`;
  for (const roll of route) {
    position = rolled(board, position, roll);
    const square = `${position.row} ${position.column}`;
    const earlier = visits.get(square) ?? 0;
    const lane = LANES[earlier % LANES.length];
    visits.set(square, earlier + 1);
    path += "NS".includes(roll) ? `V${position.row * 100 + lane}` : `H${position.column * 100 + lane}`;
  }
  return path;
}

/**
 * Shows the trail, and the flag's number if the die has come to cover it.
 * @param {Element} root
 * @param {object} board
 * @param {string} route
 * @param {{row: number, column: number}} position
 */
export function showTrail(root, board, route, position) {
  root.querySelector('[data-part="trail"]')?.setAttribute("d", trailOf(board, route));
  root.querySelector(".flag-number")?.classList.toggle("covered", markAt(board, position) === "F");
}
