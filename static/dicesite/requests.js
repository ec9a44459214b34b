// Posts to the site from a script, and gives htmx's posts the same headers.

/** @import { Reply } from "./outbox.js" */

const TIMEOUT_MS = 10_000;

/** Which person's turn at this browser it was when this page opened. It is "" until someone presses "Not you?". */
export const sitting = document.body.dataset.sitting ?? "";

/** The account that this page was opened under, or the sitting for a guest. */
export const owner = document.body.dataset.owner || sitting;

/** Read afresh each time, because signing in, in any tab, changes it. */
export function csrfToken() {
  return document.cookie.match(/(?:^|; )csrftoken=([^;]+)/)?.[1] ?? "";
}

/**
 * Never rejects: the status is 0 if nothing answered.
 * @param {string} address
 * @param {Record<string, string | number>} values
 * @param {{ headers?: Record<string, string>, keepalive?: boolean }} [options]
 * @returns {Promise<Reply>}
 */
export async function post(address, values, { headers = {}, keepalive = false } = {}) {
  try {
    const reply = await fetch(address, {
      method: "POST",
      body: new URLSearchParams(Object.entries(values).map(([name, value]) => [name, String(value)])),
      headers: { "HX-Request": "true", "X-CSRFToken": csrfToken(), "Page-Owner": owner, ...headers },
      redirect: "error",
      signal: AbortSignal.timeout(TIMEOUT_MS),
      keepalive,
    });
    const heard = Object.fromEntries(reply.headers);
    const text = await reply.text();
    return {
      status: reply.status,
      text,
      type: heard["content-type"],
      receipt: heard["outbox-receipt"],
      headers: heard,
    };
  } catch {
    return { status: 0, text: "" };
  }
}

/**
 * Swaps in the out-of-band parts of a reply.
 * @param {Reply} reply
 */
export function swapIn(reply) {
  if (reply.text) /** @type {any} */ (window).htmx.swap(document.body, reply.text, { swapStyle: "none" });
}

document.addEventListener("htmx:configRequest", (event) => {
  const { verb, formData, headers } = /** @type {CustomEvent} */ (event).detail;
  if (verb === "get") return;
  // htmx posts one form many times, so each of its posts must say by itself whether it is a repeat.
  for (const name of ["csrfmiddlewaretoken", "press", "page_owner"]) formData.delete(name);
  Object.assign(headers, { "X-CSRFToken": csrfToken(), "Page-Owner": owner });
});
