// Follows one pointer across a board, and leaves two fingers to the browser, which zooms.

/**
 * @typedef {object} Gesture
 * @property {(event: PointerEvent) => void} move
 * @property {(event: PointerEvent) => void} end Not called if a second finger or the browser has taken over.
 */

/**
 * @param {HTMLElement} element
 * @param {(down: PointerEvent) => Gesture | null} begin
 */
export function onGesture(element, begin) {
  /** @type {Gesture | null} */
  let gesture = null;

  // A pinch's second finger may land anywhere.
  addEventListener("pointerdown", () => (gesture = null), { capture: true });
  element.addEventListener("pointercancel", () => (gesture = null));

  element.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary || event.button) return;
    gesture = begin(event);
    if (gesture) element.setPointerCapture(event.pointerId);
  });
  element.addEventListener("pointermove", (event) => event.isPrimary && gesture?.move(event));
  element.addEventListener("pointerup", (event) => {
    gesture?.end(event);
    gesture = null;
  });
  // Whatever touch-action says, Safari scrolls from an SVG, and Chromium spends the next tap on stopping a fling.
  element.addEventListener("touchmove", preventScrolling, { passive: false });
}

/** @param {TouchEvent} event */
export function preventScrolling(event) {
  if (event.touches.length === 1 && event.cancelable) event.preventDefault();
}

/**
 * @param {PointerEvent} from
 * @param {PointerEvent} to
 */
export function distance(from, to) {
  return Math.hypot(to.clientX - from.clientX, to.clientY - from.clientY);
}
