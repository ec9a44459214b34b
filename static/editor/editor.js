// The editor page: holds the drawing, and joins the canvas, the fields, the saver and the solver's answer.

import { KINDS } from "../dice_path/squares.js";
import { saveAsNewDraft } from "../dicesite/leftovers.js";
import { notify, replyOf, withdraw } from "../dicesite/notices.js";
import { notSaved } from "../dicesite/saving.js";
import { fill } from "../dicesite/sentences.js";
import { letterOf, onShortcut } from "../dicesite/shortcuts.js";
import { keepInTab, recallInTab } from "../dicesite/storage.js";
import { sentence } from "../dicesite/words.js";
import { listen } from "./brush.js";
import { Canvas } from "./canvas.js";
import { askWhichToKeep } from "./conflict.js";
import { History, layoutOf, painted, resized } from "./drawing.js";
import { Fields } from "./fields.js";
import { DraftSaver } from "./saving.js";

const NAMING_MS = 2000;
const SIGNED_OUT = [403, 404];
const GONE = [404, 410];

const editor = document.getElementById("editor");
const part = (name) => document.querySelector(`[data-part="${name}"]`);
const setup = JSON.parse(document.getElementById("editor-setup").textContent);
editor.style.setProperty("--no-effect", JSON.stringify(sentence("noEffect")));
const UNDO = `dicesite undo ${editor.dataset.save}`;
const history = new History(setup.content, recallInTab(UNDO));
const canvas = new Canvas(editor.querySelector(".canvas"), setup.words);
const fields = new Fields(setup.dice, (edit, gesture) => change({ ...history.content, ...edit }, gesture));
const saver = new DraftSaver(editor.dataset.save, setup.version, reportSaving, settleConflict);

const titleEnding = document.title.slice(editor.dataset.title.length);

let drawsRoute = true;
// Which of the solver's routes is drawn, and on what layout it was chosen.
let chosen = { layout: "", index: 0 };
let pressWhenSaved = null;
let lastRefusal = null;
let naming = null;

const solverPanel = () => document.getElementById("solver");
const routeList = () => document.getElementById("routes");
const lastFindings = () => JSON.parse(solverPanel().dataset.findings);

/** The solver's answer, but only while it is about the layout on screen. */
function findings() {
  return lastFindings().layout === layoutOf(history.content) && fields.valid ? lastFindings() : null;
}

function show() {
  const { content } = history;
  const found = findings();
  const index = chosen.layout === found?.layout ? chosen.index : 0;
  if (routeList()) routeList().selectedIndex = index;
  const isTrap = routeList()?.selectedOptions[0]?.hasAttribute("data-trap");
  canvas.show(content, { ...found, route: (drawsRoute && found && routeList()?.value) || "", traps: isTrap ? found.traps : [] });
  fields.show(content);
  document.title = (content.title || document.getElementById("title").placeholder) + titleEnding;
  part("size").textContent = sentence("size", { width: content.rows[0].length, height: content.rows.length });
  for (const step of ["undo", "redo"]) editor.querySelector(`[data-do=${step}]`).ariaDisabled = !history.can(step);
  solverPanel().parentNode.toggleAttribute("data-stale", !found);
  document.getElementById("publish").disabled = !found || !solverPanel().hasAttribute("data-publishable");
  Object.assign(document.getElementById("show-route") ?? {}, { checked: drawsRoute });
  part("next-route").hidden = !found || !(routeList()?.length > 1);
  showGlance(found);
}

function showGlance(found) {
  const glance = found ? solverPanel().querySelector("li, [data-glance]:not(ul)")?.textContent : "";
  if (part("glance").textContent !== glance) part("glance").textContent = glance;
}

function changed() {
  lastRefusal?.remove();
  saver.save(history.content);
  show();
}

function change(content, gesture) {
  if (history.change(content, gesture)) changed();
  else if (gesture === "total") show();
}

function reportSaving(state, { status, cause } = {}) {
  if (state === "saving" && editor.dataset.saving === "unsaved") return;
  editor.dataset.saving = state;
  part("saved").textContent = sentence(`${state}Draft`);
  const trouble = part("trouble");
  if (state === "unsaved" && trouble.hidden && status !== 409) notify(notSaved(cause), "error", "saving");
  if (state === "saved") withdraw("saving");
  trouble.hidden = state !== "unsaved";
  trouble.querySelector("span").textContent = notSaved(cause);
  trouble.querySelector("a").hidden = !SIGNED_OUT.includes(status);
  trouble.querySelector("button").hidden = ![...SIGNED_OUT, ...GONE].includes(status);
  if (state === "saved") pressWhenSaved?.click();
  if (state !== "saving") pressWhenSaved = null;
}

async function settleConflict(theirs, mine = saver.unsaved) {
  const keeping = await askWhichToKeep(history.content, theirs.content, canvas);
  if (keeping === "both" && !(await saveAsNewDraft(mine))) return settleConflict(theirs, mine);
  if (keeping === "both") notify(sentence("secondDraft"), "info");
  if (keeping !== "mine") history.change(theirs.content);
  saver.version = theirs.version;
  changed();
}

function choose(index) {
  const { length } = routeList();
  chosen = { layout: lastFindings().layout, index: (index + length) % length };
  drawsRoute = true;
  show();
  part("glance").textContent = routeList().selectedOptions[0].text;
}

document.addEventListener("change", ({ target }) => target === routeList() && choose(target.selectedIndex));

const ACTIONS = {
  undo: () => history.take("undo") && changed(),
  redo: () => history.take("redo") && changed(),
  "play-route"() {
    canvas.root.scrollIntoView({ block: "nearest" });
    canvas.play(history.content, routeList().value, show);
  },
  "previous-route": () => choose(routeList().selectedIndex - 1),
  "next-route": () => choose(routeList().selectedIndex + 1),
  async "save-as-new"() {
    const address = await saveAsNewDraft(saver.unsaved);
    if (!address) return;
    saver.discard();
    location.assign(address);
  },
};

function resize(side, step) {
  const { content, refusal } = resized(history.content, side, Number(step), setup.side);
  if (refusal) lastRefusal = notify(sentence(refusal, { most: setup.side }));
  else change(content);
}

listen(canvas, (square, mark, gesture) => {
  change(painted(history.content, square, mark), gesture);
  if (!gesture) part("spoken").textContent = fill(setup.words.painted, { square: setup.words.squares[KINDS[mark].name] });
});

// A finger gets no tooltip.
editor.querySelector(".palette").addEventListener("change", ({ target }) => {
  part("glance").textContent = target.ariaLabel;
  clearTimeout(naming);
  naming = setTimeout(() => showGlance(findings()), NAMING_MS);
});

document.addEventListener("click", (event) => {
  const control = event.target.closest("[data-do], [data-resize], [data-after-saving], #show-route");
  if (!control) return;
  if (control.dataset.do) ACTIONS[control.dataset.do]();
  else if (control.dataset.resize) resize(...control.dataset.resize.split(" "));
  else if (control.id === "show-route") {
    drawsRoute = control.checked;
    show();
  } else if (!saver.idle) {
    // What lies beyond these links and buttons is the saved draft.
    event.preventDefault();
    if (editor.dataset.saving === "unsaved") notify(sentence("hasToWait"), "error", "saving");
    else pressWhenSaved = control;
  }
});

onShortcut((event) => {
  const step = { z: event.shiftKey ? "redo" : "undo", y: "redo" }[letterOf(event)];
  return (event.ctrlKey || event.metaKey) && ACTIONS[step];
});

document.addEventListener("htmx:afterSettle", () => {
  // Another tab has moved on, and nothing here is unsaved.
  if (saver.idle && lastFindings().version > saver.version) location.reload();
  show();
});

// Another tab published or deleted the draft. Saving what is on screen brings the offer of a new one.
document.addEventListener("htmx:responseError", (event) => {
  if (!GONE.includes(replyOf(event).status)) return;
  const publishingHere = document.querySelector('#publishing form[aria-busy="true"]');
  if (saver.idle && !publishingHere) saver.save(history.content);
});

addEventListener("focus", () => {
  const quietly = { source: solverPanel(), target: "#solver", swap: "outerHTML" };
  if (saver.idle) htmx.ajax("GET", `${editor.dataset.solver}?seen=${solverPanel().dataset.seen}`, quietly).catch(() => {});
});
addEventListener("pagehide", () => keepInTab(UNDO, history.remembered));

reportSaving("saved");
history.change(saver.recover() ?? history.content);
change({ ...history.content, ...fields.typedEarly });
show();
// A guest who signed up in order to publish carries on where they were.
if (document.querySelector("#publishing .errorlist")) document.getElementById("publishing").showModal();
else if (location.search === "?publish") {
  window.history.replaceState(null, "", location.pathname);
  document.getElementById("publish").click();
}
