// The sheet on which one box is given its score: by choosing it, or by tapping in the dice.

import { face, find, isolated, make, part, say, setup } from "./markup.js";
import { cardBefore, cardOf, DICE, entryIn, offers, plainScores, wildPay, wildScores } from "./scoring.js";

/** @import { Box, Game, Score } from "./scoring.js" */

const dialog = /** @type {HTMLDialogElement} */ (find("#pad-sheet"));

export class Sheet {
  /** @type {number[]} */
  #dice = [];

  /**
   * Opens it.
   * @param {Game} game
   * @param {number} player
   * @param {Box} box
   */
  constructor(game, player, box) {
    this.game = game;
    this.player = player;
    this.box = box;
    this.rules = setup.cards[game.rules];
    this.card = cardOf(game, player);
    const entry = entryIn(this.card, box.key);

    /** @type {(points: number, isWild: boolean) => HTMLElement} */
    const button = (points, isWild) => {
      const which = { "data-do": "score", value: points, "data-wild": isWild };
      const label = { "aria-label": isWild && say("wildScore", { points }) };
      const isChosen = entry?.points === points && entry.isWild === isWild;
      return make(
        "button",
        { type: "button", class: `button ${isChosen ? "primary" : ""}`, ...which, ...label },
        points,
      );
    };
    const wilds = wildScores(this.rules, this.card, box);
    const bonus = wildPay(this.rules, this.card);
    find("#sheet-heading").textContent = say("whoseBox", { box: box.name, name: isolated(game.names[player]) });
    part("scores").replaceChildren(...plainScores(this.rules, this.card, box).map((points) => button(points, false)));
    part("wild-scores").replaceChildren(...wilds.map((points) => button(points, true)));
    part("wild-heading").textContent = wilds.length ? say(bonus ? "withPaidWild" : "withWild", { bonus }) : "";
    find('[data-do="empty"]').hidden = !entry;
    this.#showDice();
    dialog.showModal();
  }

  close() {
    dialog.close();
  }

  /**
   * Gives the score once there are five dice, if the box may take them.
   * @param {number} number
   * @returns {Score | undefined}
   */
  tapIn(number) {
    this.#dice.push(number);
    this.#showDice();
    if (this.#dice.length < DICE) return undefined;
    const offered = offers(this.rules, cardBefore(this.card, this.box.key), this.#dice.splice(0));
    const [forced] = offered.keys();
    if (!offered.has(this.box)) part("sheet-fault").textContent = say("forced", { box: forced.name });
    return offered.get(this.box);
  }

  rubOut() {
    this.#dice.pop();
    this.#showDice();
  }

  #showDice() {
    const dice = this.#dice;
    find('[data-do="rubOutInSheet"]').hidden = !dice.length;
    part("sheet-dice").replaceChildren(...dice.map(face));
    part("sheet-dice").ariaLabel = dice.length ? say("diceSoFar", { dice: dice.join(" ") }) : say("noDice");
    part("sheet-fault").textContent = "";
  }
}
