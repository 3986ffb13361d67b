// What this device played last, so that the next game needs nothing typed.

import { settingsOf } from "../api.js";
import { recall, remember } from "../device.js";
import { SHARED } from "../edition.js";

/**
 * @typedef {{ name: string } | { bot: string }} Player
 * @typedef {object} Gathering The last game that was played in one way, such as with real dice.
 * @property {string} game
 * @property {import("./rule-fields.js").Settings} settings
 * @property {Player[]} players
 * @property {string[]} names
 */

const USUAL = { sitting: SHARED ? "phone-each" : "one-phone", hints: true, chances: false };

/** @returns {{ sitting: string, hints: boolean, chances: boolean }} */
export const lastWayOfPlay = () => ({ ...USUAL, ...recall("options") });

/** @type {(sitting: string) => Gathering | null} */
export const lastGathering = (sitting) => recall(`gathering.${sitting}`);

/**
 * Notes a game in play. A game alone against bots leaves the family's players as they were.
 * @param {{ options: import("./options-form.js").Options, rules: any, seats: any[] }} table
 */
export function rememberGame({ options: { game, sitting }, rules, seats }) {
  const settings = settingsOf(rules);
  const playing = seats.filter((seat) => !seat.left);
  remember("game", game);
  if (rules.house_rules.length) remember(`rules.${game}`, { settings, house_rules: rules.house_rules });
  const alone = sitting === "one-phone" && playing.filter((seat) => seat.person).length < 2;
  if (alone || sitting === "phone-each") return; // With a phone each, the others seat themselves.
  const players = playing.map(({ name, person, bot }) => (person ? { name } : { bot }));
  const names = playing.map(({ name }) => name);
  remember(`gathering.${sitting}`, { game, settings, players, names });
}
