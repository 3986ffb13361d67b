// A player need not sit through the bots' turns.

import { button, h } from "../dom.js";
import { say } from "../words.js";

/** @typedef {import("./session.js").Session} Session */

/**
 * Says what a tap on the felt will do, and does the same.
 * @param {Session} session
 */
export function hurryButton(session) {
  if (session.hurried) return h("p", { class: "waiting" }, say("pagehurry-hurrying"));
  const props = { class: "hurry", "aria-keyshortcuts": "F" };
  return button(say("pagehurry-offer"), () => session.hurry(), props);
}
