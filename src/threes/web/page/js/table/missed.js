// Naming what a player tapped that was not entered.

import { say, sentences } from "../words.js";

const TOGETHER_MS = 4000;

/** One notice replaces another, so each names again whatever was missed just before it. */
export class Missed {
  /** @type {string[]} */
  #words = [];
  #when = -Infinity;

  /**
   * @param {string} why A sentence.
   * @param {string[]} words
   */
  notice(why, words) {
    if (!words.length) return why;
    const now = performance.now();
    this.#words = now - this.#when < TOGETHER_MS ? [...this.#words, ...words] : words;
    this.#when = now;
    return sentences(why, say("pageroom-not-entered", { entries: this.#words.join(", ") }));
  }

  /** The player has gone on, and what was missed is no longer news. */
  clear() {
    this.#words = [];
  }
}
