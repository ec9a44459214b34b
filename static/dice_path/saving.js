// Puts a board's routes and wins in the outbox, and reports what becomes of them.

import { causeOf } from "../dicesite/notices.js";
import { randomId } from "../dicesite/outbox.js";
import { post, swapIn } from "../dicesite/requests.js";
import { mayBeLost, otherTabs, outbox } from "../dicesite/saving.js";

/**
 * @import { News } from "../dicesite/outbox.js"
 * @typedef {"saving" | "saved" | "unsaved" | "held" | "refused"} State "held" waits for its player to sign in again.
 */

// Every roll is in the browser's storage at once, so the site need hear of them only when the player stops to think.
const PAUSE_MS = 3000;

export class RouteSaver {
  #pause = 0;
  #page = randomId();
  #counter = 0;
  #refused = false;
  /** The pages whose play this one shows: its own, and one that it has taken over from. */
  #showing = new Set([this.#page]);

  /**
   * @param {string} address
   * @param {(state: State, cause?: string) => void} report
   * @param {Record<string, string>} proof Sent with every route.
   */
  constructor(address, report, proof = {}) {
    this.proof = proof;
    addEventListener("blur", () => this.#sendAnyRest());
    document.addEventListener("visibilitychange", () => this.#sendAnyRest());
    this.address = address;
    this.report = report;
    outbox.listen((news) => news.address === address && this.#hear(news));
    otherTabs.onmessage = ({ data }) => this.#hearOfWin(data);
  }

  get idle() {
    return !outbox.waiting(this.address).length;
  }

  /**
   * Sends what an earlier page left. Gives its last route, if that was played after the one that the site has.
   * @param {{ page: string, counter: number, age: number } | null} saved
   */
  resume(saved) {
    const left = outbox.waiting(this.address).at(-1);
    if (!left) return null;
    this.#send();
    const { route, page, counter } = left.values;
    this.#showing.add(String(page));
    if (!saved) return String(route);
    const newer = page === saved.page ? Number(counter) > saved.counter : outbox.ageOf(left) < saved.age;
    return newer ? String(route) : null;
  }

  /**
   * Only the latest route matters, but every win does.
   * @param {string} route
   * @param {boolean} won
   */
  save(route, won) {
    const slot = won ? `win ${this.address} ${route}` : `route ${this.address}`;
    // A win closes the attempt, so the rolls before it need not be sent.
    if (won)
      for (const entry of outbox.waiting(this.address))
        if (entry.slot === `route ${this.address}`) outbox.remove(entry);
    outbox.put({
      slot,
      address: this.address,
      values: { route, page: this.#page, counter: ++this.#counter, ...this.proof },
    });
    if (won || this.#counter === 1 || mayBeLost()) return this.#send();
    this.report("saving");
    clearTimeout(this.#pause);
    this.#pause = window.setTimeout(() => this.#send(), PAUSE_MS);
  }

  /**
   * A hint is asked for once, so it does not go through the outbox.
   * @param {string} route
   */
  async askForHint(route) {
    this.#sendAnyRest();
    const reply = await post(this.address, { route, page: this.#page, counter: this.#counter, button: "hint" });
    const events = reply.headers?.["hx-trigger"];
    return events ? { hint: JSON.parse(events).hint } : { cause: causeOf(reply) };
  }

  #sendAnyRest() {
    if (this.#pause) this.#send();
  }

  #send() {
    clearTimeout(this.#pause);
    this.#pause = 0;
    this.#refused = false;
    this.report("saving");
    outbox.send(this.address);
  }

  /**
   * Any tab may deliver a win, and only that one gets the reply with its card.
   * @param {Required<News>} news
   */
  #hearOfWin({ address, entry, reply }) {
    if (address !== this.address || !this.#showing.has(String(entry.values.page))) return;
    swapIn(reply);
    if (this.idle) this.report("saved");
  }

  /** @param {News} news */
  #hear({ verdict, reply }) {
    if (!reply) {
      if (!this.#refused && this.idle) this.report("saved");
      return;
    }
    this.#refused = verdict === "refused";
    if (verdict === "accepted") swapIn(reply);
    else if (verdict === "refused") this.report("refused", causeOf(reply));
    else if (verdict === "later") this.report(reply.status === 403 ? "held" : "unsaved", causeOf(reply));
    else this.report("unsaved");
  }
}
