// Fills in the sentences of games/dice_path/words/, which the server sends with the page.

import { fill, formFor } from "../dicesite/sentences.js";
import { cutAway, gemsLeft, kindAt, lacks, markAt } from "./rules.js";

/**
 * @typedef {import("../dicesite/sentences.js").Forms} Forms
 * @typedef {Record<string, string>} Table
 * @typedef {{rows: string[], flagFace: number, total: number}} Board
 * @typedef {{row: number, column: number, die: number[], total: number, swapped: boolean}} Position
 * @typedef {{position: Position, path: object[], spin: number, refusal: string}} Step
 * @typedef {{language: string, ways: Table, bestRoll: string, lost: Forms, better: Table}} ReviewWords
 * @typedef {object} PlayWords
 * @property {string} language
 * @property {Table} ways
 * @property {Table} squares
 * @property {Table} refusals
 * @property {Table} sentences
 * @property {string} routeLimit
 * @property {Record<string, Forms>} early
 * @property {Forms} undo
 * @property {Forms} finished
 * @property {Forms} secondStar
 */

/**
 * @param {Board} board
 * @param {Position} position
 */
function factsOf(board, position) {
  const [top, south, east] = position.die;
  return {
    top,
    south,
    east,
    row: position.row + 1,
    column: position.column + 1,
    stamp: markAt(board, position),
    face: board.flagFace,
    gems: gemsLeft(board, position),
    total: position.total,
    target: board.total,
    short: board.total - position.total,
  };
}

/** @param {{board: Board, words: PlayWords, par: number, twoStar: number}} setup */
export function wordsFor({ board, words, par, twoStar }) {
  const { sentences, language } = words;
  /** @type {(forms: Forms, count: number) => string} */
  const counted = (forms, count) => fill(formFor(forms, count, language), { count });
  return {
    squares: words.squares,
    routeLimit: words.routeLimit,
    stuck: sentences.stuck,
    rescued: sentences.rescued,
    takenBack: sentences.taken_back,
    /** @type {(position: Position) => string} */
    underfoot: (position) => (kindAt(board, position).crumbles ? sentences.cracking : ""),
    /** @type {(count: number) => string} */
    undo: (count) => counted(words.undo, count),
    /** @type {(rolls: number) => string} */
    finished: (rolls) => counted(words.finished, rolls),
    /** @type {(roll: string, step: Step) => string} */
    arrow(roll, { position, path, refusal }) {
      const name = path.length > 1 ? "arrow_slides" : "arrow";
      return fill(sentences[refusal ? "arrow_blocked" : name], { ...factsOf(board, position), way: words.ways[roll] });
    },
    /** @type {(before: Position, step: Step) => string} */
    whatHappened(before, { position, path, spin }) {
      const events = {
        fell: kindAt(board, before).crumbles,
        slid: path.length > 1,
        [`spun_${spin}`]: spin,
        swapped: before.swapped !== position.swapped,
      };
      const happened = Object.entries(events).filter(([, did]) => did);
      return happened.map(([event]) => sentences[event]).join(" ");
    },
    /** @type {(reason: string, wouldBe: Position) => string} */
    refusal(reason, wouldBe) {
      const offBoard = reason === "rock" && cutAway(board).has(`${wouldBe.row} ${wouldBe.column}`);
      return fill(words.refusals[offBoard ? "edge" : reason], factsOf(board, wouldBe));
    },
    /** @type {(stars: number, held: number) => string} */
    nextStar(stars, held) {
      if (held > stars) return fill(sentences.stars_held, { par });
      return stars === 1 ? counted(words.secondStar, twoStar) : fill(sentences[`stars_${stars}`], { par });
    },
    /** @param {Position} position */
    earlyArrival(position) {
      const lacking = lacks(board, position).join(" ");
      if (markAt(board, position) !== "F" || !lacking) return "";
      return fill(formFor(words.early[lacking], gemsLeft(board, position), language), factsOf(board, position));
    },
    /** @param {Position} position */
    position(position) {
      const said = [sentences.position];
      if (board.rows.some((row) => row.includes("*"))) said.push(sentences.position_gems);
      if (board.total) said.push(sentences.position_total);
      return fill(said.join(" "), factsOf(board, position));
    },
  };
}

/**
 * What a review says of a roll. `number` counts from 1.
 * @type {(words: ReviewWords, number: number, roll: string, cost: number, best: string) => string}
 */
export const verdictOn = (words, number, roll, cost, best) => {
  const facts = { number, way: words.ways[roll], count: cost };
  if (!cost) return fill(words.bestRoll, facts);
  return `${fill(formFor(words.lost, cost, words.language), facts)} ${words.better[best]}`;
};
