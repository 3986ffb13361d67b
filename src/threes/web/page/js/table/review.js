// After the game: how the chances moved, and how much of it was luck.

import { getReview, recordDownload } from "../api.js";
import { button, fill, h, link } from "../dom.js";
import { drawReport } from "../report.js";
import { say } from "../words.js";

/** @typedef {{ report: import("../report.js").Report }} Review */

export class ReviewView {
  element = h("section", { class: "panel stack review", hidden: true });
  /** @type {number | null} */
  #version = null;

  /** @param {{ code: string, finished: boolean, game: { version: number } }} session */
  constructor(session) {
    this.session = session;
  }

  draw() {
    const { code, finished, game } = this.session;
    this.element.hidden = !finished;
    if (!finished || this.#version === game.version) return;
    const version = (this.#version = game.version);
    const download = link(say("page-download-record"), null, recordDownload(code));
    loadReview(
      () => getReview(code),
      (content) => version === this.#version && fill(this.element, content, download),
    );
  }
}

/**
 * Shows that the coach is at work, and then the review or a way to try again.
 * @param {() => Promise<Review>} ask
 * @param {(content: unknown[]) => unknown} show
 */
export async function loadReview(ask, show) {
  const heading = h("h2", {}, say("pagecoach-review"));
  show([heading, h("p", { class: "waiting" }, say("pagecoach-reviewing"))]);
  const again = button(say("page-try-again"), () => loadReview(ask, show));
  const content = await ask().then(
    ({ report }) => drawReport(report),
    (error) => [h("p", {}, error.message), again],
  );
  show([heading, content]);
}
