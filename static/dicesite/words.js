// The sentences that scripts say. Each page includes the script_words.html of the scripts that it loads.

/**
 * @param {string} name
 * @param {Record<string, unknown>} facts What goes in place of each `{name}`.
 */
export function sentence(name, facts = {}) {
  const lists = [...document.querySelectorAll("template")].map((list) => list.dataset);
  const words = lists.find((list) => name in list)?.[name] ?? "";
  return words.replace(/\{(\w+)\}/g, (_, fact) => String(facts[fact]));
}
