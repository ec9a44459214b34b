// Turns keys, taps, swipes and buttons into the names of the form's buttons: N, E, S, W, undo and so on.

import { distance, onGesture, preventScrolling } from "../dicesite/gestures.js";
import { letterOf, onShortcut } from "../dicesite/shortcuts.js";
import { STEPS } from "./rules.js";

// A letter that the help names does what the help says. On other layouts, the keys in WASD's place roll too.
const BY_LETTER = { w: "N", d: "E", s: "S", a: "W", u: "undo", y: "redo", r: "restart", h: "hint", m: "mark" };
const BY_POSITION = { KeyW: "N", KeyD: "E", KeyS: "S", KeyA: "W" };
const BY_NAME = { ArrowUp: "N", ArrowRight: "E", ArrowDown: "S", ArrowLeft: "W", Backspace: "undo" };
const PAUSE_MS = 600;
const SWIPE_PIXELS = 22;

function buttonFor(event) {
  const letter = letterOf(event);
  if (!event.ctrlKey && !event.metaKey) {
    return BY_LETTER[letter] ?? BY_NAME[event.key] ?? BY_POSITION[event.code] ?? (letter === "z" ? "undo" : undefined);
  }
  if (letter === "z") return event.shiftKey ? "redo" : "undo";
  return letter === "y" ? "redo" : undefined;
}

function mostlyInView(element) {
  const { top, bottom } = element.getBoundingClientRect();
  return (top + bottom) / 2 > 0;
}

export function listen(form, press, dieSquare, pathOf, tapDie) {
  const board = form.querySelector(".board");

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    press(event.submitter.value);
  });

  // Someone reading the help below the game has the arrows for scrolling, all the way back to the top.
  let scrolledUpAt = null;
  function scrolls({ key, timeStamp }) {
    const goingOn = key === "ArrowUp" && scrolledUpAt !== null && (scrollY > 0 || timeStamp - scrolledUpAt < PAUSE_MS);
    const reading = ["ArrowUp", "ArrowDown"].includes(key) && board.getBoundingClientRect().top < 0;
    scrolledUpAt = key === "ArrowUp" && (goingOn || reading) ? timeStamp : null;
    return goingOn || reading;
  }

  onShortcut((event) => {
    const button = buttonFor(event);
    return button && !scrolls(event) && mostlyInView(board) && (() => press(button));
  });

  function tap({ clientX, clientY }) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(board.getScreenCTM().inverse());
    const isTapped = ({ row, column }) => row === Math.floor(y / 100) && column === Math.floor(x / 100);
    const roll = Object.keys(STEPS).find((each) => pathOf(each).some(isTapped));
    if (roll) press(roll);
    else if (isTapped(dieSquare())) tapDie(document.elementFromPoint(clientX, clientY));
  }

  onGesture(board, (start) => {
    let swiped = false;
    return {
      move(event) {
        if (swiped || distance(start, event) < SWIPE_PIXELS) return;
        swiped = true;
        const [right, down] = [event.clientX - start.clientX, event.clientY - start.clientY];
        if (Math.abs(right) > Math.abs(down)) press(right > 0 ? "E" : "W");
        else press(down > 0 ? "S" : "N");
      },
      end: (event) => swiped || tap(event),
    };
  });

  // A swipe that just misses the board must not move the page. The game fills a phone, so its two ends still scroll.
  form.addEventListener(
    "touchmove",
    (event) => {
      const fits = form.offsetHeight <= document.documentElement.clientHeight;
      if (fits && !event.target.closest(".path-title, .controls, .win")) preventScrolling(event);
    },
    { passive: false },
  );
}
