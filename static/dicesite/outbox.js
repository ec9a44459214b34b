// Holds what was played or drawn until the site itself has accepted or refused it. It knows no page or network.

/**
 * @typedef {object} Entry
 * @property {string} id Differs for every entry. The site's receipt repeats it.
 * @property {string} slot A newer entry in the same slot takes this one's place.
 * @property {string} player The account that made it, or a guest's sitting, whose play passes to whoever signs in.
 * @property {number} at When it was made, in milliseconds.
 * @property {string} address
 * @property {Record<string, string | number>} values
 * @property {any} [work] What its maker needs if it is refused. Such an entry then stays, until its maker removes it.
 * @property {Reply} [refusal]
 *
 * @typedef {{ status: number, text: string, type?: string, receipt?: string, headers?: Record<string, string> }} Reply
 * @typedef {"accepted" | "refused" | "later" | "unanswered"} Verdict
 * @typedef {{ address: string, entry?: Entry, verdict?: Verdict, reply?: Reply }} News Without an entry: all is sent.
 *
 * @typedef {object} Surroundings
 * @property {string} player
 * @property {string} [guest] The present sitting. An earlier one's entries are someone else's.
 * @property {{ keysStarting(prefix: string): string[], recall(key: string): any, keep(key: string, value: Entry): void, forget(key: string): void }} storage
 * @property {(entry: Entry, age: number) => Promise<Reply>} post `age` is the seconds since the entry was made.
 * @property {(failures: number) => Promise<unknown>} pause
 * @property {() => number} now
 */

const PREFIX = "dicesite outbox ";

export const randomId = () => [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join("");

/** @param {Entry} entry */
const keyOf = ({ player, slot }) => `${PREFIX}${player} ${slot}`;

/**
 * @param {Entry} entry
 * @param {Reply} reply
 * @returns {Verdict}
 */
function verdictOf(entry, reply) {
  const [id, verdict] = (reply.receipt ?? "").split(" ");
  const known = verdict === "accepted" || verdict === "refused" || verdict === "later";
  return id === entry.id && known ? verdict : "unanswered";
}

export class Outbox {
  #around;
  /** @type {Set<string>} */
  #sendingTo = new Set();
  /** @type {((news: News) => void)[]} */
  #listeners = [];

  /** @param {Surroundings} surroundings */
  constructor(surroundings) {
    this.#around = surroundings;
  }

  /** @param {(news: News) => void} listener */
  listen(listener) {
    this.#listeners.push(listener);
  }

  /** @param {Pick<Entry, "slot" | "address" | "values"> & Partial<Pick<Entry, "work" | "player" | "at">>} content */
  put(content) {
    const entry = { player: this.#around.player, at: this.#around.now(), ...content, id: randomId() };
    this.#around.storage.keep(keyOf(entry), entry);
  }

  /**
   * Leaves any newer entry that has taken its place.
   * @param {Entry} entry
   */
  remove(entry) {
    if (this.#isStored(entry)) this.#around.storage.forget(keyOf(entry));
  }

  /**
   * This player's and a guest's, oldest first. Another account's wait until it signs in again.
   * @param {string} [address]
   * @returns {Entry[]}
   */
  entries(address) {
    const { storage, player, guest = "" } = this.#around;
    return storage
      .keysStarting(PREFIX)
      .map((key) => storage.recall(key))
      .filter((entry) => entry && [player, guest].includes(entry.player) && (!address || entry.address === address))
      .sort((a, b) => a.at - b.at);
  }

  /** @param {string} [address] */
  waiting(address) {
    return this.entries(address).filter((entry) => !entry.refusal);
  }

  /**
   * Sends an address's entries one at a time, until none waits.
   * @param {string} address
   */
  async send(address) {
    if (this.#sendingTo.has(address)) return;
    this.#sendingTo.add(address);
    let failures = 0;
    for (let [entry] = this.waiting(address); entry; [entry] = this.waiting(address)) {
      failures = (await this.#deliver(entry)) ? 0 : failures + 1;
      if (failures) await this.#around.pause(failures);
    }
    this.#sendingTo.delete(address);
    this.#tell({ address });
  }

  /** @param {Entry} entry */
  ageOf(entry) {
    return Math.max(0, Math.floor((this.#around.now() - entry.at) / 1000));
  }

  /**
   * Says whether the site has settled it.
   * @param {Entry} entry
   */
  async #deliver(entry) {
    const reply = await this.#around.post(entry, this.ageOf(entry));
    const verdict = verdictOf(entry, reply);
    const settled = verdict === "accepted" || verdict === "refused";
    if (verdict === "refused" && entry.work) {
      if (this.#isStored(entry)) this.#around.storage.keep(keyOf(entry), { ...entry, refusal: reply });
    } else if (settled) {
      this.remove(entry);
    }
    this.#tell({ address: entry.address, entry, verdict, reply });
    return settled;
  }

  /** @param {Entry} entry */
  #isStored(entry) {
    return this.#around.storage.recall(keyOf(entry))?.id === entry.id;
  }

  /** @param {News} news */
  #tell(news) {
    for (const listener of this.#listeners) listener(news);
  }
}
