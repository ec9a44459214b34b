// Shows an attempt in the play page's markup.

import { isStored } from "../dicesite/identity.js";
import { mayBeLost, notSaved } from "../dicesite/saving.js";
import { sentence } from "../dicesite/words.js";
import { Cube } from "./cube.js";
import { Marking } from "./marking.js";
import { showPieces } from "./pieces.js";
import { STEPS, gemsLeft, nowAt, stars, step, wins } from "./rules.js";
import { showTrail } from "./trail.js";

function showFace(holder, face) {
  const use = holder.querySelector(".face use");
  use.setAttribute("href", use.getAttribute("href").replace(/\d$/, face));
}

export class View {
  constructor(form, setup, words, position) {
    Object.assign(this, { form, setup, words, starsHeld: setup.starsHeld, cube: new Cube(form.querySelector(".die")) });
    this.marking = new Marking(form, this.cube, position);
  }

  part(name) {
    return this.form.querySelector(`[data-part="${name}"]`);
  }

  button(name) {
    return this.form.querySelector(`.controls [value="${name}"]`);
  }

  show({ route, undone, restarted, position }, happened = "", delay = 0) {
    const { board } = this.setup;
    const figures = { rolls: route.length, gems: gemsLeft(board, position), total: position.total };
    for (const [name, value] of Object.entries(figures)) this.part(name)?.replaceChildren(value);
    showPieces(this.form, board, position, delay);
    [...document.querySelector(".in-words ol").children].forEach((line, row) =>
      [...line.children].forEach((name, column) => name.replaceChildren(this.words.squares[nowAt(board, position, { row, column })])),
    );
    for (const [name, usable] of Object.entries({ undo: route || restarted, restart: route, redo: undone })) {
      this.button(name).ariaDisabled = !usable;
    }
    this.form.elements.route.value = route;
    showTrail(this.form, board, route, position);
    this.#showPad(position);
    this.marking.show();
    this.#showWin(wins(board, position), route.length);
    const stuck = !wins(board, position) && !this.form.querySelector(".pad button:not(.blocked)");
    if (stuck) this.say(this.words.stuck, "refusal", "undo");
    else this.say(this.words.earlyArrival(position) || `${happened} ${this.words.underfoot(position)}`.trim() || this.setup.introduction);
  }

  say(message, tone = "", hinted = "") {
    const line = this.part("message");
    if (line.textContent !== message || tone) line.textContent = message;
    line.dataset.tone = tone;
    for (const element of this.form.querySelectorAll("[data-roll], .controls button")) {
      element.classList.toggle("hinted", (element.dataset.roll ?? element.value) === hinted);
    }
  }

  announce(text, happened = "") {
    document.querySelector(".in-words p").textContent = text;
    this.part("spoken").textContent = `${happened} ${text}`.trim();
  }

  showSaving(state, cause) {
    const { ownerName } = document.body.dataset;
    const said = {
      unsaved: sentence("willSync"),
      held: sentence(ownerName ? "keptFor" : "keptForNow", { name: ownerName }),
      refused: sentence("cannotSave"),
    };
    if (mayBeLost()) said.unsaved = said.held = notSaved();
    this.form.dataset.saving = state;
    if (state === "saving") return;
    const isExpected = state === "unsaved" && isStored && !mayBeLost();
    Object.assign(this.part("unsaved"), { hidden: state === "saved" || isExpected, textContent: said[state] ?? "" });
    if (state === "held" || state === "refused") this.form.querySelector("#place")?.replaceChildren(cause);
  }

  #showPad(position) {
    showFace(this.part("top"), position.die[0]);
    this.part("top").ariaLabel = sentence("onTop", { face: position.die[0] });
    for (const roll of Object.keys(STEPS)) {
      const taken = step(this.setup.board, position, roll);
      const [after, allowed] = [taken.position, !taken.refusal];
      const outline = this.form.querySelector(`[data-roll="${roll}"]`);
      outline.setAttribute("transform", `translate(${after.column * 100} ${after.row * 100})`);
      outline.classList.toggle("blocked", !allowed);
      this.button(roll).classList.toggle("blocked", !allowed);
      this.button(roll).ariaLabel = this.words.arrow(roll, taken);
      showFace(this.button(roll), after.die[0]);
    }
  }

  #showWin(won, count) {
    const panel = this.part("win");
    const hadFocus = panel.contains(document.activeElement);
    if (panel.hidden) panel.classList.add("fresh");
    if (panel.hidden || !won) this.form.querySelector(".ending").replaceChildren();
    panel.hidden = !won;
    this.form.querySelector(".controls").inert = won;
    if (!won) return hadFocus && this.button("N").focus({ preventScroll: true });
    const earned = this.setup.par ? stars(count, this.setup.par, this.setup.twoStar) : 0;
    panel.querySelector(".stars").ariaLabel = sentence("starsWon", { stars: earned });
    panel.querySelectorAll("h2 .icon").forEach((star, index) => star.classList.toggle("won", index < earned));
    this.part("finish").textContent = this.words.finished(count);
    this.part("next-star").textContent = this.words.nextStar(earned, this.starsHeld);
    if (this.setup.slug) this.starsHeld = Math.max(this.starsHeld, earned);
    (panel.querySelector(".primary") ?? panel.querySelector("button")).focus({ preventScroll: true });
  }
}
