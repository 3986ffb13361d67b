// Everyone's record, or one player's.

import { button, fill, h, labelled, link, picker } from "../dom.js";
import { complain } from "../notices.js";
import { drawReport } from "../report.js";
import { say } from "../words.js";
import { historyFrame } from "./frame.js";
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
    const linked = (name) =>
      stats.names.includes(name) ? h("a", { href: withQuery("#stats", { name }) }, name) : name;
    fill(parts, drawReport(stats, linked));
    return stats;
  };
  const { title, names, games } = await draw();
  if (!name) {
    const merge = button(say("pagehistory-merge-names"), () => showNames(draw));
    return show(say("pagehistory-place-stats"), parts, names.length > 0 && merge);
  }
  /** @param {string} chosen */
  const narrow = (chosen) => location.replace(withQuery("#stats", { name, game: chosen }));
  const graded = grading(name, leaving);
  const offers = [["", say("pagehistory-every-game")], ...games];
  show(
    title,
    games.length > 1 && labelled(say("pagehistory-game"), picker(offers, game, narrow)),
    parts,
    graded.element,
    link(say("pagehistory-practise"), withQuery("#puzzle", { name }), { class: "button primary" }),
  );
  graded.done.then(() => !leaving.aborted && draw()).catch(complain);
}
