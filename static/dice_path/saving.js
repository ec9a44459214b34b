// Puts a board's routes and wins in the outbox, and reports what becomes of them.

import { causeOf } from "../dicesite/notices.js";
import { randomId } from "../dicesite/outbox.js";
import { post, swapIn } from "../dicesite/requests.js";
import { otherTabs, outbox } from "../dicesite/saving.js";

/**
 * @import { News } from "../dicesite/outbox.js"
 * @typedef {"saving" | "saved" | "unsaved" | "held" | "refused"} State "held" waits for its player to sign in again.
 */

export class RouteSaver {
  #page = randomId();
  #counter = 0;
  #refused = false;
  /** The pages whose play this one shows: its own, and one that it has taken over from. */
  #showing = new Set([this.#page]);

  /**
   * @param {string} address
   * @param {(state: State, cause?: string) => void} report
   */
  constructor(address, report) {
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
    outbox.put({ slot, address: this.address, values: { route, page: this.#page, counter: ++this.#counter } });
    this.#send();
  }

  /**
   * A hint is asked for once, so it does not go through the outbox.
   * @param {string} route
   */
  async askForHint(route) {
    const reply = await post(this.address, { route, page: this.#page, counter: this.#counter, button: "hint" });
    const events = reply.headers?.["hx-trigger"];
    return events ? { hint: JSON.parse(events).hint } : { cause: causeOf(reply) };
  }

  #send() {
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
      if (!this.#refused) this.report("saved");
      return;
    }
    this.#refused = verdict === "refused";
    if (verdict === "accepted") swapIn(reply);
    else if (verdict === "refused") this.report("refused", causeOf(reply));
    else if (verdict === "later") this.report(reply.status === 403 ? "held" : "unsaved", causeOf(reply));
    else this.report("unsaved");
  }
}
