// The messages that float over the page, and why a request failed.

import { sentence } from "./words.js";

/** @import { Reply } from "./outbox.js" */

const notices = /** @type {HTMLElement} */ (document.getElementById("notices"));

/**
 * Replaces any earlier passing notice. One with a topic can be withdrawn once it is no longer true.
 * @param {string} text
 */
export function notify(text, tone = "error", topic = "") {
  for (const earlier of notices.querySelectorAll(".notice:not(.lasting)")) earlier.remove();
  const notice = Object.assign(document.createElement("p"), { className: `notice ${tone}`, textContent: text });
  notice.dataset.topic = topic;
  notices.append(notice);
  return notice;
}

/**
 * @param {string} topic
 * @param {string} text
 * @param {Record<string, () => unknown>} choices A button for each label. Any of them closes the notice.
 */
export function notifyUntilClosed(topic, text, choices) {
  withdraw(topic);
  const notice = Object.assign(document.createElement("p"), { className: "notice lasting" });
  notice.dataset.topic = topic;
  const buttons = Object.assign(document.createElement("span"), { className: "choices" });
  notice.append(Object.assign(document.createElement("span"), { textContent: text }), buttons);
  for (const [label, choose] of Object.entries(choices)) {
    const button = Object.assign(document.createElement("button"), { className: "button", textContent: label });
    button.addEventListener("click", () => {
      notice.remove();
      choose();
    });
    buttons.append(button);
  }
  notices.append(notice);
}

/** @param {string} topic */
export function withdraw(topic) {
  for (const notice of notices.querySelectorAll("p")) if (notice.dataset.topic === topic) notice.remove();
}

/** @param {Reply} reply */
export function causeOf({ status, text, type }) {
  if (!status) return sentence("unreachable");
  const ours = status >= 400 && type?.startsWith("text/plain") && text.length < 600;
  return ours ? text : sentence("badAnswer");
}

/**
 * @param {Event} event
 * @returns {Reply}
 */
export function replyOf(event) {
  const { xhr } = /** @type {CustomEvent} */ (event).detail;
  return { status: xhr.status, text: xhr.responseText, type: xhr.getResponseHeader("Content-Type") ?? "" };
}

// htmx swaps in no error reply, so its cause is shown here.
for (const failure of ["htmx:responseError", "htmx:sendError", "htmx:timeout"]) {
  document.addEventListener(failure, (event) => {
    const quiet = event.target instanceof Element && event.target.closest("[data-quiet]");
    if (!quiet) notify(causeOf(replyOf(event)), "error", "request");
  });
}

document.addEventListener("htmx:beforeSwap", (event) => {
  const { status, type } = replyOf(event);
  // A refusal that comes as markup is the page itself, saying why.
  const saysWhy = type?.startsWith("text/html") && [409, 422].includes(status);
  if (saysWhy) Object.assign(/** @type {CustomEvent} */ (event).detail, { shouldSwap: true, isError: false });
  if (saysWhy || status < 400) withdraw("request");
});
