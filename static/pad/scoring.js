// A game on the pad, and what follows from its entries. The scoring comes from the engine, as data. It knows no page.

/**
 * @typedef {{ key: string, name: string, face: number, example: string, scores: number[], byRoll: number[], whenWild: number | null }} Box
 * @typedef {object} Rules
 * @property {string} name
 * @property {string} label
 * @property {Box[]} boxes
 * @property {string[]} rolls
 * @property {number} rollsATurn
 * @property {number} bonus
 * @property {number} line
 * @property {number | null} wildBonus Null where five alike is never wild.
 *
 * @typedef {{ points: number, isWild: boolean }} Score
 * @typedef {Score & { player: number, box: string }} Entry
 * @typedef {{ dice: number[], held: number[], rolls: number }} Tray
 * @typedef {object} Game
 * @property {number} at When it began, which also tells it from the others.
 * @property {string} rules
 * @property {string[]} names
 * @property {Entry[]} entries In the order of play. A correction keeps its entry's place.
 * @property {string} mode Whether dice are left out ("scores"), "typed" or "rolled".
 * @property {Tray} tray
 * @property {{ turn: number, tray: Tray }} [parked] The pad's own roll, kept while another mode is in use.
 * @property {Pick<Game, "entries" | "tray">} [before] What Undo goes back to.
 */

export const DICE = 5;
export const FACES = [1, 2, 3, 4, 5, 6];
/** @type {Tray} */
export const EMPTY_TRAY = { dice: [], held: [], rolls: 0 };
const FIVE_ALIKE = "five_alike";

/** @type {(game: Game, player: number) => Entry[]} */
export const cardOf = (game, player) => game.entries.filter((entry) => entry.player === player);

/** @type {(card: Entry[], key: string) => Entry | undefined} */
export const entryIn = (card, key) => card.find((entry) => entry.box === key);

/** @type {(rules: Rules, card: Entry[]) => number} What one wild five alike adds. */
export const wildPay = (rules, card) => (entryIn(card, FIVE_ALIKE)?.points && rules.wildBonus) || 0;

/**
 * @param {Rules} rules
 * @param {Entry[]} card
 */
export function sums(rules, card) {
  const sum = (/** @type {Box[]} */ boxes) =>
    boxes.reduce((all, { key }) => all + (entryIn(card, key)?.points ?? 0), 0);
  const numbers = sum(rules.boxes.filter((box) => box.face));
  const bonus = numbers >= rules.line ? rules.bonus : 0;
  const wildBonus = wildPay(rules, card) * card.filter((entry) => entry.isWild).length;
  return { numbers, bonus, wildBonus, total: sum(rules.boxes) + bonus + wildBonus };
}

/**
 * The score in each box that these dice may fill.
 * @param {Rules} rules
 * @param {Entry[]} card
 * @param {number[]} dice
 * @returns {Map<Box, Score>}
 */
export function offers(rules, card, dice) {
  const roll = rules.rolls.indexOf(dice.toSorted().join(""));
  const isWild = rules.wildBonus !== null && new Set(dice).size === 1 && Boolean(entryIn(card, FIVE_ALIKE));
  const open = rules.boxes.filter((box) => !entryIn(card, box.key));
  const forced = isWild ? open.filter((box) => box.face === dice[0]) : [];
  const pointsIn = (/** @type {Box} */ box) => (isWild && box.whenWild) || box.byRoll[roll];
  return new Map((forced.length ? forced : open).map((box) => [box, { points: pointsIn(box), isWild }]));
}

/**
 * A card as it stood when that box was filled, which is what a correction goes by.
 * @param {Entry[]} card
 * @param {string} key
 */
export function cardBefore(card, key) {
  const place = card.findIndex((entry) => entry.box === key);
  const before = place < 0 ? card : card.slice(0, place);
  return card[place]?.isWild ? withFiveAlike(before, card) : before;
}

/** @type {(before: Entry[], card: Entry[]) => Entry[]} Five alike may have been written down late. */
const withFiveAlike = (before, card) => [...before, ...card.filter((entry) => entry.box === FIVE_ALIKE)];

/**
 * A box's scores, less any that only a wild five alike could have made.
 * @param {Rules} rules
 * @param {Entry[]} card
 * @param {Box} box
 */
export function plainScores(rules, card, box) {
  const wilds = entryIn(cardBefore(card, box.key), FIVE_ALIKE) ? wildScores(rules, card, box) : [];
  const mixed = box.byRoll.filter((_, roll) => new Set(rules.rolls[roll]).size > 1);
  return box.scores.filter((points) => mixed.includes(points) || !wilds.includes(points));
}

/**
 * The points that a wild five alike could have scored in a box.
 * @param {Rules} rules
 * @param {Entry[]} card
 * @param {Box} box
 */
export function wildScores(rules, card, box) {
  const before = withFiveAlike(cardBefore(card, box.key), card);
  const scores = FACES.map((face) => offers(rules, before, Array(DICE).fill(face)).get(box));
  return [...new Set(scores.flatMap((score) => (score?.isWild ? [score.points] : [])))].sort((a, b) => a - b);
}

/** @type {(rules: Rules, game: Game) => boolean} */
export const isOver = (rules, game) => game.entries.length === game.names.length * rules.boxes.length;

/**
 * The first of those who have had the fewest turns.
 * @param {Game} game
 */
export function mover(game) {
  const turns = game.names.map((_, player) => cardOf(game, player).length);
  return turns.indexOf(Math.min(...turns));
}

/** @type {(rules: Rules, game: Game) => number[]} */
export const totals = (rules, game) => game.names.map((_, player) => sums(rules, cardOf(game, player)).total);

/**
 * Nobody until the end. Equal totals share the win.
 * @param {Rules} rules
 * @param {Game} game
 */
export function winners(rules, game) {
  const all = totals(rules, game);
  return isOver(rules, game) ? game.names.filter((_, player) => all[player] === Math.max(...all)) : [];
}

/**
 * With no score, it empties the box. The dice stay on the tray unless their turn is over.
 * @param {Game} game
 * @param {number} player
 * @param {string} box
 * @param {Score | null} score
 * @returns {Game}
 */
export function entered(game, player, box, score) {
  const place = game.entries.findIndex((entry) => entry.player === player && entry.box === box);
  const made = score ? [{ player, box, ...score }] : [];
  const entries = place < 0 ? [...game.entries, ...made] : game.entries.toSpliced(place, 1, ...made);
  const after = { ...game, entries, before: { entries: game.entries, tray: game.tray } };
  const endsTurn = place < 0 ? player === mover(game) : mover(after) !== mover(game);
  return endsTurn ? { ...after, tray: EMPTY_TRAY } : after;
}

/**
 * @param {Tray} tray
 * @param {() => number} throwOne
 * @returns {Tray}
 */
export function rolled({ dice, held, rolls }, throwOne) {
  const faces = Array.from({ length: DICE }, (_, place) => (held.includes(place) ? dice[place] : throwOne()));
  return { dice: faces, held, rolls: rolls + 1 };
}
