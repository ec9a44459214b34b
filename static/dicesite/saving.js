// The page's outbox, joined to the browser's storage and network.

import { layoutOf } from "../editor/drawing.js";
import { identity } from "./identity.js";
import { Outbox, PREFIX } from "./outbox.js";
import { post } from "./requests.js";
import { forget, isOnlyInMemory, keep, keysStarting, recall } from "./storage.js";
import { sentence } from "./words.js";

/** @import { Entry } from "./outbox.js" */

/**
 * @param {Entry} entry
 * @param {number} age
 */
function postEntry({ id, player, address, values }, age, keepalive = false) {
  return post(address, { ...values, age }, { headers: { "Outbox-Entry": id, "Page-Owner": player }, keepalive });
}

/** @param {number} milliseconds */
function pause(milliseconds) {
  return new Promise((resolve) => {
    setTimeout(resolve, milliseconds);
    addEventListener("online", resolve, { once: true });
  });
}

export const outbox = new Outbox({
  identity,
  storage: { forget, keep, keysStarting, recall },
  post: postEntry,
  pause,
  now: () => Date.now(),
});

export const otherTabs = new BroadcastChannel("dicesite outbox");
outbox.listen((news) => {
  if (news.verdict === "accepted" && (news.reply?.text || news.reply?.headers?.["hx-refresh"]) && !news.entry?.work)
    otherTabs.postMessage(news);
});

/** Whether something unsent would go with this page, since the browser's storage is full or blocked. */
export const mayBeLost = () => isOnlyInMemory(PREFIX);

export const notSaved = (cause = "") =>
  [sentence("notSaved"), sentence(mayBeLost() ? "notKept" : "kept"), cause].join(" ").trim();

addEventListener("beforeunload", (event) => {
  if (mayBeLost()) event.preventDefault();
});

export function sendAll() {
  for (const { address } of outbox.waiting()) outbox.send(address);
}

// No receipt can reach a page that has closed, so these stay in the outbox too.
addEventListener("pagehide", () => {
  for (const entry of outbox.waiting()) if (!outbox.winBefore(entry)) postEntry(entry, outbox.ageOf(entry), true);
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
