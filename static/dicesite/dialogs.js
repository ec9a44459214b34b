// Makes each <dialog popover> modal. Without JavaScript, the same buttons open it as a popover.

const BUSY = 'dialog[popover]:has(form[aria-busy="true"])';

let pressedBackdrop = false;

/** @param {HTMLDialogElement} dialog */
function open(dialog) {
  // One that is opened again must not have its "Delete" ready and waiting.
  for (const details of dialog.querySelectorAll("details")) details.open = false;
  dialog.showModal();
}

/** @param {HTMLDialogElement} dialog */
function dismiss(dialog) {
  if (!dialog.matches(BUSY)) dialog.close();
}

/** @param {MouseEvent} event */
function isOnBackdrop({ target, clientX, clientY }) {
  if (!(target instanceof HTMLDialogElement)) return false;
  const { left, right, top, bottom } = target.getBoundingClientRect();
  return clientX < left || clientX > right || clientY < top || clientY > bottom;
}

// A drag that selects text can end on the backdrop, so the press has to begin there too.
addEventListener("pointerdown", (event) => {
  pressedBackdrop = isOnBackdrop(event);
});

addEventListener("click", (event) => {
  if (!(event.target instanceof Element)) return;
  const around = event.target.closest("dialog");
  const named = event.target.closest("button")?.popoverTargetElement;
  if (around?.popover) {
    // A press that waited for a save may come after "Not yet", and half of a double click was meant for the opener.
    if (!around.open || event.detail > 1) event.preventDefault();
    else if (named === around || (pressedBackdrop && isOnBackdrop(event))) dismiss(around);
  } else if (named instanceof HTMLDialogElement) {
    event.preventDefault();
    open(named);
  }
});

// What has been sent cannot be called back, so its dialog stays until the reply comes.
addEventListener("keydown", (event) => {
  if (event.key === "Escape" && document.querySelector(`${BUSY}[open]`)) event.preventDefault();
});

// A phone's Back gesture cannot be refused, only undone.
addEventListener(
  "close",
  ({ target }) => {
    if (target instanceof HTMLDialogElement && target.matches(BUSY)) target.showModal();
  },
  { capture: true },
);

// What unfolds at the end of a dialog may lie beyond its edge.
addEventListener(
  "toggle",
  ({ target }) => {
    if (target instanceof Element && target.matches("dialog details[open]"))
      target.scrollIntoView({ block: "nearest" });
  },
  { capture: true },
);

// On a slow connection, one can be opened before this script arrives.
for (const dialog of document.querySelectorAll("dialog")) {
  if (!dialog.matches(":popover-open")) continue;
  dialog.hidePopover();
  dialog.showModal();
}
