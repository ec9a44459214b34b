// One visitor's stars and open routes, kept beside the outbox for the pages that are shown without a connection.

import { identity } from "./identity.js";
import { forget, keep, recall } from "./storage.js";

/**
 * @typedef {object} Progress
 * @property {string} owner
 * @property {Record<string, { stars: number, route: string }>} boards By slug.
 * @property {string[]} unlocked
 * @property {{ address: string, slug: string, ends: number } | null} daily
 * @property {{ at: number, owner: string, version: string, stored: string, language?: string }} [checked] When the site last told it.
 */

const KEY = "dicesite progress";
const WANTED = "dicesite offline";

/** Whether this browser keeps the site for use without a connection. */
export const isKept = () => Boolean(recall(WANTED));

export function startKeeping() {
  keep(WANTED, true);
  dispatchEvent(new Event("keep-offline"));
}

/** @returns {Progress} Someone else's is never given, and goes at the first sight of another person. */
export function progress() {
  const kept = recall(KEY);
  if (kept && identity.answersTo.includes(kept.owner)) return kept;
  if (kept && identity.answersTo.length) forget(KEY);
  return { owner: identity.owner, boards: {}, unlocked: [], daily: kept?.daily ?? null };
}

/** @param {Partial<Progress>} facts */
export const noteProgress = (facts) => keep(KEY, { ...progress(), ...facts, owner: identity.owner });

/**
 * @param {string} slug
 * @param {string} route
 * @param {number} stars Those of a win, which closes the attempt.
 */
export function notePlay(slug, route, stars) {
  if (!stars && !isKept()) return;
  const { boards } = progress();
  const played = { route: stars ? "" : route, stars: Math.max(stars, boards[slug]?.stars ?? 0) };
  noteProgress({ boards: { ...boards, [slug]: played } });
  if (stars) startKeeping();
}
