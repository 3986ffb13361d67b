// A first game explains each rule as it comes up. This device is told each one once.

import { recall, remember } from "../device.js";
import { h } from "../dom.js";

/** @typedef {{ id: string, text: string }} Tip */

const READING_MS = 2500; // A tip that went sooner than this was not read, so it may come again.

/** @type {() => string[]} */
const seen = () => recall("tips", []);

export class Tips {
  /** @type {Tip | undefined} */
  #shown;
  #version = 0; // Of the game, when it was chosen.
  #reading = 0;
  #session;

  /** @param {import("./session.js").Session} session */
  constructor(session) {
    this.#session = session;
  }

  /** The line to show now, if any. It stays until the next move, and needs no dismissing. */
  line() {
    const { game, myTurn } = this.#session;
    /** @type {Tip[]} */
    const tips = myTurn ? game.tips : [];
    if (game.version !== this.#version || !myTurn) {
      this.#version = game.version;
      this.#show(tips.find(({ id }) => !seen().includes(id)));
    }
    return this.#shown && h("p", { class: "tip", role: "note" }, this.#shown.text);
  }

  /** @param {Tip | undefined} tip */
  #show(tip) {
    const another = tip?.id !== this.#shown?.id;
    this.#shown = tip;
    if (!another) return;
    clearTimeout(this.#reading);
    if (tip) this.#reading = setTimeout(() => remember("tips", [...seen(), tip.id]), READING_MS);
  }
}
