// Painting by click, drag, touch and keyboard.

import { KINDS } from "../dice_path/squares.js";
import { distance, onGesture } from "../dicesite/gestures.js";
import { letterOf } from "../dicesite/shortcuts.js";

const MOVES = { ArrowUp: [-1, 0], ArrowRight: [0, 1], ArrowDown: [1, 0], ArrowLeft: [0, -1] };
const MARKS = Object.keys(KINDS);
const SHIFTED = { Digit1: "!", Digit3: "#", Digit5: "%", Digit8: "*", Digit9: "(", Digit0: ")" };
const UNSHIFTED = { Period: ".", Slash: "/", BracketLeft: "[", BracketRight: "]" };
const DRAG_PIXELS = 12;

/** The mark on the key, or on a layout that lacks it, the mark that a US keyboard has in its place. */
function markOn(event) {
  const { key, code, shiftKey } = event;
  const digit = !shiftKey && !event.getModifierState("AltGraph") && /^Digit(\d)$/.exec(code)?.[1];
  const sign = /[^ -~]/.test(key) && (shiftKey ? SHIFTED : UNSHIFTED)[code];
  return [key, letterOf(event).toUpperCase(), digit, sign].find((mark) => MARKS.includes(mark));
}

/** Calls `paint(square, mark, gesture)`. Painting a square with what it holds clears it. */
export function listen(canvas, paint) {
  const { grid } = canvas;
  const tool = () => document.querySelector("[name=tool]:checked").value;
  const markFor = (square) => (canvas.cell(square).dataset.mark === tool() && !"SF".includes(tool()) ? "." : tool());

  function squareAt(x, y) {
    const box = grid.getBoundingClientRect();
    const side = box.height / grid.children.length;
    return { row: Math.floor((y - box.top) / side), column: Math.floor((x - box.left) / side) };
  }

  function squareOf(cell) {
    return { row: [...grid.children].indexOf(cell.parentNode), column: [...cell.parentNode.children].indexOf(cell) };
  }

  grid.addEventListener("focusin", ({ target }) => {
    grid.querySelector("[tabindex='0']").tabIndex = -1;
    target.tabIndex = 0;
  });

  /** A quick drag skips squares between events, so the gap is walked a few pixels at a time. */
  function drag(stroke, from, to) {
    const steps = Math.ceil(distance(from, to) / 8);
    const [right, down] = [to.clientX - from.clientX, to.clientY - from.clientY];
    for (let step = 1; step <= steps; step++) {
      const square = squareAt(from.clientX + (right * step) / steps, from.clientY + (down * step) / steps);
      // A drag passes over the start and the flag, and a dragged start or flag passes over everything else.
      const spared = "SF".includes(stroke.mark) ? /[^.]/ : /[SF]/;
      if (canvas.cell(square) && !spared.test(canvas.cell(square).dataset.mark)) paint(square, stroke.mark, stroke);
    }
  }

  onGesture(grid, (start) => {
    const square = squareAt(start.clientX, start.clientY);
    if (!canvas.cell(square)) return null;
    const stroke = { mark: markFor(square), last: null };
    function begin() {
      if (stroke.last) return;
      stroke.last = start;
      const displaces = "SF".includes(stroke.mark) && "SF".includes(canvas.cell(square).dataset.mark);
      if (!displaces) paint(square, stroke.mark, stroke);
    }
    // A finger may be the first of a pinch, so it paints only once it has moved or lifted.
    if (start.pointerType !== "touch") begin();
    return {
      move(event) {
        if (!stroke.last && distance(start, event) < DRAG_PIXELS) return;
        begin();
        drag(stroke, stroke.last, event);
        stroke.last = event;
      },
      end: begin,
    };
  });

  // A screen reader's double tap is a click with no pointer behind it.
  grid.addEventListener("click", ({ target, detail }) => {
    if (!detail && target.role === "gridcell") paint(squareOf(target), markFor(squareOf(target)));
  });

  grid.addEventListener("keydown", (event) => {
    if (event.metaKey || (event.ctrlKey && !event.altKey)) return;
    const square = squareOf(event.target);
    const typed = { Delete: ".", Backspace: ".", Enter: markFor(square), " ": markFor(square) }[event.key] ?? markOn(event);
    if (MOVES[event.key]) {
      const [down, right] = MOVES[event.key];
      canvas.cell({ row: square.row + down, column: square.column + right })?.focus();
    } else if (typed) paint(square, typed);
    else return;
    event.preventDefault();
  });
}
