// Every game, to choose one to set up.

import { getMenu } from "../api.js";
import { diceRow, die } from "../dice.js";
import { h } from "../dom.js";
import { say } from "../words.js";
import { narrowScreen } from "./frame.js";

/**
 * @typedef {object} Game As the menu lists it.
 * @property {string} name
 * @property {string} title
 * @property {string} also_called
 * @property {string} summary
 * @property {number} dice
 * @property {boolean} relative
 * @property {boolean} own
 * @property {import("./options-form.js").Rulebook} [rules] The usual ones.
 */

const SAMPLE_FACES = [3, 1, 3, 5, 2];

/** @param {Game} game One of the two games of Threes. */
export function diceOf(game) {
  const dice = SAMPLE_FACES.slice(0, game.dice).map((face) => die(face, { "aria-hidden": true }));
  return diceRow("tiny", dice);
}

/** @param {Game} game */
export const alsoCalled = (game) => game.also_called && h("p", { class: "also" }, game.also_called);

/**
 * @param {HTMLElement} root
 * @param {URLSearchParams} params They are handed on to the set-up.
 */
export async function gamesScreen(root, params) {
  /** @type {{ games: Game[] }} */
  const { games } = await getMenu();
  const query = String(params) && `?${params}`;
  /** @param {Game} game */
  const card = (game) =>
    h(
      "a",
      { class: "game-card", href: `#new/${game.name}${query}` },
      h("h3", {}, game.title),
      !game.relative && diceOf(game),
      alsoCalled(game),
      h("p", {}, game.summary),
    );
  /** @type {(title: string, belongs: (game: Game) => boolean) => unknown} */
  const shelf = (title, belongs) =>
    games.some(belongs) && [h("h2", {}, title), games.filter(belongs).map(card)];
  narrowScreen(
    root,
    h("h1", {}, say(params.has("after") ? "pagehome-what-next" : "pagehome-which-game")),
    shelf(say("page-name"), (game) => !game.relative),
    shelf(say("pagehome-own-games"), (game) => game.own),
    shelf(say("pagehome-relatives"), (game) => game.relative && !game.own),
  );
}
