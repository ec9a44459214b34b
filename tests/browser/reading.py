"""Scripts that read a page as a player would."""

# All that the page says or can say, apart from code.
TEXTS = r"""() => {
  const texts = [document.title];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { data, parentElement } = walker.currentNode;
    if (!parentElement.closest("script, style, noscript, code, pre, textarea, [translate=no]")) texts.push(data);
  }
  for (const name of ["aria-label", "aria-roledescription", "aria-valuetext", "alt", "title", "placeholder"]) {
    for (const element of document.querySelectorAll(`[${name}]`)) texts.push(element.getAttribute(name));
  }
  for (const element of document.body.querySelectorAll("*")) {
    for (const side of ["::before", "::after"]) {
      texts.push(getComputedStyle(element, side).content.match(/^"(.*)"$/)?.[1] ?? "");
    }
  }
  return texts.map((text) => text.replace(/\s+/g, " ").trim());
}"""

# The site's own words that something clips, or that spill out of their control or cell.
CUT_OFF = r"""() => {
  const faultOf = (text) => {
    const range = document.createRange();
    range.selectNodeContents(text);
    const words = range.getBoundingClientRect();
    const around = [];
    for (let element = text.parentElement; element; element = element.parentElement) around.push(element);
    const isOnlySpoken = (element) => element.offsetWidth <= 1 && getComputedStyle(element).overflowX === "hidden";
    if (!words.width || around.some(isOnlySpoken)) return "";
    // A column repeats its seat's name, which is whole above the dice.
    if (text.parentElement.closest(".skip, .scorecard thead bdi")) return "";
    for (const element of around) {
      const box = element.getBoundingClientRect();
      const { overflowX } = getComputedStyle(element);
      if (overflowX === "auto" || overflowX === "scroll") return "";
      const isWider = words.left < box.left - 1 || words.right > box.right + 1;
      const isTaller = words.bottom > box.bottom + 6;
      if (overflowX !== "visible" && (isWider || isTaller)) return "cut off";
      if (box.width && isWider && element.matches("button, .button, label, th, td, html")) return "spills";
    }
    return "";
  };
  const faults = [];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const text = walker.currentNode;
    const isShown = text.parentElement.checkVisibility({ visibilityProperty: true });
    const fault = isShown && /[áéíóú]/.test(text.data) && faultOf(text);
    if (fault)
      faults.push(`${fault}: ${text.data.trim().slice(0, 50)}, in ${text.parentElement.cloneNode().outerHTML}`);
  }
  return faults;
}"""

FURTHEST_RIGHT = """() => [...document.body.querySelectorAll("*")]
    .filter((each) => each.getBoundingClientRect().right > 320).at(-1)?.outerHTML.slice(0, 120)"""
