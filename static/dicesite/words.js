// The sentences that scripts say on any page, from templates/dicesite/script_words.html.

/** @param {string} name */
export const sentence = (name) => document.getElementById("words")?.dataset[name] ?? "";
