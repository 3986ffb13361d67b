// Having a player's old games graded, a few at a time, so that the tables never wait for it.

import { h, small } from "../dom.js";
import { say } from "../words.js";
import { postHistory } from "./routes.js";

const PAUSE = 3000; // Milliseconds, when the coach is waiting for a slow solve.

/**
 * @param {string} name
 * @param {AbortSignal} leaving
 * @returns {{ element: HTMLElement, done: Promise<void> }} The element shows only while it works.
 */
export function grading(name, leaving) {
  const bar = h("progress", { max: 1 });
  const words = small(say("pagehistory-grading"));
  const element = h("label", { class: "grading", hidden: true }, words, bar);
  async function work() {
    while (!leaving.aborted) {
      const { share } = await postHistory("grade", { name });
      if (share >= 1) return;
      if (!element.hidden && share <= bar.value) await new Promise((go) => setTimeout(go, PAUSE));
      [bar.value, element.hidden] = [share, false];
    }
  }
  return { element, done: work().finally(() => (element.hidden = true)) };
}
