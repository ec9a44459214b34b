// Shows a theme, and plays a sound, as soon as it is chosen. Save keeps the choice.
import { sound } from "./sounds.js";

document.getElementById("preferences").addEventListener("change", ({ target }) => {
  document.documentElement.dataset[target.name] = target.value;
  if (target.name === "sounds") sound("gem");
});
