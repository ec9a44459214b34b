// The browser's storage. Where it is forbidden or full, things last as long as the page.

const fallback = new Map();

export function recall(key) {
  try {
    return fallback.get(key) ?? JSON.parse(localStorage.getItem(key));
  } catch {
    return null;
  }
}

export function keep(key, value) {
  try {
    localStorage.setItem(key, JSON.stringify(value));
    fallback.delete(key);
  } catch {
    fallback.set(key, value);
  }
}

export function forget(key) {
  fallback.delete(key);
  try {
    localStorage.removeItem(key);
  } catch {
    // Nothing was stored there.
  }
}

export function keysStarting(prefix) {
  let stored = [];
  try {
    stored = Object.keys(localStorage);
  } catch {
    // Only the fallback holds anything.
  }
  return [...new Set([...stored, ...fallback.keys()])].filter((key) => key.startsWith(prefix));
}

/** Who is signed in, or "" for a guest. What a guest left may pass to an account, but never between accounts. */
export const owner = document.body.dataset.owner;
export const isMine = (entry) => Boolean(entry) && [owner, ""].includes(entry.owner);
