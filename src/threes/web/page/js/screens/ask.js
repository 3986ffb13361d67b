// Asking the coach about any position. The server says which blanks a game's positions have.

import { getMenu, getRules, post } from "../api.js";
import { recall } from "../device.js";
import { actions, fill, form, h, labelled, picker, stack, waiting } from "../dom.js";
import { queue } from "../queue.js";
import { drawReport } from "../report.js";
import { say } from "../words.js";
import { blankField } from "./blanks.js";
import { narrowScreen } from "./frame.js";
import { RuleFields } from "./rule-fields.js";

/**
 * @typedef {object} Asked
 * @property {string} game
 * @property {import("./rule-fields.js").Settings} settings
 * @property {number} players
 * @property {Record<string, string[]>} answers
 */

const PLAYERS = Array.from({ length: 12 }, (_, index) => [index + 1, index + 1]);

/** @param {HTMLElement} root */
export async function askScreen(root) {
  /** @type {{ games: import("./games.js").Game[] }} */
  const { games } = await getMenu();
  const first = games.find(({ name }) => name === recall("game")) ?? games[0];
  /** @type {Asked} It is kept with this step of the browser's history, so a reload loses nothing. */
  const asked = history.state?.asked ?? { game: first.name, settings: {}, players: 2, answers: {} };
  const [houseRules, blanks, inTurn] = [stack(), stack(), queue()];
  const answer = h("div", { class: "stack advice", "aria-live": "polite" });
  const complaint = h("p", { class: "complaint", role: "alert" });
  /** @type {RuleFields} */
  let fields;
  /** @type {import("./blanks.js").Die} */
  let rules;
  /** @type {object | null} Stands for the question whose answer is still wanted. */
  let awaited = null;

  function changed() {
    if (root.isConnected) history.replaceState({ asked }, "");
    awaited = null;
    fill(answer);
    fill(complaint);
  }

  /** @param {Error} error */
  const tell = (error) => fill(complaint, error.message);

  async function showBlanks() {
    changed();
    /** @type {{ blanks: import("./blanks.js").Blank[] }} */
    const found = await post("positions/form", { ...asked, answers: {} });
    fill(blanks, found.blanks.map((blank) => blankField(blank, rules, (asked.answers[blank.name] ??= []), changed)));
  }

  async function showGame() {
    rules = await getRules(asked.game, asked.settings);
    const own = new RuleFields(asked.game, say("pageask-house-rules"), () => true, (chosen) => {
      if (own !== fields) return;
      [rules, asked.settings] = [chosen, own.applying];
      inTurn(showBlanks).catch(tell);
    });
    fields = own;
    own.chosen = asked.settings;
    own.draw(/** @type {any} */ (rules));
    fill(houseRules, own.element);
    await showBlanks();
  }

  async function ask() {
    if (answer.querySelector(".waiting") || !(await fields.settled())) return;
    await inTurn(() => {});
    const mine = (awaited = {});
    fill(complaint);
    fill(answer, waiting(say("pageask-thinking")));
    showAnswer();
    let found = await post("positions/hint", asked).catch((error) => error);
    if (awaited !== mine) return;
    fill(complaint, found.message);
    draw(found);
    if (found.report) showAnswer();
    // An estimate may only be standing in while a solve runs.
    for (let seconds = 1; found.approximate && seconds < 100; seconds *= 1.5) {
      await new Promise((wake) => setTimeout(wake, 1000 * seconds));
      if (awaited === mine && root.isConnected) found = await post("positions/hint", asked).catch(() => found);
      if (awaited === mine) draw(found);
    }
  }

  /** @type {(found: { report?: import("../report.js").Report }) => void} */
  const draw = ({ report }) => {
    const panel = report && h("div", { class: "panel stack" }, h("h2", {}, report.title), drawReport(report));
    if (panel?.textContent !== answer.textContent) fill(answer, panel);
  };
  const showAnswer = () => answer.scrollIntoView({ block: "start" });
  /** @type {(change: Partial<Asked>, show: () => Promise<void>) => void} */
  const choose = (change, show) => void inTurn(() => Object.assign(asked, change) && show()).catch(tell);
  const game = picker(
    games.map(({ name, title }) => [name, title]),
    asked.game,
    (/** @type {string} */ name) => {
      fill(houseRules); // What was entered in the last game's fields meanwhile would be lost.
      fill(blanks, waiting(say("page-loading")));
      choose({ game: name, settings: {}, answers: {} }, showGame);
    },
  );
  const players = picker(PLAYERS, asked.players, (/** @type {string} */ count) =>
    choose({ players: Number(count) }, showBlanks),
  );
  await showGame();
  if (root.isConnected) document.title = say("page-title", { screen: say("pageask-title") });
  narrowScreen(
    root,
    h("h1", {}, say("pageask-title")),
    h("div", { class: "game-and-players" }, labelled(say("pageask-game"), game), labelled(say("page-players"), players)),
    houseRules,
    form(
      ask,
      { class: "stack position" },
      blanks,
      answer,
      actions(complaint, h("button", { class: "primary" }, say("pageask-ask"))),
    ),
  );
}
