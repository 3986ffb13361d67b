// The flourish for a bust, a bank, a pot or a win. It floats over the felt, and taps go through it.

import { wantsMotion } from "../dice.js";
import { h } from "../dom.js";

/** @typedef {{ mood: string, text: string, kind: string | null, cry: string }} Moment */

const CRY_MS = 1100;
const CONFETTI_MS = 2000;
const SCRAPS = 60;
const SPARKS = 10;
// When one move brings several moments, the one latest in this list is shown.
const KINDS = ["bank", "hot-dice", "bust", "pot", "perfect", "win"];

/**
 * The greatest moment of a move, if it had any.
 * @param {Moment[]} story
 */
export function highlight(story) {
  const greatness = (/** @type {Moment} */ moment) => KINDS.indexOf(moment.kind);
  return story.filter(({ kind }) => kind).sort((a, b) => greatness(b) - greatness(a))[0];
}

/**
 * For a move that has just been made. A screen reader is told the story itself.
 * @param {Moment[]} story
 * @param {HTMLElement} felt
 */
export function showMoment(story, felt) {
  document.querySelector(".moment")?.remove(); // It was about the move before.
  const moment = highlight(story);
  if (!moment) return;
  if (moment.kind === "win" || moment.kind === "perfect") confetti();
  if (moment.kind === "win") return; // The standings take the felt, and must not be covered.
  const { left, top, width, height } = felt.getBoundingClientRect();
  const props = {
    class: "moment",
    "aria-hidden": true,
    "data-kind": moment.kind,
    "--left": `${left + scrollX}px`,
    "--top": `${top + scrollY}px`,
    "--width": `${width}px`,
    "--height": `${height}px`,
    "--time": `${CRY_MS}ms`,
  };
  const sparks = Array.from({ length: SPARKS }, (_, n) => h("i", { "--part": n / SPARKS }));
  showFor(CRY_MS, h("div", props, h("b", {}, wantsMotion() && sparks, moment.cry)));
}

function confetti() {
  if (!wantsMotion()) return;
  const scrap = () =>
    h("i", { "--hue": Math.random() * 360, "--across": Math.random(), "--late": Math.random() });
  showFor(CONFETTI_MS, h("div", { class: "confetti" }, Array.from({ length: SCRAPS }, scrap)));
}

/**
 * @param {number} milliseconds
 * @param {HTMLElement} element
 */
function showFor(milliseconds, element) {
  document.body.append(element);
  setTimeout(() => element.remove(), milliseconds);
}
