// After the game: how the chances moved, and how much of it was luck.

import { button, fill, h } from "../dom.js";
import { drawReport } from "../report.js";
import { say } from "../words.js";

/**
 * Shows that the coach is at work, and then the review or a way to try again.
 * @param {() => Promise<{ report: import("../report.js").Report }>} ask
 * @param {HTMLElement} [footer]
 */
export function reviewPanel(ask, footer) {
  const panel = h("section", { class: "panel stack review" });
  /** @param {unknown} content */
  const show = (content) => fill(panel, h("h2", {}, say("pagecoach-review")), content, footer);
  function load() {
    show(h("p", { class: "waiting" }, say("pagecoach-reviewing")));
    ask().then(
      ({ report }) => show(drawReport(report)),
      (error) => show([h("p", {}, error.message), button(say("page-try-again"), load)]),
    );
  }
  load();
  return panel;
}
