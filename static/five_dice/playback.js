// Plays out the others' turns, which the server has already made, over the page that follows them.

import { sound } from "../dicesite/sounds.js";
import { sentence } from "../dicesite/words.js";

const [ROLL_MS, HOLD_MS, FILL_MS] = [650, 450, 950];

export class Playback {
  #hurry = null;
  #skipped = false;
  #showing = null;

  constructor(form, speak) {
    Object.assign(this, { form, speak });
    for (const type of ["htmx:beforeSwap", "news"]) form.addEventListener(type, () => this.#makeWay());
  }

  get running() {
    return this.form.classList.contains("watching");
  }

  skip() {
    this.#skipped = true;
    this.#hurry?.();
  }

  /** In a live game, news can come before the last has been played out. */
  #makeWay() {
    this.#showing?.();
    this.earlierCard = this.form.querySelector(".scorecard");
  }

  /** Resolves with whether it reached its end, with no newer page in its place. */
  async play(frames) {
    const { form } = this;
    const parts = [form.querySelector(".dice"), form.querySelector(".says"), form.querySelector(".turn")].filter(Boolean);
    const toMove = [...form.querySelectorAll(".seat")].findIndex((seat) => seat.matches(".to-move"));
    const afterwards = parts.map((part) => part.cloneNode(true));
    this.#skipped = false;
    form.classList.add("watching");
    if (document.activeElement.matches("body, #five *")) form.querySelector("#skip").focus({ preventScroll: true });
    const toReveal = new Set(frames.filter((each) => each.box));
    for (const frame of toReveal) this.#conceal(frame, true);
    const finish = () => {
      for (const frame of toReveal) this.#conceal(frame, false);
      parts.forEach((part, index) => part.replaceWith(afterwards[index]));
      this.#showToMove(toMove);
      form.classList.remove("watching");
      this.#showing = null;
    };
    this.#showing = finish;
    const current = () => this.#showing === finish;
    for (const frame of frames) {
      toReveal.delete(frame);
      await (frame.box ? this.#fill(frame) : this.#roll(frame, current));
      if (!current()) return false;
    }
    finish();
    return true;
  }

  /** Keeps a turn's result out of sight until it has been played. */
  #conceal({ seat, box, before, after }, hidden) {
    this.form.querySelectorAll("[data-part=total]")[seat].textContent = hidden ? before : after;
    // The sums change places with those of the card from before the turn, and later change back.
    const [shown, spare] = [this.form, this.earlierCard].map((card) => card.querySelectorAll(`.sum .s${seat}`));
    shown.forEach((sum, at) => ([sum.innerHTML, spare[at].innerHTML] = [spare[at].innerHTML, sum.innerHTML]));
    const cell = this.form.querySelector(`[data-box=${box}] .s${seat}`);
    cell.classList.toggle("to-come", hidden);
    cell.classList.toggle("just-filled", !hidden);
  }

  #showToMove(seat) {
    this.form.querySelectorAll(".seat").forEach((each, number) => each.classList.toggle("to-move", number === seat));
  }

  async #roll({ seat, name, turn, dice, held }, current) {
    const holds = [...this.form.querySelectorAll(".hold")];
    this.#showToMove(seat);
    this.form.querySelector(`#seat-${seat}`).checked = true;
    const count = this.form.querySelector(".turn b");
    count?.replaceChildren(count.textContent.replace(/^\d+/, turn));
    this.form.querySelector(".says").textContent = sentence("isRolling", { name });
    holds.forEach((hold, place) => {
      hold.control.checked = held.includes(place);
      hold.classList.remove("tumbles");
    });
    await this.#wait(held.length ? HOLD_MS : 50);
    if (!current()) return;
    holds.forEach((hold, place) => {
      const use = hold.querySelector("use");
      use.setAttribute("href", use.getAttribute("href").replace(/\d$/, dice[place]));
      hold.classList.remove("unrolled");
      hold.classList.toggle("tumbles", !held.includes(place));
    });
    if (!this.#skipped) sound("tumble");
    await this.#wait(ROLL_MS);
  }

  async #fill(frame) {
    this.#conceal(frame, false);
    this.form.querySelector(`#seat-${frame.seat}`).checked = true;
    this.form.querySelector(".says").textContent = frame.says;
    if (!this.#skipped) this.speak(frame.says);
    await this.#wait(FILL_MS);
  }

  #wait(milliseconds) {
    if (this.#skipped) return null;
    return new Promise((resolve) => {
      this.#hurry = resolve;
      setTimeout(resolve, milliseconds);
    });
  }
}
