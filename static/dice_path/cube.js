// Draws the die as a cube and tips, slides and spins it. At rest it matches games/dice_path/presenters/drawing.py.

import { STEPS } from "./rules.js";

const SIDE = 60;
const LEAN = 0.46;
const POINTS_AT = { 1: 2, 6: 2, 2: 3, 5: 3, 3: 1, 4: 1 };
const TIP_MS = 120;
const SLIDE_MS = 70;
const SPIN_MS = 240;
// How bright a face is when it looks east, south and up.
const LIGHT = [0.76, 0.88, 1];

export const calm = matchMedia("(prefers-reduced-motion: reduce)");
const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
const cross = ([a, b, c], [x, y, z]) => [b * z - c * y, c * x - a * z, a * y - b * x];
const flat = ([x, y, z]) => [(x - LEAN * z) * SIDE, (y - LEAN * z) * SIDE];

/** Which way each face looks, with the die tipped by `angle` towards `roll`, and then spun clockwise. */
function normals([top, south, east], roll, angle, spin) {
  const [down, right] = STEPS[roll];
  const tipped = ([x, y, z]) => {
    const ahead = x * right + y * down;
    const gain = ahead * (Math.cos(angle) - 1) + z * Math.sin(angle);
    return [x + gain * right, y + gain * down, z * Math.cos(angle) - ahead * Math.sin(angle)];
  };
  const spun = ([x, y, z]) => [x * Math.cos(spin) - y * Math.sin(spin), x * Math.sin(spin) + y * Math.cos(spin), z];
  const found = { [east]: spun(tipped([1, 0, 0])), [south]: spun(tipped([0, 1, 0])), [top]: spun(tipped([0, 0, 1])) };
  for (const face of [east, south, top]) found[7 - face] = found[face].map((part) => -part);
  return found;
}

function corners(normal, across, down, size) {
  return [[-1, -1], [1, -1], [1, 1], [-1, 1]].map(([u, v]) =>
    flat(normal.map((part, axis) => ((part + u * across[axis] + v * down[axis]) * size) / 2)),
  );
}

export class Cube {
  constructor(element) {
    this.element = element;
    this.body = element.querySelector(".body");
    this.lifted = element.querySelector(".lifted");
    this.faces = [...element.querySelectorAll(".side")];
  }

  mark(face) {
    this.marked = String(face);
  }

  stand(position) {
    cancelAnimationFrame(this.frame);
    this.draw(position, "N", 0);
  }

  /** Plays one step, or takes it back. Gives the milliseconds that a slide delays its arrival. */
  move(from, roll, { position, path, spin }, backwards = false) {
    const end = backwards ? from : position;
    this.stand(end);
    if (calm.matches) return 0;
    const slide = path.length - 1;
    const arrival = TIP_MS + slide * SLIDE_MS;
    const whole = arrival + (spin ? SPIN_MS : 0);
    const within = (value, most) => Math.max(0, Math.min(value, most));
    // Beginning one frame in lets the die answer the key before the next paint.
    const began = performance.now() - 16;
    const frame = () => {
      const elapsed = performance.now() - began;
      if (elapsed >= whole) return this.stand(end);
      const at = backwards ? whole - elapsed : elapsed;
      this.draw(from, roll, within(at / TIP_MS, 1), within((at - TIP_MS) / SLIDE_MS, slide), spin * within((at - arrival) / SPIN_MS, 1));
      this.frame = requestAnimationFrame(frame);
    };
    frame();
    return backwards ? 0 : arrival - TIP_MS;
  }

  nudge(roll) {
    if (calm.matches) return;
    const [down, right] = STEPS[roll];
    this.lifted.animate({ translate: ["0 0", `${right * 12}px ${down * 12}px`, `${right * -4}px ${down * -4}px`, "0 0"] }, 200);
  }

  /** `part` of the tip is done, and then `slid` squares of a slide and `spun` quarter turns. */
  draw({ row, column, die }, roll, part, slid = 0, spun = 0) {
    const [down, right] = STEPS[roll];
    const angle = (part * Math.PI) / 2;
    const lift = ((Math.sin(angle) + Math.cos(angle) - 1) / 2) * SIDE * LEAN;
    this.element.setAttribute("transform", `translate(${(column + right * (part + slid)) * 100} ${(row + down * (part + slid)) * 100})`);
    this.lifted.setAttribute("transform", `translate(${-lift} ${-lift})`);

    const looks = normals(die, roll, angle, (spun * Math.PI) / 2);
    const inView = Object.keys(looks).filter((face) => dot(looks[face], [LEAN, LEAN, 1]) > 0.001);
    let outline = "";
    this.faces.forEach((group, index) => {
      const face = inView[index];
      group.setAttribute("display", face ? "inline" : "none");
      if (!face) return;
      group.classList.toggle("marked", face === this.marked);
      const [normal, across] = [looks[face], looks[POINTS_AT[face]]];
      const along = cross(normal, across);
      const axes = [...flat(across), ...flat(along)].map((value) => value / 100);
      const [paper, pips] = group.children;
      group.setAttribute("transform", `matrix(${axes} ${corners(normal, across, along, 1)[0]})`);
      paper.setAttribute("fill-opacity", (dot(normal.map((value) => value ** 2), LIGHT) - 0.7) / 0.3);
      pips.setAttribute("href", pips.getAttribute("href").replace(/\d$/, face));
      outline += `M${corners(normal, across, along, 0.86).join(" ")}Z`;
    });
    this.body.setAttribute("d", outline);
  }
}
