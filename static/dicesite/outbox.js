// Holds what was played or drawn until the site itself has accepted or refused it. It knows no page or network.

/**
 * @typedef {object} Entry
 * @property {string} id Differs for every entry. The site's receipt repeats it.
 * @property {string} slot A newer entry in the same slot takes this one's place.
 * @property {string} player Whose page made it. Nobody's play goes to whoever asks next.
 * @property {number} at When it was made, in milliseconds.
 * @property {string} address
 * @property {Record<string, string | number>} values
 * @property {any} [work] What its maker needs if it is refused. Such an entry then stays, until its maker removes it.
 * @property {Reply} [refusal]
 * @property {number} [held] How often the site has said that it is not this browser's to send yet.
 * @property {boolean} [hasFailed] Whether the site has met a fault of its own on it.
 * @property {boolean} [told] Whether a page has said that it is stuck.
 *
 * @typedef {{ status: number, text: string, type?: string, receipt?: string, headers?: Record<string, string> }} Reply
 * @typedef {"accepted" | "refused" | "later" | "unanswered"} Verdict
 * @typedef {{ address: string, entry?: Entry, verdict?: Verdict, reply?: Reply }} News Without an entry: all is sent.
 *
 * @typedef {object} Surroundings
 * @property {{ owner: string, answersTo: string[] }} identity
 * @property {{ keysStarting(prefix: string): string[], recall(key: string): any, keep(key: string, value: Entry): void, forget(key: string): void }} storage
 * @property {(entry: Entry, age: number) => Promise<Reply>} post `age` is the seconds since the entry was made.
 * @property {(milliseconds: number) => Promise<unknown>} pause
 * @property {() => number} now
 */

export const PREFIX = "dicesite outbox ";
const FORBIDDEN = 403;
const SERVER_ERROR = 500;
// A connection can return at any moment. What the site holds back seldom changes.
const LONGEST_PAUSE_MS = 5000;
const LONGEST_HOLD_MS = 600_000;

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
  /** @type {((news: News) => void)[]} */
  #awaitingNews = [];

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
    const entry = { player: this.#around.identity.owner, at: this.#around.now(), ...content, id: randomId() };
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
   * This person's, oldest first.
   * @param {string} [address]
   * @returns {Entry[]}
   */
  entries(address) {
    const own = this.#all().filter((entry) => this.#around.identity.answersTo.includes(entry.player));
    return own.filter((entry) => !address || entry.address === address);
  }

  /** Someone else's, which wait until they sign in again. */
  othersEntries() {
    return this.#all().filter((entry) => !this.#around.identity.answersTo.includes(entry.player));
  }

  /**
   * Notes something about an entry, unless a newer one has taken its place.
   * @param {Entry} entry
   * @param {Partial<Entry>} facts
   */
  note(entry, facts) {
    const { storage } = this.#around;
    if (this.#isStored(entry)) storage.keep(keyOf(entry), { ...storage.recall(keyOf(entry)), ...facts });
  }

  /** @param {string} [address] */
  waiting(address) {
    return this.entries(address).filter((entry) => !entry.refusal);
  }

  /**
   * Wins go in the order in which they were made, since each may unlock the next. One that is stuck holds none back.
   * @param {Entry} entry
   */
  winBefore(entry) {
    const waiting = this.waiting();
    const stuck = waiting.filter((each) => each.held || each.hasFailed).map((each) => each.address);
    const isEarlierWin = (/** @type {Entry} */ each) => each.slot.startsWith("win ") && each.at < entry.at;
    const others = waiting.filter(({ address }) => address !== entry.address && !stuck.includes(address));
    return entry.work ? undefined : others.find(isEarlierWin);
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
      if (this.winBefore(entry)) {
        await this.#awaitTurn(entry);
        continue;
      }
      const { settled, held } = await this.#deliver(entry);
      failures = settled ? 0 : failures + 1;
      if (held) await this.#around.pause(Math.min(500 * 2 ** held, LONGEST_HOLD_MS));
      else if (failures) await this.#around.pause(Math.min(500 * 2 ** failures, LONGEST_PAUSE_MS));
    }
    this.#sendingTo.delete(address);
    this.#tell({ address });
  }

  /** @param {Entry} entry */
  ageOf(entry) {
    return Math.max(0, Math.floor((this.#around.now() - entry.at) / 1000));
  }

  /**
   * Until there is news of an earlier win. If that cannot be sent, nor can this.
   * @param {Entry} entry
   */
  async #awaitTurn(entry) {
    /** @type {Promise<News>} */
    const heard = new Promise((resolve) => this.#awaitingNews.push(resolve));
    this.send(this.winBefore(entry)?.address ?? entry.address);
    const { verdict, reply } = await heard;
    if (verdict === "unanswered" || (verdict === "later" && this.winBefore(entry))) {
      for (const listener of this.#listeners) listener({ address: entry.address, entry, verdict, reply });
    }
  }

  /** @param {Entry} entry */
  async #deliver(entry) {
    const reply = await this.#around.post(entry, this.ageOf(entry));
    const verdict = verdictOf(entry, reply);
    const settled = verdict === "accepted" || verdict === "refused";
    if (verdict === "refused" && entry.work) {
      this.note(entry, { refusal: reply });
    } else if (settled) {
      this.remove(entry);
    }
    const isHeld = verdict === "later" && reply.status === FORBIDDEN;
    const held = isHeld ? (entry.held ?? 0) + 1 : 0;
    if (held) this.note(entry, { held });
    if (verdict === "later" && reply.status === SERVER_ERROR) this.note(entry, { hasFailed: true });
    this.#tell({ address: entry.address, entry: { ...entry, held }, verdict, reply });
    return { settled, held };
  }

  /** @returns {Entry[]} Oldest first. */
  #all() {
    const { storage } = this.#around;
    return storage
      .keysStarting(PREFIX)
      .map((key) => storage.recall(key))
      .filter(Boolean)
      .sort((a, b) => a.at - b.at);
  }

  /** @param {Entry} entry */
  #isStored(entry) {
    return this.#around.storage.recall(keyOf(entry))?.id === entry.id;
  }

  /** @param {News} news */
  #tell(news) {
    for (const wake of this.#awaitingNews.splice(0)) wake(news);
    for (const listener of this.#listeners) listener(news);
  }
}
