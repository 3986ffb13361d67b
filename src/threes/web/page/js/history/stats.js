// Everyone's record, or one player's.

import { button, fill, h, labelled } from "../dom.js";
import { toast } from "../notices.js";
import { drawReport } from "../report.js";
import { historyFrame, picker } from "./frame.js";
import { grading } from "./grading.js";
import { showNames } from "./names.js";
import { askHistory, withQuery } from "./routes.js";

/**
 * @typedef {import("../report.js").Report & { names: string[], games: [string, string][] }} Stats
 */

/**
 * @param {HTMLElement} root
 * @param {URLSearchParams} params
 * @param {AbortSignal} leaving
 */
export async function statsScreen(root, params, leaving) {
  const show = historyFrame(root, "stats");
  const [name, game] = [params.get("name"), params.get("game")];
  const parts = h("div", { class: "stack panels" });
  /** @returns {Promise<Stats>} */
  const draw = async () => {
    const stats = await askHistory("stats", { name, game });
    /** @param {string} name */
    const link = (name) =>
      stats.names.includes(name) ? h("a", { href: withQuery("#stats", { name }) }, name) : name;
    fill(parts, drawReport(stats, link));
    return stats;
  };
  const { title, names, games } = await draw();
  if (!name) {
    return show("Players", parts, names.length > 0 && button("Merge names", () => showNames(draw)));
  }
  /** @param {string} chosen */
  const narrow = (chosen) => location.replace(withQuery("#stats", { name, game: chosen }));
  const graded = grading(name, leaving);
  show(
    title,
    games.length > 1 && labelled("Game", picker([["", "Every game"], ...games], game, narrow)),
    parts,
    graded.element,
    h("a", { class: "button primary", href: withQuery("#puzzle", { name }) }, "Practise on puzzles"),
  );
  graded.done.then(() => !leaving.aborted && draw()).catch((error) => toast(error.message));
}
