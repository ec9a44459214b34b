// Moves a set's boards by dragging their pictures, or by the arrow keys on them. Each move posts the row's own form.

const EDGE_PX = 60;
const SCROLL_PX = 14;
/** @type {Record<string, number>} */
const STEPS = { ArrowUp: -1, ArrowDown: 1, Home: -Infinity, End: Infinity };

/**
 * The change that is on its way: the row that it came from, and the keys pressed since.
 * @type {{ list: string, index: number, handle: string, focused: boolean, steps: number[] } | null}
 */
let sent = null;

/**
 * The buttons that were pressed meanwhile. The reply redraws them all, so each is found again by its board.
 * @type {{ board: string, selector: string, value: string }[]}
 */
const queued = [];

/**
 * The row whose handle this is, among all the rows.
 * @param {EventTarget | null} target
 */
function grip(target) {
  const handle = target instanceof Element ? target.closest(".handle") : null;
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

/**
 * @param {EventTarget | null} handle
 * @param {number[]} steps
 */
function moveBy(handle, steps) {
  const held = grip(handle);
  if (!held) return;
  const to = steps.reduce((index, step) => within(index + step, held.rows), held.from);
  if (to !== held.from) send(held.row, to);
}

addEventListener("keydown", (event) => {
  const held = grip(event.target);
  if (!held || !(event.key in STEPS)) return;
  event.preventDefault();
  if (!sent) moveBy(held.handle, [STEPS[event.key]]);
  else if (sent.handle === held.handle.id) sent.steps.push(STEPS[event.key]);
});

addEventListener(
  "submit",
  (event) => {
    const button = event.submitter;
    if (!sent || !(button instanceof HTMLButtonElement) || !button.form?.matches(".entry")) return;
    event.preventDefault();
    event.stopPropagation();
    button.classList.add("waiting");
    const byValue = button.name === "do" ? `[value="${button.value}"]` : '[data-part="drop"]';
    const board = String(new FormData(button.form).get("board"));
    queued.push({ board, selector: button.id ? `#${button.id}` : byValue, value: button.value });
  },
  { capture: true },
);

function pressQueued() {
  for (let next = queued.shift(); next; next = queued.shift()) {
    const button = document.querySelector(`.entry:has([name="board"][value="${next.board}"]) ${next.selector}`);
    if (!(button instanceof HTMLButtonElement) || button.disabled) continue;
    if (button.hidden) button.value = next.value;
    button.click();
    return;
  }
}

addEventListener("htmx:beforeRequest", ({ target }) => {
  const row = target instanceof Element ? target.closest(".entries > li") : null;
  if (!row?.parentElement) return;
  sent = {
    list: row.parentElement.localName,
    index: [...row.parentElement.children].indexOf(row),
    handle: row.querySelector(".handle")?.id ?? "",
    focused: row.contains(document.activeElement),
    steps: [],
  };
});

addEventListener("htmx:afterRequest", (event) => {
  if (/** @type {CustomEvent} */ (event).detail.successful) return;
  sent = null;
  queued.length = 0;
  for (const button of document.querySelectorAll(".entry .waiting")) button.classList.remove("waiting");
});

addEventListener("htmx:afterSettle", () => {
  if (!sent) return;
  const { list, index, handle, focused, steps } = sent;
  sent = null;
  const moved = document.getElementById(handle);
  // The button that was pressed is gone or disabled, and a long list is slow to tab through again.
  if (focused && !document.activeElement?.matches("a, button, input")) {
    const rows = /** @type {HTMLElement[]} */ ([...document.querySelectorAll(`${list}.entries > li`)]);
    const near = rows[within(index, rows)]?.querySelector("button:not([hidden])");
    /** @type {HTMLElement | null} */ (moved ?? near)?.focus({ preventScroll: true });
  }
  moveBy(moved, steps);
  // htmx takes no request from the list until the last has quite ended.
  setTimeout(() => sent || pressQueued());
});

addEventListener("pointerdown", (down) => {
  const held = grip(down.target);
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
