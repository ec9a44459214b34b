// Moves a set's boards by dragging their pictures, or by the arrow keys on them. Each move posts the row's own form.

const EDGE_PX = 60;
const SCROLL_PX = 14;
/** @type {Record<string, number>} */
const STEPS = { ArrowUp: -1, ArrowDown: 1, Home: -Infinity, End: Infinity };

/**
 * The row whose handle an event is on, among all the rows.
 * @param {Event} event
 */
function grip(event) {
  const handle = event.target instanceof Element ? event.target.closest(".handle") : null;
  const row = handle?.closest("li");
  if (!(handle instanceof HTMLElement) || !row?.parentElement) return null;
  const rows = /** @type {HTMLElement[]} */ ([...row.parentElement.children]);
  return { handle, row, rows, from: rows.indexOf(row) };
}

/**
 * @param {HTMLElement} row
 * @param {number} index
 */
function send(row, index) {
  const drop = /** @type {HTMLButtonElement} */ (row.querySelector('[data-part="drop"]'));
  drop.value = String(index + 1);
  drop.click();
}

/**
 * @param {number} index
 * @param {HTMLElement[]} rows
 */
function within(index, rows) {
  return Math.max(0, Math.min(rows.length - 1, index));
}

addEventListener("keydown", (event) => {
  const held = grip(event);
  if (!held || !(event.key in STEPS)) return;
  event.preventDefault();
  const to = within(held.from + STEPS[event.key], held.rows);
  if (to !== held.from) send(held.row, to);
});

addEventListener("pointerdown", (down) => {
  const held = grip(down);
  if (!held || down.button !== 0) return;
  const { handle, row, rows, from } = held;
  const middles = rows.map((each) => each.offsetTop + each.offsetHeight / 2);
  const dragging = new AbortController();
  const { signal } = dragging;
  let to = from;

  /** @param {PointerEvent} event */
  function follow(event) {
    if (event.clientY < EDGE_PX) scrollBy(0, -SCROLL_PX);
    if (event.clientY > innerHeight - EDGE_PX) scrollBy(0, SCROLL_PX);
    const moved = event.pageY - down.pageY;
    const distances = middles.map((middle) => Math.abs(middles[from] + moved - middle));
    to = distances.indexOf(Math.min(...distances));
    rows.forEach((each, index) => {
      const passed = index >= Math.min(from, to) && index <= Math.max(from, to);
      each.style.translate = passed ? `0 ${Math.sign(from - to) * row.offsetHeight}px` : "";
    });
    row.style.translate = `0 ${moved}px`;
    row.classList.add("dragged");
  }

  /** @param {PointerEvent} event */
  function letGo(event) {
    dragging.abort();
    row.classList.remove("dragged");
    for (const each of rows) each.style.translate = "";
    if (event.type === "pointerup" && to !== from) send(row, to);
  }

  handle.setPointerCapture(down.pointerId);
  handle.addEventListener("pointermove", follow, { signal });
  handle.addEventListener("pointerup", letGo, { signal });
  handle.addEventListener("pointercancel", letGo, { signal });
});
