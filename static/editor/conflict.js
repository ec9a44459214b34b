// Shows two versions of a draft side by side, and asks which to keep.

import { sentence } from "../dicesite/words.js";
import { Canvas } from "./canvas.js";

const dialog = document.getElementById("conflict");

function showVersion(name, label, content, canvas) {
  const holder = dialog.querySelector(`[data-part=${name}]`);
  const copy = Object.assign(canvas.root.cloneNode(true), { inert: true });
  holder.replaceChildren(copy);
  new Canvas(copy, canvas.words).show(content);
  const total = content.total ? ` · ${sentence("total", content)}` : "";
  const title = Object.assign(document.createElement("bdi"), { textContent: content.title || sentence("untitled") });
  holder.nextElementSibling.replaceChildren(`${label}: `, title, total);
}

/** Resolves with "mine", "theirs" or "both". */
export function askWhichToKeep(mine, theirs, canvas) {
  showVersion("mine", sentence("thisOne"), mine, canvas);
  showVersion("theirs", sentence("theOther"), theirs, canvas);
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => (dialog.returnValue ? resolve(dialog.returnValue) : dialog.showModal());
  });
}
