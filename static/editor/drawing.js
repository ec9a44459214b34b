// A draft's content, and the changes that can be made to it. Every change gives a new object.

const UNIQUE = "SF";

export function layoutOf({ rows, die, flagFace, total }) {
  const header = Object.entries({ top: die[0], south: die[1], flag: flagFace, total }).filter(([, value]) => value);
  return [...header.map(([key, value]) => `${key}: ${value}`), "", ...rows.map((row) => [...row].join(" ")), ""].join("\n");
}

export const same = (a, b) => layoutOf(a) === layoutOf(b) && a.title === b.title && a.note === b.note;

/** Painting the start or the flag moves it. */
export function painted(content, { row, column }, mark) {
  const rows = content.rows.map((marks) => (UNIQUE.includes(mark) ? marks.replaceAll(mark, ".") : marks));
  rows[row] = rows[row].slice(0, column) + mark + rows[row].slice(column + 1);
  return { ...content, rows };
}

/** Adds or removes a line on one side. Gives the name of a sentence instead where that would pass a limit or lose a piece. */
export function resized(content, side, change, longestSide) {
  const [upright, first] = [["top", "bottom"].includes(side), ["top", "left"].includes(side)];
  const turned = (rows) => (upright ? rows : [...rows[0]].map((_, column) => rows.map((row) => row[column]).join("")));
  const [lines, name] = [[...turned(content.rows)], upright ? "row" : "column"];
  if (change > 0) {
    if (lines.length === longestSide) return { refusal: `${name}Limit` };
    lines[first ? "unshift" : "push"](".".repeat(lines[0].length));
  } else {
    if (lines.length === 1) return { refusal: `${name}Needed` };
    const [removed, beside] = [lines[first ? "shift" : "pop"](), first ? 0 : lines.length - 1];
    const blocked = [...removed].some((mark, at) => mark !== "." && lines[beside][at] !== ".");
    if (blocked) return { refusal: `${side}Blocked` };
    lines[beside] = [...lines[beside]].map((mark, at) => (mark === "." ? removed[at] : mark)).join("");
  }
  return { content: { ...content, rows: turned(lines) } };
}

export class History {
  #past = [];
  #future = [];
  #gesture = null;

  /** `remembered` is from an earlier visit, and is taken up if the draft has not changed since. */
  constructor(content, remembered) {
    this.content = content;
    if (remembered && same(remembered.content, content)) [this.#past, this.#future] = [remembered.past, remembered.future];
  }

  get remembered() {
    return { content: this.content, past: this.#past.slice(-200), future: this.#future.slice(-200) };
  }

  /** Changes that share a gesture, such as one drag or one spell of typing, undo together. */
  change(content, gesture = null) {
    if (same(content, this.content)) return false;
    if (!gesture || gesture !== this.#gesture) this.#past.push(this.content);
    [this.content, this.#future, this.#gesture] = [content, [], gesture];
    return true;
  }

  can(step) {
    return (step === "undo" ? this.#past : this.#future).length > 0;
  }

  take(step) {
    if (!this.can(step)) return false;
    const [from, to] = step === "undo" ? [this.#past, this.#future] : [this.#future, this.#past];
    to.push(this.content);
    [this.content, this.#gesture] = [from.pop(), null];
    return true;
  }
}
