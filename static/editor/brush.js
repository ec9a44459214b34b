// Painting by click, drag, touch and keyboard.

const MOVES = { ArrowUp: [-1, 0], ArrowRight: [0, 1], ArrowDown: [1, 0], ArrowLeft: [0, -1] };
const MARKS = ".#*SF123456";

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

  let stroke = null;
  grid.addEventListener("pointerdown", (event) => {
    const square = squareAt(event.clientX, event.clientY);
    if (!event.isPrimary || event.button || !canvas.cell(square)) return;
    grid.setPointerCapture(event.pointerId);
    stroke = { mark: markFor(square), last: event };
    const displaces = "SF".includes(stroke.mark) && "SF".includes(canvas.cell(square).dataset.mark);
    if (!displaces) paint(square, stroke.mark, stroke);
  });
  grid.addEventListener("pointermove", (event) => {
    if (stroke?.last.pointerId !== event.pointerId) return;
    // A quick drag skips squares between events, so the gap is walked a few pixels at a time.
    const { clientX: x, clientY: y } = stroke.last;
    const steps = Math.ceil(Math.hypot(event.clientX - x, event.clientY - y) / 8);
    for (let step = 1; step <= steps; step++) {
      const square = squareAt(x + ((event.clientX - x) * step) / steps, y + ((event.clientY - y) * step) / steps);
      // A drag passes over the start and the flag, and a dragged start or flag passes over everything else.
      const spared = "SF".includes(stroke.mark) ? /[^.]/ : /[SF]/;
      if (canvas.cell(square) && !spared.test(canvas.cell(square).dataset.mark)) paint(square, stroke.mark, stroke);
    }
    stroke.last = event;
  });
  for (const end of ["pointerup", "pointercancel"]) grid.addEventListener(end, () => (stroke = null));

  // Otherwise a quick stroke counts as a fling, and the browser spends the next tap on stopping it.
  grid.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });

  // A screen reader's double tap is a click with no pointer behind it.
  grid.addEventListener("click", ({ target, detail }) => {
    if (!detail && target.role === "gridcell") paint(squareOf(target), markFor(squareOf(target)));
  });

  grid.addEventListener("keydown", (event) => {
    if (event.metaKey || (event.ctrlKey && !event.altKey)) return;
    const square = squareOf(event.target);
    const typed = { Delete: ".", Backspace: ".", Enter: markFor(square), " ": markFor(square) }[event.key] ?? event.key.toUpperCase();
    if (MOVES[event.key]) {
      const [down, right] = MOVES[event.key];
      canvas.cell({ row: square.row + down, column: square.column + right })?.focus();
    } else if (typed.length === 1 && MARKS.includes(typed)) paint(square, typed);
    else return;
    event.preventDefault();
  });
}
