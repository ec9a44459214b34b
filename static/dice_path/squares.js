// Every kind of square, by its mark. games/engines/dice_path/squares.py is its twin, and explains the fields.

/**
 * @typedef {object} Kind
 * @property {string} name
 * @property {(top: number, way: string) => boolean} [admits]
 * @property {string} [refusal]
 * @property {boolean} [startsOpen]
 * @property {boolean} [slides]
 * @property {number} [spin]
 * @property {boolean} [isPickedUp]
 * @property {boolean} [crumbles]
 * @property {boolean} [swapsGates]
 * @property {string} [becomes]
 */

/** @type {(face: number) => [number, Kind]} */
const stamp = (face) => [face, { name: `stamp-${face}`, admits: (top) => top === face, refusal: "stamp" }];

/** @type {Record<string, Kind>} */
export const KINDS = {
  ".": { name: "floor" },
  S: { name: "start" },
  F: { name: "flag" },
  "#": { name: "rock", admits: () => false, refusal: "rock" },
  "*": { name: "gem", isPickedUp: true, becomes: "floor" },
  ...Object.fromEntries([1, 2, 3, 4, 5, 6].map(stamp)),
  "/": { name: "ice", slides: true },
  ")": { name: "turntable-clockwise", spin: 1 },
  "(": { name: "turntable-anticlockwise", spin: -1 },
  "%": { name: "cracked", crumbles: true, refusal: "hole", becomes: "hole" },
  "[": { name: "shut-gate", startsOpen: false, refusal: "gate", becomes: "open-gate" },
  "]": { name: "open-gate", startsOpen: true, refusal: "gate", becomes: "shut-gate" },
  "!": { name: "switch", swapsGates: true, becomes: "switch-thrown" },
};
