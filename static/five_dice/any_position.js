// Enters dice by tapping their faces. The form's own field stays the truth, and the server ranks each whole roll.

const DICE = 5;

const form = /** @type {HTMLFormElement} */ (document.getElementById("setting"));
const field = /** @type {HTMLInputElement} */ (form.elements.namedItem("dice"));
const slots = /** @type {HTMLElement} */ (form.querySelector('[data-part="slots"]'));

/** @param {string} faces */
function show(faces) {
  [...slots.querySelectorAll("use")].forEach((use, place) => {
    use.setAttribute("href", `${use.getAttribute("href")?.slice(0, -1)}${faces[place] ?? 1}`);
    use.parentElement?.classList.toggle("unset", !faces[place]);
  });
  slots.setAttribute("aria-label", faces ? `The dice: ${[...faces].join(" ")}` : "No dice yet");
}

function entered() {
  return field.value.replace(/[^1-6]/g, "").slice(0, DICE);
}

/** @param {string} faces */
function enter(faces) {
  const wasWhole = entered().length === DICE;
  field.value = faces;
  show(faces);
  if (wasWhole || faces.length === DICE) form.dispatchEvent(new Event("change"));
}

form.addEventListener("click", ({ target }) => {
  const button = target instanceof Element ? target.closest("button") : null;
  if (button?.matches('[data-part="rub-out"]')) enter(entered().slice(0, -1));
  // A tap after a whole roll begins the next one.
  else if (button?.matches(".keypad *")) enter((entered().length < DICE ? entered() : "") + button.value);
});

// The choices on the page are for the position before, and must not pass for this one's.
for (const failure of ["htmx:responseError", "htmx:sendError", "htmx:timeout"]) {
  form.addEventListener(failure, () => {
    const unranked = /** @type {HTMLTemplateElement} */ (document.getElementById("unranked"));
    document.getElementById("ranking")?.replaceChildren(unranked.content.cloneNode(true));
  });
}

addEventListener("click", ({ target }) => {
  if (target instanceof Element && target.matches("#rank-again")) form.dispatchEvent(new Event("change"));
});

show(entered());
