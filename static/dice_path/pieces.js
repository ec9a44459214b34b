// Shows what the squares have become. Each that can change has a picture of both its looks, and board.css moves them.

import { nowAt } from "./rules.js";

/**
 * @param {HTMLElement} root
 * @param {object} board
 * @param {object} position
 * @param {number} afterMs How long the die takes to get there.
 */
export function showPieces(root, board, position, afterMs = 0) {
  root.style.setProperty("--arrival", `${afterMs}ms`);
  for (const picture of root.querySelectorAll("[data-look]")) {
    const square = { row: Number(picture.getAttribute("y")) / 100, column: Number(picture.getAttribute("x")) / 100 };
    // What was taken before the page opened is not celebrated again.
    if (!picture.matches(".taken")) picture.classList.add("fresh");
    picture.classList.toggle("taken", nowAt(board, position, square) !== picture.getAttribute("data-look"));
  }
}
