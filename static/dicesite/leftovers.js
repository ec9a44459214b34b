// Sends what earlier pages left in the outbox, and offers a new draft for a drawing that lost its own.

import { causeOf, notify, notifyUntilClosed } from "./notices.js";
import { post, sitting } from "./requests.js";
import { outbox } from "./saving.js";

/** @import { Entry } from "./outbox.js" */

const CONFLICT = 409;
// A page that saves to an address sends its leftovers too, in order with its own changes.
const ownAddress = document.querySelector("[data-save]")?.getAttribute("data-save");

/**
 * Gives the new draft's address, or says why there is none. Asking twice for one entry makes one draft.
 * @param {Pick<Entry, "id" | "values">} entry
 */
export async function saveAsNewDraft({ id, values: { title, note, layout } }) {
  const values = { text: `title: "${String(title).replaceAll('"', '""')}"\n${layout}`, note, press: id };
  const reply = await post("/editor/", values, { headers: { "Page-Owner": sitting } });
  const address = reply.status === 201 ? reply.headers?.location : undefined;
  if (!address) notify(causeOf(reply));
  return address;
}

/** @param {Entry} entry */
function offerNewDraft(entry) {
  if (!entry.refusal) return;
  // The draft's own editor can settle a conflict too, but only until the draft is deleted or published.
  const conflict = `“${entry.values.title || "Untitled board"}” was changed elsewhere.`;
  const cause = entry.refusal.status === CONFLICT ? conflict : causeOf(entry.refusal);
  notifyUntilClosed(entry.slot, `${cause} Your last changes to it are kept in this browser.`, {
    async "Save as a new draft"() {
      const address = await saveAsNewDraft(entry);
      if (!address) return;
      outbox.remove(entry);
      location.assign(address);
    },
    Discard: () => outbox.remove(entry),
  });
}

const others = () => outbox.entries().filter((entry) => entry.address !== ownAddress);
let savedPlay = false;

outbox.listen(({ address, entry, verdict, reply }) => {
  if (address === ownAddress) return;
  if (entry && !entry.work && verdict === "accepted") savedPlay = true;
  if (entry && !entry.work && reply && verdict === "refused")
    notify(`Some earlier play was not saved. ${causeOf(reply)}`);
  if (entry) return;
  if (savedPlay && !outbox.waiting().length && document.querySelector("[data-shows-stars]")) location.reload();
  others().forEach(offerNewDraft);
});

for (const address of new Set(others().map((entry) => entry.address))) outbox.send(address);
