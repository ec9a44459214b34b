// Fills in the server's sentences.

import { cutAway, gemsLeft, lacks, markAt } from "./rules.js";

const fill = (sentence, facts) => sentence.replace(/{(\w+)}/g, (_, name) => facts[name]);

export const rolls = (count) => `${count} roll${count === 1 ? "" : "s"}`;

export function wordsFor({ board, sentences, ways, par, twoStar }) {
  const facts = (position) => ({
    stamp: markAt(board, position),
    top: position.die[0],
    total: position.total,
    target: board.total,
    short: board.total - position.total,
    face: board.flagFace,
    gems: gemsLeft(board, position),
  });
  return {
    refusal(reason, wouldBe) {
      const offBoard = reason === "rock" && cutAway(board).has(`${wouldBe.row} ${wouldBe.column}`);
      return fill(sentences[offBoard ? "edge" : reason], facts(wouldBe));
    },
    stuck: sentences.stuck,
    undo: (count) => fill(sentences.undo, { rolls: rolls(count) }),
    nextStar: (stars, held) => fill(sentences[held > stars ? "stars_held" : `stars_${stars}`], { par, line: twoStar }),
    arrow: (roll, face, allowed) => `Roll ${ways[roll]}: ${face} on top${allowed ? "" : ", blocked"}`,
    earlyArrival(position) {
      const needs = lacks(board, position).map((lack) => fill(sentences[`lacks_${lack}`], facts(position)));
      return markAt(board, position) === "F" && needs.length ? fill(sentences.early, { lacks: needs.join(" and ") }) : "";
    },
    position(position) {
      const [top, south, east] = position.die;
      const said = [sentences.position];
      if (board.rows.some((row) => row.includes("*"))) said.push(sentences.position_gems);
      if (board.total) said.push(sentences.position_total);
      return fill(said.join(" "), { ...facts(position), row: position.row + 1, column: position.column + 1, top, south, east });
    },
  };
}
