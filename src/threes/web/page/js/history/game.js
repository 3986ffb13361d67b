// One past game: its card and its review, and going on with it or deleting it.

import { downloadLink } from "../api.js";
import { closeDialog, openDialog } from "../dialog.js";
import { button, h, link, pair, small } from "../dom.js";
import { asking, toast } from "../notices.js";
import { summary } from "../screens/frame.js";
import { ReviewPanel } from "../table/review.js";
import { Scorecard } from "../table/scorecard.js";
import { say } from "../words.js";
import { historyFrame } from "./frame.js";
import { askHistory, postHistory } from "./routes.js";
import { stillSession } from "./still.js";

/**
 * @param {HTMLElement} root
 * @param {string} id
 */
export async function pastGameScreen(root, id) {
  const show = historyFrame(root, "history");
  const path = `games/${encodeURIComponent(id)}`;
  const game = await askHistory(path);
  const card = game.still && new Scorecard(stillSession(game.still));
  const source = { path: `history/${path}`, ask: () => askHistory(`${path}/review`) };
  const review = game.reviewable ? new ReviewPanel(source) : null;
  const remove = async () => {
    toast((await postHistory(`${path}/delete`)).sentence);
    if (root.isConnected) location.replace("#history");
  };
  const about = say("pagehistory-about-delete", { game: game.title, result: game.result });
  const confirm = () =>
    openDialog(
      say("pagehistory-ask-delete"),
      h("p", { dir: "auto" }, about),
      game.warning && h("p", {}, game.warning),
      button(say("pagehistory-keep-it"), closeDialog, { autofocus: true }),
      asking(say("pagehistory-delete-it"), remove, { class: "danger" }),
    );
  show(
    game.title,
    small(game.when),
    game.summary.length > 0 && summary(game),
    h("p", { class: "outcome", dir: "auto" }, game.situation),
    card && goingOn(root, game),
    review?.element,
    card?.element,
    pair(
      link(say("page-download-record"), null, downloadLink(`history/${path}/record`)),
      button(say("pagehistory-delete"), confirm, { class: "danger" }),
    ),
  );
  card?.draw(review?.visit);
}

/**
 * @param {HTMLElement} root
 * @param {{ id: string, finished: boolean, table: string | null, elsewhere: string | null }} game
 */
function goingOn(root, { id, finished, table, elsewhere }) {
  if (finished) return null;
  if (table) return link(say("page-go-on"), `#${table}`, { class: "button primary" });
  if (elsewhere) return h("p", { class: "banner" }, elsewhere);
  const seat = async () => {
    const { code } = await postHistory(`games/${encodeURIComponent(id)}/table`);
    if (root.isConnected) location.replace(`#${code}`); // The game has moved to that table.
  };
  return asking(say("pagehistory-go-on-real"), seat, { class: "primary" });
}
