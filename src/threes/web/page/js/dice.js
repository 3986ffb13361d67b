// Dice, drawn in CSS: flat at rest, and a whole cube while they tumble.

import { h } from "./dom.js";

export const TUMBLE_MS = 650;

// Places in a grid of three by three.
const PIPS = { 1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568" };
const MOST_IN_A_ROW = 6;

/** A die's `mark` is what it shows: a number of pips, or else a name. */
function side(mark) {
  if (typeof mark === "string") {
    return h("span", { class: "side card", "data-card": mark, "--letters": [...mark].length });
  }
  const pip = (place) =>
    h("i", { "--row": Math.floor(place / 3) + 1, "--column": (place % 3) + 1 });
  return h("span", { class: "side" }, [...PIPS[mark]].map(pip));
}

/** What it `counts` goes on its corner. */
export function die(mark, props, counts = "") {
  const label = counts && h("span", { class: "counts" }, counts);
  return h("span", { class: "die", role: "img", "aria-label": mark, ...props }, side(mark), label);
}

/** Whatever its `marks`, it tumbles as a cube. With fewer than six, some are on it twice. */
export function tumblingDie(mark, marks) {
  const opposite = (one) => marks.at(-1 - marks.indexOf(one));
  const [a = mark, b = a] = marks.filter((other) => other !== mark && other !== opposite(mark));
  const spin = () => `${(Math.random() < 0.5 ? -1 : 1) * (300 + Math.random() * 300)}deg`;
  const motion = { "--x": spin(), "--y": spin(), "--from": Math.random() * 2 - 1 };
  const sides = [mark, a, b].flatMap((one) => [one, opposite(one)]).map(side);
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
  const count = dice.flat().length;
  const rows = size === "tiny" ? 1 : Math.ceil(count / MOST_IN_A_ROW) || 1;
  const props = { class: `dice ${size}`, "--count": Math.ceil(count / rows) };
  return h("div", { ...props, "data-rows": rows > 1 && rows }, dice);
}

export function wantsMotion() {
  return !document.hidden && !matchMedia("(prefers-reduced-motion: reduce)").matches;
}
