// Keeps the server up with the page: one request at a time, wins first, then only the latest route.

import { causeOf } from "../dicesite/notices.js";
import { csrfToken, pause, post, succeeded } from "../dicesite/requests.js";
import { forget, isMine, keep, owner, recall } from "../dicesite/storage.js";
import { HOPELESS, keepWin, sendWaitingWins, waitingWins } from "./wins.js";

export class Sync {
  #page = Math.random().toString(36).slice(2, 14);
  #counter = 0;
  #latest = null;
  #running = false;

  /** `report(state, cause)` hears "saving", "saved" and "unsaved". */
  constructor(address, { saved, now, keepsProgress }, report) {
    Object.assign(this, { address, saved, keepsProgress, report, key: `dicesite route ${address}` });
    this.serverTime = () => now + performance.now() / 1000;
    addEventListener("pagehide", () => this.#sendWhileLeaving());
  }

  /** A route that this browser played after the server's, and never got to save. */
  unsavedRoute() {
    const entry = recall(this.key);
    if (!this.keepsProgress || !isMine(entry)) return null;
    const { page, counter, at } = this.saved ?? { at: 0 };
    if (entry.page === page ? entry.counter > counter : entry.at > at) return entry.route;
    forget(this.key);
    return null;
  }

  get idle() {
    return !this.#running;
  }

  save(route, { won = false, button = "" } = {}) {
    if (!this.keepsProgress && !button) return;
    const values = { route, page: this.#page, counter: ++this.#counter };
    this.#latest = won ? null : { ...values, button };
    this.playedAt = Date.now();
    if (won) {
      keepWin(this.address, values);
      forget(this.key);
    } else if (this.keepsProgress) keep(this.key, { ...values, owner, at: this.serverTime() });
    this.run();
  }

  async run() {
    if (this.#running) return;
    this.#running = true;
    let failures = 0;
    do {
      if (!failures && this.#hasWork()) this.report("saving");
      const failed = (await sendWaitingWins()).failures[this.address] ?? (await this.#sendLatest());
      if (failed) this.report("unsaved", failed.status ? causeOf(failed) : "");
      else if (!this.#hasWork()) this.report("saved");
      failures = failed ? failures + 1 : 0;
      if (failed && this.#hasWork()) await pause(failures);
    } while (this.#hasWork());
    this.#running = false;
  }

  /** Whole seconds since the latest route was played, so that a long-delayed one yields to newer play elsewhere. */
  #age() {
    return Math.max(0, Math.floor((Date.now() - this.playedAt) / 1000));
  }

  #hasWork() {
    return Boolean(this.#latest) || waitingWins().some((win) => win.address === this.address);
  }

  async #sendLatest() {
    const values = this.#latest;
    if (!values) return null;
    const reply = await post(this.address, { ...values, age: this.#age() });
    // A hint is asked for once. Only the route is tried again.
    values.button = "";
    if (values === this.#latest && (succeeded(reply) || HOPELESS.includes(reply.status))) {
      this.#latest = null;
      forget(this.key);
    }
    return succeeded(reply) ? null : reply;
  }

  #sendWhileLeaving() {
    if (!this.#latest) return;
    navigator.sendBeacon(this.address, new URLSearchParams({ ...this.#latest, button: "", age: this.#age(), csrfmiddlewaretoken: csrfToken() }));
  }
}
