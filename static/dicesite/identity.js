// Whose page this is. dicesite/page_owners.py holds each of its posts to that.

const NOBODY = "nobody";

/** @type {{ owner?: string, answersTo?: string[], postedFrom?: string }} An error page may know none of it. */
const given = JSON.parse(document.getElementById("identity")?.textContent ?? "{}") || {};

export const identity = {
  owner: given.owner ?? NOBODY,
  /** The names on the outbox entries that are this person's. */
  answersTo: given.answersTo ?? [],
};

export const answeredAPost = Boolean(given.postedFrom);

/**
 * A page that named nobody belongs to whoever its first save began, and then to nobody else.
 * @param {string | null | undefined} owner
 */
export function learnOwner(owner) {
  if (!owner || identity.owner !== NOBODY) return;
  identity.owner = owner;
  identity.answersTo.push(owner);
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
