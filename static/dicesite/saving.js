// The page's outbox, joined to the browser's storage and network.

import { layoutOf } from "../editor/drawing.js";
import { Outbox } from "./outbox.js";
import { owner, post, sitting } from "./requests.js";
import { forget, keep, keysStarting, recall } from "./storage.js";

/** @import { Entry } from "./outbox.js" */

const LONGEST_PAUSE_MS = 5000;

/**
 * @param {Entry} entry
 * @param {number} age
 */
function postEntry({ id, player, address, values }, age, keepalive = false) {
  return post(address, { ...values, age }, { headers: { "Outbox-Entry": id, "Page-Owner": player }, keepalive });
}

/** @param {number} failures */
function pause(failures) {
  return new Promise((resolve) => {
    setTimeout(resolve, Math.min(500 * 2 ** failures, LONGEST_PAUSE_MS));
    addEventListener("online", resolve, { once: true });
  });
}

export const outbox = new Outbox({
  player: owner,
  guest: sitting,
  storage: { forget, keep, keysStarting, recall },
  post: postEntry,
  pause,
  now: () => Date.now(),
});

// No receipt can reach a page that has closed, so these stay in the outbox too.
addEventListener("pagehide", () => {
  for (const entry of outbox.waiting()) postEntry(entry, outbox.ageOf(entry), true);
});

// A browser may still hold what the first release left unsent.
const firstRelease = ["win", "route", "draft"].flatMap((kind) => keysStarting(`dicesite ${kind} `));
for (const key of firstRelease) {
  const [, kind, address] = key.split(" ");
  const { owner: player = "", at, values, route, page, counter, content, version } = recall(key) ?? {};
  const entry = { slot: key, address, player, at: kind === "route" ? at * 1000 : at };
  if (content) {
    const { title, note } = content;
    outbox.put({ ...entry, values: { title, note, layout: layoutOf(content), version, page }, work: content });
  } else {
    outbox.put({ ...entry, values: values ?? { route, page, counter } });
  }
  forget(key);
}
