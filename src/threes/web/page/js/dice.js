// Dice, drawn in CSS: flat at rest, and a whole cube while they tumble.

import { h } from "./dom.js";

export const FACES = [1, 2, 3, 4, 5, 6];
export const TUMBLE_MS = 650;

// Places in a grid of three by three.
const PIPS = { 1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568" };

function side(face) {
  const pip = (place) =>
    h("i", { "--row": Math.floor(place / 3) + 1, "--column": (place % 3) + 1 });
  return h("span", { class: "side" }, [...PIPS[face]].map(pip));
}

export function die(face, props) {
  return h("span", { class: "die", role: "img", "aria-label": face, ...props }, side(face));
}

export function tumblingDie(face) {
  const [a, b] = FACES.filter((other) => other !== face && other !== 7 - face);
  const spin = () => `${(Math.random() < 0.5 ? -1 : 1) * (300 + Math.random() * 300)}deg`;
  const motion = { "--x": spin(), "--y": spin(), "--from": Math.random() * 2 - 1 };
  const sides = [face, 7 - face, a, 7 - a, b, 7 - b].map(side);
  return h(
    "span",
    { class: "die tumbling", "aria-hidden": true, "--time": `${TUMBLE_MS}ms`, ...motion },
    h("span", { class: "cube" }, sides),
  );
}

export function emptyPlace() {
  return h("span", { class: "die empty" });
}

export function diceRow(size, ...dice) {
  return h("div", { class: `dice ${size}`, "--count": dice.flat().length }, dice);
}

export function wantsMotion() {
  return !document.hidden && !matchMedia("(prefers-reduced-motion: reduce)").matches;
}
