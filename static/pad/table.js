// Draws a game: the players, what to do next, the dice and the card.

import { drawing, face, find, isolated, make, part, say, setup } from "./markup.js";
import { cardOf, DICE, entryIn, isOver, mover, offers, sums, totals, winners } from "./scoring.js";

/** @import { Box, Game, Rules } from "./scoring.js" */

/**
 * @param {Game} game
 * @param {number} shown The player whose column a phone shows.
 * @param {string} news What has just happened.
 */
export function showGame(game, shown, news) {
  const rules = setup.cards[game.rules];
  const over = isOver(rules, game);
  const next = over ? -1 : mover(game);
  const focused = document.activeElement?.id;
  Object.assign(find(".pad-table").dataset, { mode: over ? "over" : game.mode, players: game.names.length });
  showPlayers(rules, game, shown, next);
  part("says").replaceChildren(make("small", {}, news), " ", make("b", {}, over ? verdict(rules, game) : turn(game)));
  find('[data-do="undo"]').ariaDisabled = String(!game.before);
  for (const button of document.querySelectorAll('[data-do="mode"]')) {
    button.ariaPressed = String(button.getAttribute("value") === game.mode);
  }
  showTray(rules, game);
  showCard(rules, game, shown, next);
  part("advice").hidden = over;
  part("advice").setAttribute("href", adviceOn(rules, game));
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}

/** @param {Game} game */
const turn = (game) => say("turn", { name: isolated(game.names[mover(game)]) });

/** @type {(rules: Rules, game: Game) => string} */
function verdict(rules, game) {
  const names = winners(rules, game).map(isolated);
  const facts = { name: names[0], total: Math.max(...totals(rules, game)) };
  if (names.length === 1) return say(game.names.length === 1 ? "scored" : "wins", facts);
  return say("tie", { ...facts, names: new Intl.ListFormat(document.documentElement.lang).format(names) });
}

/** @type {(rules: Rules, game: Game, shown: number, next: number) => void} */
function showPlayers(rules, game, shown, next) {
  const won = winners(rules, game);
  const chips = totals(rules, game).map((total, player) => {
    const name = game.names[player];
    const attributes = { type: "button", id: `player-${player}`, "data-do": "show", value: player };
    const state = {
      "aria-pressed": `${player === shown}`,
      class: player === next || won.includes(name) ? "leads" : "",
    };
    return make("button", { ...attributes, ...state }, make("bdi", {}, name), " ", make("b", {}, total));
  });
  find(".pad-players").replaceChildren(...chips);
}

/** @type {(rules: Rules, game: Game) => void} */
function showTray(rules, { mode, tray }) {
  const left = rules.rollsATurn - tray.rolls;
  const dice = Array.from({ length: DICE }, (_, place) => {
    const number = tray.dice[place];
    const label = number ? say("die", { number: place + 1, face: number }) : say("noDice");
    const mayHold = mode === "rolled" && Boolean(number) && left > 0;
    const attributes = { type: "button", id: `die-${place}`, "data-do": "hold", value: place, "aria-label": label };
    const state = { "aria-pressed": mayHold && `${tray.held.includes(place)}`, disabled: !mayHold };
    return make("button", { ...attributes, ...state, class: number ? "" : "unset" }, face(number ?? place + 1));
  });
  find(".pad-dice").replaceChildren(...dice);
  find('[data-do="roll"]').textContent = say("roll", { left });
  find('[data-do="roll"]').ariaDisabled = String(!left || tray.held.length === DICE);
}

/** @type {(rules: Rules, game: Game, shown: number, next: number) => void} */
function showCard(rules, game, shown, next) {
  const cards = game.names.map((_, player) => cardOf(game, player));
  const added = cards.map((card) => sums(rules, card));
  const offered = next >= 0 && game.tray.dice.length === DICE ? offers(rules, cards[next], game.tray.dice) : new Map();
  const column = (/** @type {number} */ player) =>
    `${player === shown ? "shown" : ""} ${player === next ? "next" : ""}`;

  /** @type {(box: Box, player: number) => HTMLElement} */
  function boxButton(box, player) {
    const entry = entryIn(cards[player], box.key);
    const offer = player === next ? offered.get(box) : undefined;
    const points = (entry ?? offer)?.points;
    const facts = { box: box.name, name: game.names[player], points };
    const [action, label] = offer ? ["take", "offer"] : ["choose", entry ? "filledBox" : "openBox"];
    const which = { id: `box-${box.key}-${player}`, "data-do": action, value: box.key, "data-player": player };
    const look = {
      class: entry ? "filled" : `${action} ${points === 0 ? "zero" : ""}`,
      "aria-label": say(label, facts),
    };
    return make(
      "button",
      { type: "button", ...which, ...look },
      points ?? "",
      entry?.isWild ? make("sup", {}, "★") : "",
    );
  }

  /** @type {(heading: (Node | string)[], cell: (player: number) => Node | string | number, kind?: string) => HTMLElement} */
  function row(heading, cell, kind = "") {
    const cells = game.names.map((_, player) => make("td", { class: column(player) }, cell(player)));
    return make("tr", { class: kind }, make("th", { scope: "row" }, ...heading), ...cells);
  }

  /** @type {(heading: string, boxes: Box[], ...below: HTMLElement[]) => HTMLElement} */
  function half(heading, boxes, ...below) {
    const names = game.names.map((name, player) =>
      make("th", { scope: "col", class: column(player), dir: "auto" }, name),
    );
    const rows = boxes.map((box) =>
      row(box.face ? [face(box.face), " ", box.name] : [box.name, drawing(box.example, "example")], (each) =>
        boxButton(box, each),
      ),
    );
    const head = make("thead", {}, make("tr", {}, make("th", { scope: "col" }, heading), ...names));
    return make("table", {}, head, make("tbody", {}, ...rows, ...below));
  }

  const bonusOf = (/** @type {number} */ player) => {
    const { bonus, numbers } = added[player];
    return bonus ? `+${bonus}` : make("small", {}, `${numbers}/${rules.line}`);
  };
  const bonus = row([say("bonus"), make("small", {}, say("bonusRule", rules))], bonusOf, "sum");
  const wilds = rules.wildBonus ? [row([say("wildBonus")], (player) => added[player].wildBonus, "sum")] : [];
  const total = row([say("total")], (player) => added[player].total, "sum total");
  const [numbers, hands] = [rules.boxes.filter((box) => box.face), rules.boxes.filter((box) => !box.face)];
  find(".pad-card").replaceChildren(half(say("numbers"), numbers, bonus, ...wilds), half(say("hands"), hands, total));
}

/** @type {(rules: Rules, game: Game) => string} Any position's address, for the card of the player to move. */
function adviceOn(rules, game) {
  const card = cardOf(game, mover(game));
  const { wildBonus } = sums(rules, card);
  const filled = [
    ...card.map(({ box, points }) => `${box}=${points}`),
    ...(wildBonus ? [`wild_bonus=${wildBonus}`] : []),
  ];
  const { dice, rolls } = game.tray;
  const left = String(rules.rollsATurn - (rolls || 1));
  const query = new URLSearchParams({ rules: rules.name, card: filled.join(), dice: dice.join(""), rolls_left: left });
  return `${setup.advice}?${query}`;
}
