// Fills in sentences that the server sent. games/web/words.py is its other half.

/** @typedef {[count: number, sentence: string][]} Forms */

/**
 * @param {string} sentence
 * @param {Record<string, unknown>} facts
 */
export const fill = (sentence, facts) => sentence.replace(/%\((\w+)\)s/g, (_, name) => String(facts[name]));

/**
 * The form of a sentence that goes with a count.
 * @param {Forms} forms
 * @param {number} count
 * @param {string} language
 */
export function formFor(forms, count, language) {
  const rules = new Intl.PluralRules(language);
  const [, sentence] = forms.find(([sample]) => rules.select(sample) === rules.select(count)) ?? forms[0];
  return sentence;
}
