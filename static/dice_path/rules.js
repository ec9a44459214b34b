// The rules of Dice Path, so that the die moves at once. The server replays every route with its own engine.

export const STEPS = { N: [-1, 0], E: [0, 1], S: [1, 0], W: [0, -1] };

export function rolledDie([top, south, east], roll) {
  return { N: [south, 7 - top, east], S: [7 - south, top, east], E: [7 - east, south, top], W: [east, south, 7 - top] }[roll];
}

export const markAt = (board, { row, column }) => board.rows[row]?.[column];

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
  return { row, column: board.rows[row].indexOf("S"), die: board.die, gems: [], total: 0 };
}

/** Where a roll would lead, allowed or not. */
export function rolled(board, position, roll) {
  const [down, right] = STEPS[roll];
  const square = { row: position.row + down, column: position.column + right };
  const die = rolledDie(position.die, roll);
  const name = `${square.row} ${square.column}`;
  const picksUp = markAt(board, square) === "*" && !position.gems.includes(name);
  const gems = picksUp ? [...position.gems, name] : position.gems;
  return { ...square, die, gems, total: board.total ? position.total + die[0] : 0 };
}

export function refusal(board, before, after) {
  const mark = markAt(board, after);
  if (wins(board, before)) return "won";
  if (!mark) return "edge";
  if (mark === "#") return "rock";
  if ("123456".includes(mark) && Number(mark) !== after.die[0]) return "stamp";
  if (board.total && after.total > board.total) return "total";
  return null;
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

/** The position after a route, with its first refused roll if it has one. */
export function play(board, route) {
  let position = start(board);
  for (const [index, roll] of [...route].entries()) {
    const wouldBe = rolled(board, position, roll);
    const reason = refusal(board, position, wouldBe);
    if (reason) return { position, refused: { reason, at: index + 1, wouldBe } };
    position = wouldBe;
  }
  return { position };
}

export function stars(rolls, par, twoStar) {
  if (rolls === par) return 3;
  return rolls <= twoStar ? 2 : 1;
}
