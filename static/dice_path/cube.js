// Draws the die as a cube and tips it over its edge. At rest it matches games/dice_path/presenters/drawing.py.

import { STEPS } from "./rules.js";

const SIDE = 60;
const LEAN = 0.46;
const POINTS_AT = { 1: 2, 6: 2, 2: 3, 5: 3, 3: 1, 4: 1 };
const TIP_MS = 120;
// How bright a face is when it looks east, south and up.
const LIGHT = [0.76, 0.88, 1];

const calm = matchMedia("(prefers-reduced-motion: reduce)");
const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
const cross = ([a, b, c], [x, y, z]) => [b * z - c * y, c * x - a * z, a * y - b * x];
const flat = ([x, y, z]) => [(x - LEAN * z) * SIDE, (y - LEAN * z) * SIDE];

/** Which way each face looks, with the die tipped by `angle` towards `roll`. */
function normals([top, south, east], roll, angle) {
  const [down, right] = STEPS[roll];
  const tipped = ([x, y, z]) => {
    const ahead = x * right + y * down;
    const gain = ahead * (Math.cos(angle) - 1) + z * Math.sin(angle);
    return [x + gain * right, y + gain * down, z * Math.cos(angle) - ahead * Math.sin(angle)];
  };
  const found = { [east]: tipped([1, 0, 0]), [south]: tipped([0, 1, 0]), [top]: tipped([0, 0, 1]) };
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

  tip(from, roll, to) {
    if (calm.matches) return this.stand(to);
    cancelAnimationFrame(this.frame);
    // Beginning one frame in lets the die answer the key before the next paint.
    const began = performance.now() - 16;
    const step = () => {
      const part = (performance.now() - began) / TIP_MS;
      if (part >= 1) return this.stand(to);
      this.draw(from, roll, part);
      this.frame = requestAnimationFrame(step);
    };
    step();
  }

  nudge(roll) {
    if (calm.matches) return;
    const [down, right] = STEPS[roll];
    this.lifted.animate({ translate: ["0 0", `${right * 12}px ${down * 12}px`, `${right * -4}px ${down * -4}px`, "0 0"] }, 200);
  }

  draw({ row, column, die }, roll, part) {
    const [down, right] = STEPS[roll];
    const angle = (part * Math.PI) / 2;
    const lift = ((Math.sin(angle) + Math.cos(angle) - 1) / 2) * SIDE * LEAN;
    this.element.setAttribute("transform", `translate(${(column + right * part) * 100} ${(row + down * part) * 100})`);
    this.lifted.setAttribute("transform", `translate(${-lift} ${-lift})`);

    const looks = normals(die, roll, angle);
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
