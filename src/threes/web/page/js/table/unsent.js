// What a player is in the middle of, kept on the device so that it outlasts a reload.

import { recall, remember } from "../device.js";

/**
 * @typedef {object} Place Where a game stands, as far as a half-made entry cares.
 * @property {string} turn
 * @property {number} toRoll
 * @property {string} dice
 *
 * @typedef {object} Work
 * @property {Place} place
 * @property {{ faces: number[], picked?: number[], box?: string }} draft
 * @property {import("./outbox.js").Letter[]} letters
 */

export class Unsent {
  #key;
  #kept = "null";

  /**
   * @param {string} code
   * @param {AbortSignal} signal The table is left.
   */
  constructor(code, signal) {
    this.#key = `unsent.${code}`;
    // The pocket has told the player that an entry does not count, so it must not come back.
    addEventListener("unstored", () => remember(this.#key, null), { signal });
  }

  /** @returns {Work | null} */
  recall() {
    const work = recall(this.#key);
    this.#kept = JSON.stringify(work);
    return work;
  }

  /**
   * Only a change is written, so a tab that merely looks on leaves another's work alone.
   * @param {Work} work
   */
  keep(work) {
    const { draft, letters } = work;
    const begun = letters.length || draft.faces.length || draft.picked || draft.box;
    const text = JSON.stringify(begun ? work : null);
    if (text === this.#kept) return;
    this.#kept = text;
    remember(this.#key, begun ? work : null);
  }
}
