// The list of past games.

import { downloadLink } from "../api.js";
import { fill, h, link, pair, small, stack } from "../dom.js";
import { asking } from "../notices.js";
import { panel } from "../screens/frame.js";
import { say } from "../words.js";
import { historyFrame } from "./frame.js";
import { askHistory } from "./routes.js";

/**
 * @typedef {{ id: string, title: string, when: string, result: string, finished: boolean }} Game
 */

/** @param {HTMLElement} root */
export async function historyScreen(root) {
  const show = historyFrame(root, "history");
  const first = await askHistory("games");
  const [list, more] = [gameList(first.games), stack()];
  const showMore = async () => {
    const { games, count } = await askHistory("games", { skip: list.childElementCount });
    list.append(...games.map(gameItem));
    offerMore(count);
  };
  /** @param {number} count */
  const offerMore = (count) =>
    fill(more, list.childElementCount < count && asking(say("pagehistory-earlier"), showMore));
  offerMore(first.count);
  /** @param {"csv" | "records"} form */
  const exporting = (form) =>
    link(say(`pagehistory-export-${form}`), null, downloadLink(`history/export?form=${form}`));
  const exports = first.count > 0 && [exporting("csv"), exporting("records")];
  show(
    say("pagehistory-place-history"),
    small(first.about),
    pair(link(say("pagehistory-import"), "#import"), exports),
    first.count > 0 && h("section", { class: "panel stack" }, list, more),
    first.count === 0 && link(say("page-start-a-game"), "#", { class: "button primary" }),
    first.skipped.length > 0 && panel(say("pagehistory-left-out"), first.skipped.map(small)),
  );
}

/** @param {Game[]} games */
export function gameList(games) {
  return h("ul", { class: "past ruled" }, games.map(gameItem));
}

/** @param {Game} game */
function gameItem({ id, title, when, result, finished }) {
  const words = h("span", {}, h("b", {}, title), h("span", { dir: "auto" }, result), small(when));
  const tag = !finished && h("span", { class: "tag lit" }, say("pagehistory-unfinished"));
  return h("li", {}, h("a", { href: `#history/${encodeURIComponent(id)}` }, words, tag));
}
