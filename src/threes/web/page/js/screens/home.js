// The first screen, which is the lid of the box: play at once, or gather the others.

import { getMenu, settingsOf } from "../api.js";
import { recall, remember } from "../device.js";
import { openDialog } from "../dialog.js";
import { diceRow, die } from "../dice.js";
import { button, fill, h, link, small, stack } from "../dom.js";
import { SHARED } from "../edition.js";
import { asking } from "../notices.js";
import { keptSets, lookForSets } from "../sets/kept.js";
import { playUnder, setsPanel } from "../sets/screen.js";
import { isolated, listed, say } from "../words.js";
import { pictured } from "./frame.js";
import { alsoCalled, diceOf } from "./games.js";
import { askForCode } from "./join.js";
import { languagePicker } from "./language-picker.js";
import { lastGathering, lastWayOfPlay } from "./last-time.js";
import { openTable } from "./opening.js";
import { faceOf, offerOpponents } from "./opponents.js";
import { askForTables, notedTables, tablePanels, unfinishedGame } from "./past-tables.js";

/** @typedef {import("./games.js").Game} Game */

const WAYS = ["real-dice", SHARED ? "phone-each" : "one-phone"];

/** @param {HTMLElement} root */
export async function homeScreen(root) {
  const [unfinished, panels] = [stack(), stack()];
  /** @param {import("./past-tables.js").Tables} tables */
  const showTables = (tables) => {
    fill(unfinished, unfinishedGame(tables));
    fill(panels, tablePanels(tables));
  };
  // The pocket answers only once its engine has loaded. Until then the notes hold the tables' place.
  showTables({ mine: notedTables(), others: [] });
  const answered = askForTables().then(showTables);
  const ours = stack(setsPanel());
  lookForSets().then(() => fill(ours, setsPanel()));
  /** @type {[{ games: Game[] }, unknown]} */
  const [{ games }] = await Promise.all([getMenu(), SHARED && answered]);

  const threes = games.filter((game) => !game.relative);
  const favourite = threes.find((game) => game.name === recall("game")) ?? threes[0];
  const dice = [3, 3, 3].map((face) => die(face, { "aria-hidden": true }));
  const lid = h(
    "div",
    { class: "lid felt" },
    languagePicker(),
    h("div", { class: "lid-title" }, diceRow("medium", dice), h("h1", {}, say("page-name"))),
    unfinished,
    h("div", { class: "leads" }, threes.map((game) => leadingGame(game, game === favourite))),
    h("div", { class: "ways" }, WAYS.map((sitting) => gatherButton(sitting, games))),
    h(
      "nav",
      { class: "further" },
      link(say("pagehome-more-games"), "#games"),
      SHARED && button(say("pagehome-join"), askForCode),
      link(say("pagehistory-place-history"), "#history"),
    ),
  );
  const ask = h("a", { class: "quiet", href: "#position" }, say("pageask-title"));
  fill(root, h("main", { class: "home stack" }, lid, ours, panels, ask));
}

/** @type {(game: Game, sitting: string) => import("./options-form.js").Options} */
function usualOptions(game, sitting) {
  return { ...lastWayOfPlay(), sitting, game: game.name, settings: settingsOf(game.rules) };
}

/**
 * A game of Threes, a tap away from its first roll against a bot.
 * @param {Game} game
 * @param {boolean} favourite Whether it gets the gold button.
 */
function leadingGame(game, favourite) {
  const { name, title, rules } = game;
  const opponent = () => rules.bots.find(({ kind }) => kind === recall(`opponent.${name}`)) ?? rules.bots[0];
  const play = () => {
    const players = [{ name: recall("name") || say("pagehome-default-name") }, { bot: opponent().kind }];
    return openTable(usualOptions(game, "one-phone"), { players, start: true });
  };
  const chooseOpponent = () =>
    offerOpponents(say("pagehome-which-opponent"), rules.bots, ({ kind }) => {
      remember(`opponent.${name}`, kind);
      showOpponent();
    });
  const against = button([], chooseOpponent, { class: "against", "data-key": `opponent ${name}` });
  function showOpponent() {
    const bot = opponent();
    fill(against, faceOf(bot), h("span", {}, say("pagehome-against", { name: bot.name })));
    against.ariaLabel = say("pagehome-against.spoken", { name: bot.name, game: title });
  }
  showOpponent();
  const spoken = (/** @type {string} */ key) => ({ "aria-label": say(`${key}.spoken`, { game: title }) });
  return h(
    "section",
    { class: "lead" },
    h("div", { class: "lead-title" }, h("h2", {}, title), diceOf(game)),
    alsoCalled(game),
    h("p", {}, say(`pagehome-line-${name}`)),
    h(
      "div",
      { class: "lead-buttons" },
      asking(say("pagehome-play"), play, {
        class: favourite ? "play-now primary" : "play-now secondary",
        ...spoken("pagehome-play"),
      }),
      against,
      link(say("pagehome-set-up"), `#new/${name}`, spoken("pagehome-set-up")),
    ),
  );
}

/**
 * Opens a lobby for last time's players and rules or, without those, asks which game.
 * @param {string} sitting
 * @param {Game[]} games
 */
function gatherButton(sitting, games) {
  const last = lastGathering(sitting);
  const again = games.some((game) => game.name === last?.game);
  const gather = async () => {
    if (!again) return askWhichGame(sitting, games);
    const { game, settings, players } = last;
    return openTable({ ...lastWayOfPlay(), sitting, game, settings }, { players });
  };
  const about = again ? listed(last.names.map(isolated)) : say(`pagehome-way-${sitting}.help`);
  const label = [pictured(sitting), h("b", {}, say(`pagehome-way-${sitting}`)), small(about)];
  return asking(label, gather, { class: "way", "data-key": sitting });
}

/** @type {(sitting: string, games: Game[]) => void} */
function askWhichGame(sitting, games) {
  const players = recall("name") ? [{ name: recall("name") }] : [];
  /** @param {Game} game */
  const offer = (game) =>
    asking(
      [h("b", {}, game.title), diceOf(game), alsoCalled(game), small(say(`pagehome-line-${game.name}`))],
      () => openTable(usualOptions(game, sitting), { players }),
      { class: "game-card" },
    );
  /** @param {import("../sets/kept.js").RuleSet} set */
  const offerSet = (set) =>
    asking([h("b", {}, isolated(set.name)), small(set.title)], () => playUnder(set, sitting), { class: "game-card" });
  openDialog(
    say("pagehome-which-game"),
    keptSets().map(offerSet),
    games.filter((game) => !game.relative).map(offer),
    link(say("pagehome-more-games"), `#games?sitting=${sitting}`),
  );
}
