// Once someone has finished something, or installed the site, has the service worker store it, and keeps that fresh.

import { identity, isStored, siteVersion } from "./identity.js";
import { isKept, noteProgress, progress, startKeeping } from "./progress.js";
import { outbox } from "./saving.js";

// Play on another device takes at most this long to be known here.
const FRESH_MS = 300_000;

function isFresh() {
  const { checked, daily } = progress();
  const now = Date.now();
  if (!checked || (daily && daily.ends < now)) return false;
  if (checked.language !== document.documentElement.lang) return false;
  return checked.owner === identity.owner && checked.version === siteVersion && Math.abs(now - checked.at) < FRESH_MS;
}

async function askTheSite() {
  const told = await (await fetch("/offline/progress.json")).json();
  // Someone may have signed in or out in another tab, and a page that named nobody may not know its guest yet.
  if (!identity.answersTo.includes(told.owner)) return;
  const [known, hasUnsent] = [progress().boards, outbox.waiting().length > 0];
  /** @type {import("./progress.js").Progress["boards"]} */
  const boards = {};
  for (const slug of told.offered) {
    const [theirs, ours] = [told.boards[slug], known[slug]];
    const newer = (hasUnsent && ours) || theirs || ours;
    if (newer) boards[slug] = { route: newer.route, stars: Math.max(theirs?.stars ?? 0, ours?.stars ?? 0) };
  }
  const daily = told.daily && { ...told.daily, ends: Date.now() + told.daily.left * 1000 };
  const checked = {
    at: Date.now(),
    owner: told.owner,
    version: siteVersion,
    stored: told.stored,
    language: told.language,
  };
  noteProgress({ boards, daily, checked, unlocked: told.unlocked });
}

let isWorking = false;

async function keepTheSite() {
  if (isWorking || isStored || !siteVersion || !isKept() || !navigator.serviceWorker) return;
  isWorking = true;
  try {
    if (!isFresh()) await askTheSite();
    if (!(await navigator.serviceWorker.getRegistration()))
      await navigator.serviceWorker.register("/service-worker.js");
    const { checked, daily } = progress();
    const wanted = { version: checked?.stored, daily: daily?.address };
    if (checked) navigator.serviceWorker.ready.then(({ active }) => active?.postMessage(wanted));
  } catch {
    // There is no connection, or the browser allows no worker. The next page tries again.
  }
  isWorking = false;
}

function lookForAReason() {
  if (document.querySelector("[data-keep-offline]") || matchMedia("(display-mode: standalone)").matches) startKeeping();
}

/** Whether the service worker could show the next page. */
export const hasStoredPages = async () => Boolean(navigator.serviceWorker?.controller && (await caches.match("/")));

addEventListener("keep-offline", () => outbox.waiting().length || keepTheSite());
addEventListener("appinstalled", startKeeping);
addEventListener("htmx:afterSettle", lookForAReason);
outbox.listen(({ entry }) => entry || keepTheSite());
if (isKept() && siteVersion) noteProgress({}); // what was nobody's is now this person's
lookForAReason();
keepTheSite();
