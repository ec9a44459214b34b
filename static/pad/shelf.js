// The pad's games, which belong to the device and to no account.

import { forget, keep, recall } from "../dicesite/storage.js";
import { winners } from "./scoring.js";

/**
 * @import { Game, Rules } from "./scoring.js"
 * @typedef {object} Shelf
 * @property {Game[]} games The latest first.
 * @property {number} open When the game that is being shown began.
 * @property {string[]} olderWins A name for each win in a game that is no longer kept.
 */

export const KEY = "dicesite pad";
const GAMES_KEPT = 50;

/** @returns {Shelf} Read afresh each time, since another tab may have written it. */
export const read = () => recall(KEY) ?? { games: [], open: 0, olderWins: [] };

export const clear = () => forget(KEY);

/** @param {Shelf} shelf */
export const openGame = (shelf) => shelf.games.find((game) => game.at === shelf.open);

/** @param {number} at */
export const open = (at) => keep(KEY, { ...read(), open: at });

/** @param {Game} game */
export function store(game) {
  const shelf = read();
  keep(KEY, { ...shelf, games: shelf.games.map((each) => (each.at === game.at ? game : each)) });
}

/** @type {(cards: Record<string, Rules>, games: Game[]) => string[]} Playing alone wins nothing. */
const winsIn = (cards, games) => games.flatMap((game) => (game.names[1] ? winners(cards[game.rules], game) : []));

/**
 * An unfinished game stays, unless nothing was entered in it.
 * @param {Record<string, Rules>} cards
 * @param {Game} game
 */
export function add(cards, game) {
  const shelf = read();
  const earlier = shelf.games.filter((each) => each.entries.length).map(({ before: _, ...rest }) => rest);
  const games = [game, ...earlier];
  const olderWins = [...shelf.olderWins, ...winsIn(cards, games.slice(GAMES_KEPT))];
  keep(KEY, { games: games.slice(0, GAMES_KEPT), open: game.at, olderWins });
}

/** @param {string} name */
export const keyOf = (name) => name.normalize("NFKC").toLowerCase();

/**
 * Everyone who has played against someone, with the most wins first.
 * @param {Record<string, Rules>} cards
 * @param {Shelf} shelf
 */
export function wins(cards, { games, olderWins }) {
  const won = [...winsIn(cards, games), ...olderWins];
  const played = games.flatMap((game) => (game.names[1] && winners(cards[game.rules], game).length ? game.names : []));
  const spellings = new Map([...played, ...olderWins].toReversed().map((name) => [keyOf(name), name]));
  const counted = [...spellings].map(([key, name]) => ({
    name,
    wins: won.filter((each) => keyOf(each) === key).length,
  }));
  return counted.sort((a, b) => b.wins - a.wins || a.name.localeCompare(b.name));
}
