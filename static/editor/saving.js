// Puts a draft's changes in the outbox, and reports what becomes of them.

import { causeOf } from "../dicesite/notices.js";
import { randomId } from "../dicesite/outbox.js";
import { swapIn } from "../dicesite/requests.js";
import { outbox } from "../dicesite/saving.js";
import { sentence } from "../dicesite/words.js";
import { layoutOf } from "./drawing.js";

/**
 * @import { News } from "../dicesite/outbox.js"
 * @typedef {{ title: string, note: string, rows: string[], die: number[], flagFace: number, total: number }} Content
 * @typedef {(state: "saving" | "saved" | "unsaved", trouble?: { status: number, cause: string }) => void} Report
 */

// Several quick strokes make one request.
const SETTLE_MS = 180;

export class DraftSaver {
  #page = randomId();
  #changes = 0;
  #earlierPage = "";
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #settling;

  /**
   * @param {string} address
   * @param {number} version The draft's version, as far as this page knows.
   * @param {Report} report
   * @param {(theirs: { content: Content, version: number }) => void} settleConflict
   */
  constructor(address, version, report, settleConflict) {
    this.address = address;
    this.version = version;
    this.report = report;
    this.settleConflict = settleConflict;
    outbox.listen((news) => news.address === address && this.#hear(news));
  }

  /** This page's change that the site has not accepted, if there is one. */
  get unsaved() {
    return outbox.entries(this.address).find((entry) => entry.slot === this.#slot);
  }

  get idle() {
    return !this.unsaved;
  }

  /** Takes over the newest drawing that another page left unsaved, and gives it. */
  recover() {
    const left = outbox.entries(this.address).at(-1);
    if (!left) return null;
    this.version = Number(left.values.version);
    this.#earlierPage = String(left.values.page);
    this.save(left.work);
    outbox.remove(left);
    return left.work;
  }

  /** @param {Content} content */
  save(content) {
    const origin = { version: this.version, page: `${this.#page}-${++this.#changes}`, earlier_page: this.#earlierPage };
    const values = { title: content.title, note: content.note, layout: layoutOf(content), ...origin };
    outbox.put({ slot: this.#slot, address: this.address, values, work: content });
    this.report("saving");
    clearTimeout(this.#settling);
    this.#settling = setTimeout(() => outbox.send(this.address), SETTLE_MS);
  }

  /** Gives up what is unsaved. */
  discard() {
    if (this.unsaved) outbox.remove(this.unsaved);
  }

  get #slot() {
    return `draft ${this.address} ${this.#page}`;
  }

  /** @param {News} news */
  #hear({ entry, verdict, reply }) {
    if (!reply) return this.#reportOutcome();
    if (verdict === "accepted" && entry?.slot === this.#slot) {
      this.version = Number(reply.headers?.["draft-version"]);
      this.#earlierPage = "";
      swapIn(reply);
    } else if (verdict === "later" || verdict === "unanswered") {
      // A status that did not come from the site says nothing about the draft.
      this.report("unsaved", { status: verdict === "later" ? reply.status : 0, cause: causeOf(reply) });
    }
  }

  /** Another tab may have done the sending, so this goes by what the outbox holds. */
  #reportOutcome() {
    const refusal = this.unsaved?.refusal;
    if (!refusal) return this.report("saved");
    const conflict = refusal.status === 409;
    this.report("unsaved", {
      status: refusal.status,
      cause: conflict ? sentence("conflict") : causeOf(refusal),
    });
    if (conflict) this.settleConflict(JSON.parse(refusal.text));
  }
}
