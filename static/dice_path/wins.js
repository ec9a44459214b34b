// Wins stay in the browser's storage until the server acknowledges them.

import { post, succeeded } from "../dicesite/requests.js";
import { forget, isMine, keep, keysStarting, owner, recall } from "../dicesite/storage.js";

const PREFIX = "dicesite win ";
// The board is gone or has changed, so trying again cannot help.
export const HOPELESS = [400, 404, 422];

export function keepWin(address, values) {
  keep(`${PREFIX}${address} ${values.route}`, { address, values, owner, at: Date.now() });
}

export function waitingWins() {
  const wins = keysStarting(PREFIX).map((key) => ({ key, ...recall(key) }));
  return wins.filter(isMine).sort((a, b) => a.at - b.at);
}

/** Sends them oldest first. Gives how many were saved, and the failed request of each that was not, by address. */
export async function sendWaitingWins() {
  const outcome = { sent: 0, failures: {} };
  for (const { key, address, values } of waitingWins()) {
    const reply = await post(address, values);
    if (succeeded(reply) || HOPELESS.includes(reply.status)) forget(key);
    if (succeeded(reply)) outcome.sent += 1;
    else outcome.failures[address] = reply;
  }
  return outcome;
}
