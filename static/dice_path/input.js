// Turns keys, taps, swipes and buttons into the names of the form's buttons: N, E, S, W, undo and so on.

import { letterOf, onShortcut } from "../dicesite/shortcuts.js";
import { STEPS } from "./rules.js";

// WASD goes by position, and comes first, so that it works on every layout.
const BY_POSITION = { KeyW: "N", KeyD: "E", KeyS: "S", KeyA: "W" };
const BY_NAME = { ArrowUp: "N", ArrowRight: "E", ArrowDown: "S", ArrowLeft: "W", Backspace: "undo" };
const BY_LETTER = { u: "undo", z: "undo", y: "redo", r: "restart", h: "hint" };
const SWIPE_PIXELS = 22;

function buttonFor(event) {
  const letter = letterOf(event);
  if (!event.ctrlKey && !event.metaKey) return BY_POSITION[event.code] ?? BY_NAME[event.key] ?? BY_LETTER[letter];
  if (letter === "z") return event.shiftKey ? "redo" : "undo";
  return letter === "y" ? "redo" : undefined;
}

function mostlyInView(element) {
  const { top, bottom } = element.getBoundingClientRect();
  return (top + bottom) / 2 > 0;
}

export function listen(form, press, dieSquare) {
  const board = form.querySelector(".board");

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    press(event.submitter.value);
  });

  // Someone reading the help below the game gets the arrow keys back for scrolling.
  onShortcut((event) => {
    const button = buttonFor(event);
    return button && mostlyInView(board) && (() => press(button));
  });

  let touched = null;
  board.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary || event.button) return;
    touched = event;
    board.setPointerCapture(event.pointerId);
  });
  board.addEventListener("pointermove", (event) => {
    if (touched?.pointerId !== event.pointerId) return;
    const [right, down] = [event.clientX - touched.clientX, event.clientY - touched.clientY];
    if (Math.hypot(right, down) < SWIPE_PIXELS) return;
    touched = null;
    if (Math.abs(right) > Math.abs(down)) press(right > 0 ? "E" : "W");
    else press(down > 0 ? "S" : "N");
  });
  board.addEventListener("pointerup", (event) => {
    if (touched?.pointerId !== event.pointerId) return;
    touched = null;
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(board.getScreenCTM().inverse());
    const { row, column } = dieSquare();
    const step = String([Math.floor(y / 100) - row, Math.floor(x / 100) - column]);
    const roll = Object.keys(STEPS).find((each) => String(STEPS[each]) === step);
    if (roll) press(roll);
  });
  board.addEventListener("pointercancel", () => (touched = null));
  // Safari lets an SVG scroll the page whatever touch-action says.
  board.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });
}
