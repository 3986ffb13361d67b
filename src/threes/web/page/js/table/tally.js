// Tonight's wins, across a table's rematches.

import { ask } from "../api.js";
import { fill, h } from "../dom.js";
import { table } from "../report.js";

export class Tally {
  element = h("section", { class: "panel tally", hidden: true });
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
    const tally = await ask(`tables/${this.#session.code}/tally`).catch(() => ({}));
    if (winners !== this.#asked) return;
    const wins = tally.table;
    fill(this.element, wins && [h("h2", {}, wins.title), table(wins.rows, tally.sentence)]);
    this.element.hidden = !wins;
  }
}
