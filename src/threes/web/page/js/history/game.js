// One past game: its card and its review, and going on with it or deleting it.

import { closeDialog, openDialog } from "../dialog.js";
import { button, fill, h } from "../dom.js";
import { toast } from "../notices.js";
import { summary } from "../screens/frame.js";
import { report } from "../table/review.js";
import { Scorecard } from "../table/scorecard.js";
import { asking, historyFrame, waiting } from "./frame.js";
import { deleteGame, gameDownload, getGame, getGameReview, seatGame } from "./routes.js";
import { stillSession } from "./still.js";

/**
 * @param {HTMLElement} root
 * @param {string} id
 */
export async function pastGameScreen(root, id) {
  const show = historyFrame(root, "history");
  const game = await getGame(id);
  const card = game.still && new Scorecard(stillSession(game.still));
  const remove = async () => {
    toast((await deleteGame(id)).sentence);
    if (root.isConnected) location.replace("#history");
  };
  const confirm = () =>
    openDialog(
      "Delete this game?",
      h("p", { dir: "auto" }, `${game.title}: ${game.result}. It leaves the statistics too.`),
      game.warning && h("p", {}, game.warning),
      button("Keep it", closeDialog, { autofocus: true }),
      asking("Delete it", remove, { class: "danger" }),
    );
  show(
    game.title,
    h("small", {}, game.when),
    game.summary.length > 0 && summary(game),
    h("p", { class: "outcome", dir: "auto" }, game.situation),
    card && goingOn(root, game),
    card?.element,
    game.reviewable && review(id),
    h(
      "div",
      { class: "pair" },
      h("a", { class: "button", ...gameDownload(id) }, "Download the record"),
      button("Delete", confirm, { class: "danger" }),
    ),
  );
  card?.draw();
}

/**
 * @param {HTMLElement} root
 * @param {{ id: string, finished: boolean, table: string | null, elsewhere: string | null }} game
 */
function goingOn(root, { id, finished, table, elsewhere }) {
  if (finished) return null;
  if (table) return h("a", { class: "button primary", href: `#${table}` }, "Go on");
  if (elsewhere) return h("p", { class: "banner" }, elsewhere);
  const seat = async () => {
    const { code } = await seatGame(id);
    if (root.isConnected) location.replace(`#${code}`); // The game has moved to that table.
  };
  return asking("Go on, with real dice", seat, { class: "primary" });
}

/** @param {string} id */
function review(id) {
  const element = h("section", { class: "panel stack review" });
  /** @param {unknown} content */
  const show = (content) => fill(element, h("h2", {}, "Luck or skill?"), content);
  async function load() {
    show(waiting("The coach is going over the game…"));
    /** @param {Error} error */
    const failed = (error) => [h("p", {}, error.message), button("Try again", load)];
    show(await getGameReview(id).then(report, failed));
  }
  load();
  return element;
}
