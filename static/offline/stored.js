// Fills a stored page in with what this browser knows: its settings, and its visitor's stars and locks.

import { progress } from "../dicesite/progress.js";
import { outbox } from "../dicesite/saving.js";

const LOCKED = "#locked";
const CHANGES_PERSON = /^\/(accounts\/(login|logout|signup)|groups\/\w+\/not-you|join)\/$/;

const known = progress();
/** @param {string} name */
const part = (name) => /** @type {HTMLElement} */ (document.querySelector(`[data-part="${name}"]`));
/** @param {string | undefined} slug */
const starsOn = (slug) => progress().boards[slug ?? ""]?.stars ?? 0;

/** @param {DOMStringMap} which */
function isLocked({ board = "", after }) {
  return Boolean(after) && !starsOn(after) && !known.boards[board] && !known.unlocked.includes(board);
}

/**
 * @param {Element | null} holder
 * @param {number} count
 */
function showStars(holder, count) {
  const stars = holder?.querySelector(".stars");
  stars?.setAttribute("aria-label", stars.getAttribute("aria-label")?.replace(/\d/, String(count)) ?? "");
  for (const [place, star] of [...(stars?.children ?? [])].entries()) star.classList.toggle("won", place < count);
}

/** @param {HTMLElement} index */
async function showIndex(index) {
  for (const card of /** @type {NodeListOf<HTMLElement>} */ (index.querySelectorAll("[data-board]"))) {
    showStars(card, starsOn(card.dataset.board));
    if (card.classList.toggle("locked", isLocked(card.dataset))) card.removeAttribute("href");
  }
  const shelf = index.querySelector(`[data-address="${CSS.escape(location.pathname)}"]`);
  shelf?.scrollIntoView();
  part("needs-server").hidden = Boolean(shelf) || location.pathname === "/";
  part("same-person").hidden = !CHANGES_PERSON.test(location.pathname);
  part("locked").hidden = location.hash !== LOCKED;
  // A reload would send a form again.
  const tryAgain = () => location.replace(location.pathname + location.search);
  part("try-again").addEventListener("click", tryAgain);
  addEventListener("online", tryAgain);

  const { daily } = known;
  if (!daily || daily.ends < Date.now() || !(await caches.match(daily.address))) return;
  if (location.pathname === index.dataset.todays) return location.replace(daily.address);
  part("daily").hidden = false;
  part("daily").querySelector("a")?.setAttribute("href", daily.address);
  showStars(part("daily"), starsOn(daily.slug));
}

for (const [name, value] of document.cookie.split("; ").map((cookie) => cookie.split("="))) {
  if (["theme", "sounds", "shortcuts"].includes(name)) document.documentElement.dataset[name] = value;
}

const index = document.getElementById("offline");
const board = /** @type {HTMLElement | null} */ (document.querySelector("#path [data-board]"));
if (index) showIndex(index);
const showBest = () => showStars(document.getElementById("best-stars"), starsOn(board?.dataset.board));
showBest();
addEventListener("keep-offline", showBest); // at each win
if (board && isLocked(board.dataset)) location.replace(`/${LOCKED}`);
outbox.listen(({ verdict }) => verdict === "accepted" && document.querySelector(".no-connection")?.remove());
