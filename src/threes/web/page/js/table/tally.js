// Tonight's wins, across a table's rematches.

import { ask } from "../api.js";
import { h } from "../dom.js";

export class Tally {
  element = h("p", { class: "tally", dir: "auto", hidden: true });
  #asked = "";
  #session;

  /** @param {{ code?: string, game: { winners: number[] } | null }} session */
  constructor(session) {
    this.#session = session;
  }

  /** It changes only with the winners, as when a game ends or its end is undone. */
  async draw() {
    const winners = JSON.stringify(this.#session.game?.winners ?? []);
    if (winners === this.#asked) return;
    this.#asked = winners;
    const { sentence } = await ask(`tables/${this.#session.code}/tally`).catch(() => ({}));
    if (winners !== this.#asked) return;
    this.element.textContent = sentence;
    this.element.hidden = !sentence;
  }
}
