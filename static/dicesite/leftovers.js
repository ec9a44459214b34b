// Sends what earlier pages left in the outbox, and offers a new draft for a drawing that lost its own.

import { answeredAPost } from "./identity.js";
import { causeOf, notify, notifyUntilClosed } from "./notices.js";
import { post } from "./requests.js";
import { outbox, sendAll } from "./saving.js";
import { sentence } from "./words.js";

/** @import { Entry } from "./outbox.js" */

const CONFLICT = 409;
// Sooner than this, it may only be waiting for the win that unlocks its board.
const HELD_TOO_OFTEN = 3;
// A route that was sent as its page closed is sent again here, since no receipt came. That changes nothing.
const JUST_LEFT_SECONDS = 20;
const PATIENCE_MS = 3000;
// A page that saves to an address sends its leftovers too, in order with its own changes.
const ownAddress = document.querySelector("[data-save]")?.getAttribute("data-save");

/**
 * Gives the new draft's address, or says why there is none. Asking twice for one entry makes one draft.
 * @param {Pick<Entry, "id" | "values">} entry
 */
export async function saveAsNewDraft({ id, values: { title, note, layout } }) {
  const values = { text: `title: "${String(title).replaceAll('"', '""')}"\n${layout}`, note, press: id };
  const reply = await post("/editor/", values, { headers: { "Page-Owner": "nobody" } });
  const address = reply.status === 201 ? reply.headers?.location : undefined;
  if (!address) notify(causeOf(reply));
  return address;
}

/** @param {Entry} entry */
function offerNewDraft(entry) {
  if (!entry.refusal) return;
  // The draft's own editor can settle a conflict too, but only until the draft is deleted or published.
  const conflict = sentence("changedElsewhere", { title: entry.values.title || sentence("untitled") });
  const cause = entry.refusal.status === CONFLICT ? conflict : causeOf(entry.refusal);
  notifyUntilClosed(entry.slot, `${cause} ${sentence("changesKept")}`, {
    async [sentence("saveAsNew")]() {
      const address = await saveAsNewDraft(entry);
      if (!address) return;
      outbox.remove(entry);
      location.assign(address);
    },
    [sentence("discard")]: () => outbox.remove(entry),
  });
}

/**
 * @param {Entry[]} entries
 * @param {string} text
 */
function sayOnce(entries, text) {
  if (entries.every((entry) => entry.told)) return;
  for (const entry of entries) outbox.note(entry, { told: true });
  notifyUntilClosed("stuck", text, { [sentence("close")]: () => {} });
}

/** A page may show anything that play changes. It stays as it is if it is in use, or being left. */
function showWhatWasSaved() {
  const isInUse = isBusy || answeredAPost || document.querySelector("[data-save], #five, #pad, dialog[open]");
  if (!isInUse && !outbox.waiting().length) location.reload();
}

let isBusy = false;
for (const sign of ["input", "submit", "beforeunload"]) {
  addEventListener(sign, () => {
    isBusy = true;
  });
}

const others = () => outbox.entries().filter((entry) => entry.address !== ownAddress);
let savedPlay = false;

outbox.listen(({ address, entry, verdict, reply }) => {
  if (address === ownAddress) return;
  const isNews = entry && !entry.work && (entry.slot.startsWith("win ") || outbox.ageOf(entry) > JUST_LEFT_SECONDS);
  if (isNews && verdict === "accepted") savedPlay = true;
  if (entry && !entry.work && reply && verdict === "refused")
    notify(`${sentence("earlierNotSaved")} ${causeOf(reply)}`);
  if (entry && reply && (entry.held ?? 0) >= HELD_TOO_OFTEN) sayOnce([entry], `${sentence("held")} ${causeOf(reply)}`);
  if (entry) return;
  if (savedPlay) showWhatWasSaved();
  others().forEach(offerNewDraft);
});

// Play goes before its player does. If it cannot, it waits for their return.
let hasWaited = false;
addEventListener(
  "submit",
  async (event) => {
    const form = /** @type {HTMLFormElement} */ (event.target);
    const changesPerson = /\/accounts\/(login|logout|signup)\//.test(form.action);
    if (!changesPerson || hasWaited || !outbox.waiting().length) return;
    event.preventDefault();
    hasWaited = true;
    sendAll();
    await new Promise((resolve) => {
      outbox.listen(() => outbox.waiting().length || resolve(null));
      setTimeout(resolve, PATIENCE_MS);
    });
    form.requestSubmit(event.submitter);
  },
  { capture: true },
);

for (const entry of outbox.othersEntries()) {
  if (document.getElementsByClassName(`deleted-${entry.player}`).length) outbox.remove(entry);
}
sayOnce(outbox.othersEntries(), sentence("stuck"));
for (const address of new Set(others().map((entry) => entry.address))) outbox.send(address);
