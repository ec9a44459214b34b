// The rules of Dice Path, so that the die moves at once. The server replays every route with its own engine.

import { KINDS } from "./squares.js";

export const STEPS = { N: [-1, 0], E: [0, 1], S: [1, 0], W: [0, -1] };

export function rolledDie([top, south, east], roll) {
  return { N: [south, 7 - top, east], S: [7 - south, top, east], E: [7 - east, south, top], W: [east, south, 7 - top] }[roll];
}

export const markAt = (board, { row, column }) => board.rows[row]?.[column];
export const kindAt = (board, square) => KINDS[markAt(board, square)];

/** The rocks joined to the edge, side to side, each as "row column". */
export function cutAway(board) {
  const found = new Set();
  function spread(row, column) {
    if (markAt(board, { row, column }) !== "#" || found.has(`${row} ${column}`)) return;
    found.add(`${row} ${column}`);
    for (const [down, right] of Object.values(STEPS)) spread(row + down, column + right);
  }
  for (const [row, marks] of board.rows.entries()) {
    const whole = row === 0 || row === board.rows.length - 1;
    for (const column of whole ? [...marks].keys() : [0, marks.length - 1]) spread(row, column);
  }
  return found;
}

export function start(board) {
  const row = board.rows.findIndex((marks) => marks.includes("S"));
  return { row, column: board.rows[row].indexOf("S"), die: board.die, gems: [], total: 0, cracked: [], swapped: false };
}

const nameOf = ({ row, column }) => `${row} ${column}`;
const beside = ({ row, column }, roll) => ({ row: row + STEPS[roll][0], column: column + STEPS[roll][1] });

function spunDie([top, south, east], spin) {
  if (!spin) return [top, south, east];
  return spin > 0 ? [top, east, 7 - south] : [top, 7 - east, south];
}

function turnsAway(board, position, square, top, roll) {
  const kind = kindAt(board, square);
  if (!kind) return "edge";
  const isShut = kind.startsOpen === position.swapped;
  return isShut || position.cracked.includes(nameOf(square)) || kind.admits?.(top, roll) === false ? kind.refusal : "";
}

/** Where a roll leads, the squares that it enters and how the die spins there. For a refused roll, where it was heading. */
export function step(board, position, roll) {
  const die = rolledDie(position.die, roll);
  const total = board.total ? position.total + die[0] : 0;
  const path = [beside(position, roll)];
  const refusal = wins(board, position) ? "won" : turnsAway(board, position, path[0], die[0], roll);
  if (refusal) return { position: { ...position, ...path[0], die, total }, path, spin: 0, refusal };
  while (kindAt(board, path.at(-1)).slides && !turnsAway(board, position, beside(path.at(-1), roll), die[0], roll)) {
    path.push(beside(path.at(-1), roll));
  }
  const square = path.at(-1);
  const { spin = 0, isPickedUp, crumbles, swapsGates = false } = kindAt(board, square);
  const including = (squares) => [...new Set([...squares, nameOf(square)])];
  const after = {
    ...square,
    die: spunDie(die, spin),
    gems: isPickedUp ? including(position.gems) : position.gems,
    total,
    cracked: crumbles ? including(position.cracked) : position.cracked,
    swapped: position.swapped !== swapsGates,
  };
  return { position: after, path, spin, refusal: total > (board.total ?? 0) ? "total" : "" };
}

/** The name of what a square has become. */
export function nowAt(board, position, square) {
  const kind = kindAt(board, square);
  const isHole = position.cracked.includes(nameOf(square)) && nameOf(square) !== nameOf(position);
  const isSwapped = position.swapped && (kind.swapsGates || "startsOpen" in kind);
  return position.gems.includes(nameOf(square)) || isHole || isSwapped ? kind.becomes : kind.name;
}

export const gemsLeft = (board, position) => board.rows.join("").split("*").length - 1 - position.gems.length;

/** What the flag would still ask for. */
export function lacks(board, position) {
  const unmet = {
    face: board.flagFace && board.flagFace !== position.die[0],
    gems: gemsLeft(board, position) > 0,
    total: board.total && board.total !== position.total,
  };
  return Object.keys(unmet).filter((lack) => unmet[lack]);
}

export const wins = (board, position) => markAt(board, position) === "F" && !lacks(board, position).length;

/** The position after a route and the steps that led there, with its first refused roll if it has one. */
export function play(board, route) {
  let position = start(board);
  const steps = [];
  for (const roll of route) {
    const taken = step(board, position, roll);
    if (taken.refusal) return { position, steps, refused: { reason: taken.refusal, at: steps.length + 1, wouldBe: taken.position } };
    steps.push(taken);
    position = taken.position;
  }
  return { position, steps };
}

export function stars(rolls, par, twoStar) {
  if (rolls === par) return 3;
  return rolls <= twoStar ? 2 : 1;
}
