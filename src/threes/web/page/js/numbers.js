// Whole numbers as people type them, in any language.

import { h } from "./dom.js";
import { say } from "./words.js";

const WHOLE = /^-?(\d+|[1-9]\d{0,2}([., ]\d{3})+)$/;

/**
 * Nothing that is typed has a fraction, so 1.000, 1,000 and 1 000 are all a thousand.
 * @param {string} typed Its digits may be full-width, as on a Japanese keyboard.
 * @returns {number} NaN if it is no whole number.
 */
export function wholeNumber(typed) {
  const text = typed.normalize("NFKC").trim();
  return WHOLE.test(text) ? Number(text.replace(/[., ]/g, "")) : NaN;
}

/**
 * A field for points, which may be negative: of a phone's number pads, only this type's has a minus.
 * Read it with `wholeNumber`, as the browser takes 1.000 for 1.
 * @param {object} [props]
 * @returns {HTMLInputElement}
 */
export function pointsInput(props) {
  const input = h("input", { type: "number", step: "any", ...props });
  input.addEventListener("input", () => {
    const unread = input.value ? Number.isNaN(wholeNumber(input.value)) : input.validity.badInput;
    input.setCustomValidity(unread ? say("page-whole-number") : "");
  });
  return input;
}
