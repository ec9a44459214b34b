// Posts to the site from a script, and gives htmx's posts the same headers.

import { identity, learnOwner, siteVersion } from "./identity.js";

/** @import { Reply } from "./outbox.js" */

const TIMEOUT_MS = 10_000;
export const SCRIPTS_HEADERS = {
  "HX-Request": "true",
  "Site-Version": siteVersion,
  "Page-Language": document.documentElement.lang,
};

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
      headers: { ...SCRIPTS_HEADERS, "X-CSRFToken": csrfToken(), "Page-Owner": identity.owner, ...headers },
      redirect: "error",
      signal: AbortSignal.timeout(TIMEOUT_MS),
      keepalive,
    });
    const heard = Object.fromEntries(reply.headers);
    learnOwner(heard["page-owner"]);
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
  if (reply.headers?.["hx-refresh"]) return location.reload();
  const parts = Object.assign(document.createElement("template"), { innerHTML: reply.text });
  // A page need not have every part: the home page's board has no room for some.
  for (const part of parts.content.querySelectorAll("[hx-swap-oob]")) {
    const target = part.getAttribute("hx-swap-oob")?.split(":")[1] ?? `#${part.id}`;
    if (!document.querySelector(target)) part.remove();
  }
  if (reply.text) /** @type {any} */ (window).htmx.swap(document.body, parts.innerHTML, { swapStyle: "none" });
}

document.addEventListener("htmx:configRequest", (event) => {
  const { verb, formData, headers } = /** @type {CustomEvent} */ (event).detail;
  Object.assign(headers, SCRIPTS_HEADERS);
  if (verb === "get") return;
  // htmx posts one form many times, so each of its posts must say by itself whether it is a repeat.
  for (const name of ["csrfmiddlewaretoken", "press", "page_owner"]) formData.delete(name);
  Object.assign(headers, { "X-CSRFToken": csrfToken(), "Page-Owner": identity.owner });
});

document.addEventListener("htmx:beforeOnLoad", (event) => {
  learnOwner(/** @type {CustomEvent} */ (event).detail.xhr.getResponseHeader("Page-Owner"));
});
