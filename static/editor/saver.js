// Saves the draft once it settles. Until the server has it, a copy stays in the browser's storage.

import { causeOf } from "../dicesite/notices.js";
import { pause, post, succeeded } from "../dicesite/requests.js";
import { forget, keep, keysStarting, recall } from "../dicesite/storage.js";
import { layoutOf } from "./drawing.js";

const SETTLE_MS = 180;

export class Saver {
  #page = Math.random().toString(36).slice(2, 14);
  #changes = 0;
  #earlierPage = "";
  #unsaved = null;
  #running = false;

  /** `report(state, reply)` hears "saving", "saved" and "unsaved". `settle(theirs)` resolves a conflict. */
  constructor(address, version, report, settle) {
    Object.assign(this, { address, version, report, settle, prefix: `dicesite draft ${address} ` });
  }

  get idle() {
    return !this.#unsaved;
  }

  /** Takes over the newest work that another page left unsaved, if there is any. */
  recover() {
    const [left] = keysStarting(this.prefix).map((key) => ({ key, ...recall(key) })).sort((a, b) => b.at - a.at);
    if (!left?.content) return null;
    [this.version, this.#earlierPage] = [left.version, left.page];
    this.save(left.content);
    forget(left.key);
    return left.content;
  }

  save(content) {
    this.#unsaved = content;
    this.#changes += 1;
    this.#keep();
    this.report("saving");
    clearTimeout(this.settling);
    this.settling = setTimeout(() => this.#run(), SETTLE_MS);
  }

  /** Gives up what is unsaved, and goes on from another version. */
  drop(version) {
    [this.version, this.#unsaved] = [version, null];
    this.#keep();
  }

  get #mark() {
    return `${this.#page}-${this.#changes}`;
  }

  #keep() {
    const key = this.prefix + this.#page;
    if (this.#unsaved) keep(key, { content: this.#unsaved, version: this.version, page: this.#mark, at: Date.now() });
    else forget(key);
  }

  async #run() {
    if (this.#running) return;
    this.#running = true;
    for (let failures = 0; this.#unsaved; ) {
      const sent = this.#unsaved;
      const { title, note } = sent;
      const origin = { version: this.version, page: this.#mark, earlier_page: this.#earlierPage };
      const reply = await post(this.address, { title, note, layout: layoutOf(sent), ...origin });
      if (succeeded(reply)) {
        [this.version, this.#earlierPage, failures] = [Number(reply.getResponseHeader("Draft-Version")), "", 0];
        if (sent === this.#unsaved) this.#unsaved = null;
        this.#keep();
      } else if (reply.getResponseHeader("Content-Type") === "application/json") {
        this.report("unsaved", { status: reply.status, cause: "It was changed elsewhere." });
        await this.settle(JSON.parse(reply.responseText));
      } else {
        this.report("unsaved", { status: reply.status, cause: causeOf(reply) });
        await pause(++failures);
      }
    }
    this.#running = false;
    this.report("saved");
  }
}
