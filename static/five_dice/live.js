// Keeps a live game's page up with its row. A stream says that something changed, and the page fetches what it lacks.

import { notifyUntilClosed, withdraw } from "../dicesite/notices.js";
import { post, SCRIPTS_HEADERS } from "../dicesite/requests.js";
import { sentence } from "../dicesite/words.js";

// Without a stream the page polls. With one it still looks now and then, since time passes unannounced.
const POLL_MS = 2000;
const HEARTBEAT_MS = 15_000;
// The server repeats itself every 20 seconds. A stream that has missed two of those is dead, whatever it says.
const SILENCE_MS = 45_000;
const TIMEOUT_MS = 10_000;
// A rematch that began during the closing turns waits this long, so that the ending can be read.
const READING_MS = 10_000;
const FAILURES_BEFORE_A_NOTICE = 2;

export class Follower {
  /** @type {EventSource | null} */
  #stream = null;
  #streaming = false;
  #silence = 0;
  #fetching = false;
  #behind = false;
  #failures = 0;
  #readingUntil = 0;

  /**
   * @param {HTMLElement} region What the site's replies are swapped into. Something in it has `data-seen`.
   * @param {() => Record<string, string>} moreToSend
   */
  constructor(region, moreToSend = () => ({})) {
    this.region = region;
    this.moreToSend = moreToSend;
    const wake = () => this.#wake();
    document.addEventListener("visibilitychange", wake);
    addEventListener("online", wake);
    addEventListener("offline", wake);
    addEventListener("pagehide", () => this.#say("away"));
    // News that came during the viewer's own move waited for it.
    region.addEventListener("htmx:afterRequest", () => setTimeout(() => this.#behind && this.catchUp()));
    setInterval(
      () => (!this.#streaming || this.#failures || this.#behind) && !document.hidden && this.catchUp(),
      POLL_MS,
    );
    setInterval(() => (document.hidden ? this.catchUp() : this.#wake()), HEARTBEAT_MS);
    wake();
  }

  async catchUp() {
    this.#behind = true;
    if (this.#fetching || this.#moving) return;
    this.#fetching = true;
    while (this.#behind && !this.#moving) {
      this.#behind = false;
      this.#noteConnection(await this.#fetchNews());
    }
    this.#fetching = false;
  }

  /** A plain form counts too, since a reload would cut its reply off. So do a game's closing turns, and its ending. */
  get #moving() {
    if (this.region.matches(".watching:has(.end)")) this.#readingUntil = performance.now() + READING_MS;
    const isPosting = this.region.matches(".htmx-request") || document.querySelector("form[aria-busy]") !== null;
    return isPosting || performance.now() < this.#readingUntil;
  }

  get #state() {
    return /** @type {HTMLElement} */ (this.region.querySelector("[data-seen]")).dataset;
  }

  /** A hidden tab gives up its stream, since a browser allows only six connections to a host. */
  #wake() {
    this.#say(document.hidden ? "away" : "here");
    if (document.hidden || this.#stream?.readyState === EventSource.CLOSED) this.#closeStream();
    if (!document.hidden) this.#stream ??= this.#openStream();
    this.catchUp();
  }

  #openStream() {
    const stream = new EventSource(this.region.dataset.events ?? "");
    this.#reopenIfSilent();
    stream.addEventListener("message", () => {
      this.#streaming = true;
      this.#reopenIfSilent();
      this.catchUp();
    });
    stream.addEventListener("error", () => {
      this.#streaming = false;
    });
    return stream;
  }

  #closeStream() {
    clearTimeout(this.#silence);
    this.#stream?.close();
    this.#stream = null;
    this.#streaming = false;
  }

  #reopenIfSilent() {
    clearTimeout(this.#silence);
    this.#silence = window.setTimeout(() => {
      this.#closeStream();
      this.#wake();
    }, SILENCE_MS);
  }

  /** @param {"here" | "away"} where */
  #say(where) {
    if (this.#state.seated) post(location.pathname, { do: where }, { keepalive: true });
  }

  /** Says whether the site answered. */
  async #fetchNews() {
    const seen = this.#state.seen ?? "";
    try {
      const reply = await fetch(`?${new URLSearchParams({ seen, ...this.moreToSend() })}`, {
        headers: SCRIPTS_HEADERS,
        redirect: "error",
        signal: AbortSignal.timeout(TIMEOUT_MS),
      });
      const [here, markup] = [reply.headers.get("Seats-Here"), await reply.text()];
      if (here === null) return false;
      // The viewer has moved meanwhile, so this may be older than what the page shows.
      if (this.#moving || this.#state.seen !== seen) this.#behind = true;
      else this.#show(reply.headers, markup, here.split(" "));
      return true;
    } catch {
      return false;
    }
  }

  /**
   * @param {Headers} headers
   * @param {string} markup
   * @param {string[]} here
   */
  #show(headers, markup, here) {
    const elsewhere = headers.get("HX-Redirect");
    if (elsewhere) return location.assign(elsewhere);
    if (headers.has("HX-Refresh")) return location.replace(location.pathname);
    if (markup) {
      this.region.dispatchEvent(new Event("news"));
      /** @type {any} */ (window).htmx.swap(this.region, markup, { swapStyle: "innerHTML" });
    }
    for (const mark of this.region.querySelectorAll("[data-presence]")) {
      const connected = mark.classList.toggle("here", here.includes(mark.getAttribute("data-presence") ?? ""));
      mark.setAttribute("aria-label", sentence(connected ? "connected" : "away"));
    }
    // Another tab or device of the viewer's has said that they went away.
    if (!document.hidden && this.#state.seated?.split(" ").some((seat) => !here.includes(seat))) this.#say("here");
  }

  /** @param {boolean} answered */
  #noteConnection(answered) {
    this.#failures = answered ? 0 : this.#failures + 1;
    if (answered) return withdraw("live");
    if (this.#failures === FAILURES_BEFORE_A_NOTICE) notifyUntilClosed("live", sentence("reconnecting"), {});
  }
}
