// What the pad's views share: the page's setup, and small ways to make its elements.

import { fill } from "../dicesite/sentences.js";

/** @type {{ cards: Record<string, import("./scoring.js").Rules>, advice: string, sprites: string, words: Record<string, string> }} */
export const setup = JSON.parse(document.getElementById("pad-setup")?.textContent ?? "");

/** @type {(name: string, facts?: Record<string, unknown>) => string} */
export const say = (name, facts = {}) => fill(setup.words[name], facts);

/** @param {string} selector */
export const find = (selector) => /** @type {HTMLElement} */ (document.querySelector(`#pad ${selector}`));

/** @param {string} name */
export const part = (name) => find(`[data-part="${name}"]`);

/**
 * An attribute that is false is left out. Children go in as text, and never as markup.
 * @param {string} tag
 * @param {Record<string, string | number | boolean>} attributes
 * @param {(Node | string | number)[]} children
 */
export function make(tag, attributes, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) if (value !== false) element.setAttribute(name, `${value}`);
  element.append(...children.map((child) => (typeof child === "number" ? String(child) : child)));
  return element;
}

/** @type {(address: string, classes: string) => SVGElement} */
export function drawing(address, classes) {
  const [picture, use] = ["svg", "use"].map((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag));
  picture.setAttribute("class", classes);
  picture.setAttribute("aria-hidden", "true");
  use.setAttribute("href", address);
  picture.append(use);
  return picture;
}

/** @param {number} number */
export const face = (number) => drawing(`${setup.sprites}#face-${number}`, "icon face");

/** @param {string} name A name in another script's direction must not turn the sentence round. */
export const isolated = (name) => (/[\u0590-\u08ff]/.test(name) ? `\u2068${name}\u2069` : name);
