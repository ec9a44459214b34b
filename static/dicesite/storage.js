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

/** Whether something will go with the page. */
export const isOnlyInMemory = (prefix) => [...fallback.keys()].some((key) => key.startsWith(prefix));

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

/** For what belongs to one tab, such as its undo: that lasts through a reload, and no other tab overwrites it. */
export function recallInTab(key) {
  try {
    return JSON.parse(sessionStorage.getItem(key));
  } catch {
    return null;
  }
}

export function keepInTab(key, value) {
  try {
    sessionStorage.setItem(key, JSON.stringify(value));
  } catch {
    // It lasts as long as the page.
  }
}
