// Whose page this is. dicesite/page_owners.py holds each of its posts to that.

import { keep, recall } from "./storage.js";

const NOBODY = "nobody";
const LAST_SEEN = "dicesite visitor";

/**
 * @typedef {{ owner?: string, answersTo?: string[], mark?: string }} Visitor `mark` is a cookie that changes with the person.
 * @type {Visitor & { postedFrom?: string, version?: string, isStored?: boolean }} An error page may know none of it.
 */
const given = JSON.parse(document.getElementById("identity")?.textContent ?? "{}") || {};

/** @returns {Visitor} A stored page names nobody. It is for whoever was here last, unless they have gone since. */
function lastSeen() {
  const last = recall(LAST_SEEN);
  return last && document.cookie.split("; ").includes(last.mark) ? last : { answersTo: [NOBODY] };
}

const visitor = given.isStored ? lastSeen() : given;

export const identity = {
  owner: visitor.owner ?? NOBODY,
  /** The names on the outbox entries that are this person's. */
  answersTo: visitor.answersTo ?? [],
};

/** Whether the service worker has shown this page, for want of a connection. */
export const isStored = Boolean(given.isStored);
export const siteVersion = given.version ?? "";

function noteVisitor() {
  if (visitor.mark) keep(LAST_SEEN, { ...identity, mark: visitor.mark });
}

noteVisitor();

export const answeredAPost = Boolean(given.postedFrom);

/**
 * A page that named nobody belongs to whoever its first save began, and then to nobody else.
 * @param {string | null | undefined} owner
 */
export function learnOwner(owner) {
  if (!owner || identity.owner !== NOBODY) return;
  identity.owner = owner;
  identity.answersTo.push(owner);
  noteVisitor();
  for (const field of document.querySelectorAll("input[name=page_owner]")) field.setAttribute("value", owner);
}

// Back would send the form again, with all that was typed in it. It now leads to the form's own page.
if (given.postedFrom) history.replaceState(null, "", given.postedFrom);

// Someone else may be here by the time that Back brings this page out of the browser's memory.
addEventListener("pagehide", (event) => {
  if (event.persisted) document.documentElement.hidden = true;
});
addEventListener("pageshow", (event) => {
  if (event.persisted) location.reload();
});
