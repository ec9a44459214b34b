// The score pad: joins its taps to the game, which is stored after each.

import { notify } from "../dicesite/notices.js";
import { sound } from "../dicesite/sounds.js";
import { isOnlyInMemory } from "../dicesite/storage.js";
import { chosen, form, showFront } from "./front.js";
import { find, isolated, say, setup } from "./markup.js";
import { cardOf, DICE, EMPTY_TRAY, entered, FACES, isOver, mover, offers, rolled } from "./scoring.js";
import { Sheet } from "./sheet.js";
import * as shelf from "./shelf.js";
import { showGame } from "./table.js";

/** @import { Box, Game, Score, Tray } from "./scoring.js" */

const FRONT = "#games";
// The second half of a double tap would land on whatever the first has brought up.
const SETTLE_MS = 300;
const MOVING = ["choose", "take", "score", "empty", "roll", "again", "undo"];

/** @type {Sheet | undefined} */
let sheet;
/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let awake;
let lastMoved = -Infinity;

/** @type {(news?: string, shown?: number) => void} */
function show(news = "", shown = undefined) {
  const stored = shelf.read();
  const game = location.hash === FRONT ? undefined : shelf.openGame(stored);
  find("#pad-front").hidden = Boolean(game);
  find("#pad-game").hidden = !game;
  if (game) showGame(game, shown ?? mover(game), news);
  else showFront(stored);
  if (game) form.rules.value = game.rules; // for printing
  keepAwake(Boolean(game && !isOver(setup.cards[game.rules], game)));
}

/** @param {boolean} isPlaying */
function keepAwake(isPlaying) {
  if (isPlaying && !document.hidden) {
    awake ??= navigator.wakeLock?.request("screen").catch(() => undefined);
  } else {
    awake?.then((lock) => lock?.release());
    awake = undefined;
  }
}

/** @type {(game: Game, news?: string, shown?: number) => void} */
function change(game, news = "", shown = undefined) {
  shelf.store(game);
  show(news, shown);
}

/** @param {Pick<Game, "names" | "rules"> & Partial<Game>} chosen */
function begin({ names, rules, mode = "scores" }) {
  const at = Math.max(Date.now(), (shelf.read().games[0]?.at ?? 0) + 1);
  shelf.add(setup.cards, { at, names, rules, mode, entries: [], tray: EMPTY_TRAY });
  if (isOnlyInMemory(shelf.KEY)) notify(say("notKept"));
  goToGame();
}

function goToGame() {
  if (location.hash) history.pushState(null, "", location.pathname);
  show();
  scrollTo(0, 0);
}

/** @type {(game: Game, player: number, box: Box, score: Score | null) => void} */
function enter(game, player, box, score) {
  const after = entered(game, player, box.key, score);
  const isCorrection = after.entries.length <= game.entries.length;
  const news = score ? say("entered", { name: isolated(game.names[player]), box: box.name, ...score }) : "";
  sheet?.close();
  sound(isOver(setup.cards[game.rules], after) && !isCorrection ? "win" : "fill");
  change(after, news, isCorrection ? player : undefined);
}

/** @type {(game: Game, tray: Partial<Tray>, news?: string) => void} */
const setTray = (game, tray, news = "") => change({ ...game, tray: { ...game.tray, ...tray } }, news);

/** @type {(game: Game, key: string) => Box} */
const boxNamed = (game, key) => /** @type {Box} */ (setup.cards[game.rules].boxes.find((box) => box.key === key));

const throwOne = () => FACES[Math.floor(Math.random() * FACES.length)];

/** @type {Record<string, (game: Game, button: HTMLButtonElement) => void>} */
const IN_A_GAME = {
  show: (_, { value }) => show("", Number(value)),
  choose(game, { value, dataset }) {
    sheet = new Sheet(game, Number(dataset.player), boxNamed(game, value));
  },
  take(game, { value }) {
    const box = boxNamed(game, value);
    const score = offers(setup.cards[game.rules], cardOf(game, mover(game)), game.tray.dice).get(box);
    if (score) enter(game, mover(game), box, score);
  },
  score(game, { value, dataset }) {
    if (sheet) enter(game, sheet.player, sheet.box, { points: Number(value), isWild: "wild" in dataset });
  },
  tapInSheet(game, { value }) {
    const score = sheet?.tapIn(Number(value));
    if (sheet && score) enter(game, sheet.player, sheet.box, score);
  },
  rubOutInSheet: () => sheet?.rubOut(),
  empty: (game) => sheet && enter(game, sheet.player, sheet.box, null),
  undo: ({ before, ...game }) => before && change({ ...game, ...before }),
  again: (game) => begin({ ...game, names: [...game.names.slice(1), game.names[0]] }),
  mode(game, { value }) {
    const turn = game.entries.length;
    const parked = game.mode === "rolled" ? { turn, tray: game.tray } : game.parked;
    const tray = value === "rolled" && parked?.turn === turn ? parked.tray : EMPTY_TRAY;
    if (value !== game.mode) change({ ...game, mode: value, tray, parked, before: undefined });
    find(".pad-table").scrollIntoView();
  },
  tapIn(game, { value }) {
    const { dice } = game.tray;
    setTray(game, { dice: [...(dice.length < DICE ? dice : []), Number(value)] });
  },
  rubOut: (game) => setTray(game, { dice: game.tray.dice.slice(0, -1) }),
  hold(game, { value }) {
    const [place, { held }] = [Number(value), game.tray];
    sound("hold");
    setTray(game, { held: held.includes(place) ? held.filter((each) => each !== place) : [...held, place] });
  },
  roll(game) {
    const tray = rolled(game.tray, throwOne);
    sound("tumble");
    // Undo would now take this roll away with the last score, which can still be corrected on the card.
    setTray({ ...game, before: undefined }, tray, say("rolled", { dice: tray.dice.join(", ") }));
    for (const die of document.querySelectorAll(".pad-dice button")) {
      die.classList.toggle("tumbling", !tray.held.includes(Number(die.getAttribute("value"))));
    }
  },
};

/** @type {Record<string, (button: HTMLButtonElement) => void>} */
const AT_THE_FRONT = {
  print: () => print(),
  open({ value }) {
    shelf.open(Number(value));
    goToGame();
  },
  clear(button) {
    shelf.clear();
    form.reset();
    button.closest("dialog")?.close();
    show();
  },
};

addEventListener("click", (event) => {
  const button = event.target instanceof Element ? event.target.closest("button") : null;
  const action = button?.dataset.do;
  if (!button || !action || button.ariaDisabled === "true") return;
  if (MOVING.includes(action)) {
    if (event.detail > 1 && event.timeStamp - lastMoved < SETTLE_MS) return;
    lastMoved = event.timeStamp;
  }
  const game = shelf.openGame(shelf.read());
  if (action in AT_THE_FRONT) AT_THE_FRONT[action](button);
  else if (game) IN_A_GAME[action](game, button);
});

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const given = chosen();
  if (!given) return;
  form.reset();
  begin(given);
});

addEventListener("popstate", () => {
  sheet?.close();
  show();
});
addEventListener("storage", ({ key }) => {
  if (key !== shelf.KEY) return;
  sheet?.close();
  show();
});
document.addEventListener("visibilitychange", () => {
  const game = find("#pad-game").hidden ? undefined : shelf.openGame(shelf.read());
  keepAwake(Boolean(game && !isOver(setup.cards[game.rules], game)));
});

show();
