// Choosing a bot, by its face, its name and a line about it.

import { closing, openDialog } from "../dialog.js";
import { button, h, small } from "../dom.js";

/** @typedef {{ kind: string, name: string, face: string, about: string }} Bot */

/** @type {(bot: Bot) => HTMLElement} */
export const faceOf = (bot) => h("span", { class: "portrait", "aria-hidden": true }, bot.face);

/**
 * @param {string} title
 * @param {Bot[]} bots
 * @param {(bot: Bot) => void} choose
 */
export function offerOpponents(title, bots, choose) {
  /** @param {Bot} bot */
  const offer = (bot) =>
    button(
      [faceOf(bot), h("span", {}, h("b", {}, bot.name), small(bot.about))],
      closing(() => choose(bot)),
      { class: "option opponent", "data-kind": bot.kind },
    );
  openDialog(title, bots.map(offer));
}
