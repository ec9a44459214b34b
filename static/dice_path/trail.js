// Draws a route as a line that can be followed by eye. games/dice_path/presenters/trail.py is its twin, and explains it.

import { markAt, play, start } from "./rules.js";

const REACH = 48;
const [LANE, ROAD] = [24, 84];
const HAIRPIN = 62;
const [FAINTEST, BRIGHTEST] = [45, 95];

/** @typedef {{x: number, y: number, right: number, down: number}} Crossing */

/** @param {Crossing} crossing */
function point({ x, y, right, down }, ahead = 0, aside = 0) {
  return `${x + ahead * right - aside * down} ${y + ahead * down + aside * right}`;
}

/** @param {Crossing[]} middles */
function crossingsOf(middles) {
  /** @type {Map<string, Crossing[]>} */
  const edges = new Map();
  const crossings = middles.slice(1).map((there, index) => {
    const [right, down] = [(there.x - middles[index].x) / 100, (there.y - middles[index].y) / 100];
    const crossing = { x: middles[index].x + right * 50, y: middles[index].y + down * 50, right, down };
    edges.set(point(crossing), [...(edges.get(point(crossing)) ?? []), crossing]);
    return crossing;
  });
  for (const rolls of edges.values()) {
    const { x, y, right, down } = rolls[0];
    const halfGap = Math.max(1, Math.floor(Math.min(LANE, ROAD / rolls.length) / 2));
    for (const [lane, crossing] of rolls.entries()) {
      const aside = (2 * lane + 1 - rolls.length) * halfGap;
      Object.assign(crossing, { x: x - aside * down, y: y + aside * right });
    }
  }
  return crossings;
}

/**
 * @param {Crossing} entry
 * @param {Crossing} leaving
 */
function curve(entry, leaving) {
  /** @param {Crossing} end */
  function handle(end) {
    if (entry.right === -leaving.right && entry.down === -leaving.down) return HAIRPIN;
    return Math.floor(((leaving.x - entry.x) * end.right + (leaving.y - entry.y) * end.down) / 2);
  }
  return `M${point(entry)}C${point(entry, handle(entry))} ${point(leaving, -handle(leaving))} ${point(leaving)}`;
}

/** @param {Crossing} crossing */
function arrowhead(crossing) {
  if (!crossing.right && !crossing.down) return "";
  return `M${point(crossing, -14, -6)}L${point(crossing, -4)} ${point(crossing, -14, 6)}z`;
}

/**
 * The markup of a route, with the die `at` rolls along it.
 * @param {object} board
 * @param {string} route
 */
export function trailOf(board, route, at = route.length, reach = REACH) {
  const [first, last] = [Math.max(0, at - reach), Math.min(route.length, at + reach)];
  if (first === last) return "";
  const { steps } = play(board, route.slice(0, last));
  /** @type {{row: number, column: number}[][]} */
  const walked = steps.slice(first).map(({ path }) => path);
  const squares = [steps[first - 1]?.position ?? start(board), ...walked.flat()];
  const middles = squares.map(({ row, column }) => ({ x: column * 100 + 50, y: row * 100 + 50, right: 0, down: 0 }));
  const points = [middles[0], ...crossingsOf(middles), middles[middles.length - 1]];
  const beginsARoll = walked.flatMap((path) => path.map((_, index) => index === 0));
  const paths = points
    .slice(1)
    .map((leaving, index) => [curve(points[index], leaving), beginsARoll[index] ? arrowhead(leaving) : ""]);
  const made = walked.slice(0, at - first).flat().length;
  const ahead = paths.slice(made + 1).map(([path, head]) => `<path class="ahead" d="${path}${head}"/>`);
  const behind = paths.slice(0, made + 1).map(([path, head], index) => {
    const brightness = BRIGHTEST - Math.floor(((BRIGHTEST - FAINTEST) * (made - index)) / Math.max(made, 6));
    return `<path class="groove" d="${path}"/><path stroke-opacity="${brightness}%" d="${path}${head}"/>`;
  });
  return [...ahead, ...behind].join("");
}

/**
 * Shows the trail, and the flag's number if the die has come to cover it.
 * @param {Element} root
 * @param {object} board
 * @param {string} route
 * @param {{row: number, column: number}} position
 */
export function showTrail(root, board, route, position, at = route.length) {
  const trail = root.querySelector('[data-part="trail"]');
  if (trail) trail.innerHTML = trailOf(board, route, at);
  root.querySelector(".flag-number")?.classList.toggle("covered", markAt(board, position) === "F");
}
