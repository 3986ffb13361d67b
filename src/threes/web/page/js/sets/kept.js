// The sets of rules that this device keeps. They are stored with its history, and noted here so
// that no screen has to wait for them.

import { ask, copyToken, post } from "../api.js";
import { recall, remember } from "../device.js";

/**
 * @typedef {object} RuleSet
 * @property {string} name
 * @property {string} game
 * @property {string} title The game's.
 * @property {import("../screens/rule-fields.js").Settings} settings
 * @property {string[]} house_rules
 * @property {string} link
 * @property {string} text
 * @property {string} file_name
 *
 * @typedef {{ sets: RuleSet[], taken: boolean }} Shelf
 */

/** @type {(game?: string) => RuleSet[]} The latest to be kept come first. */
export const keptSets = (game) =>
  recall("sets", []).filter((/** @type {RuleSet} */ set) => !game || set.game === game);

/** @type {(set: RuleSet) => string} Where the page shows a set, on this device or any other. */
export const placeOf = (set) => `#rules?${set.link}`;

/** If there is no answer, the notes stand. */
export const lookForSets = () => noting(() => ask("rules")).catch(() => {});

/**
 * @param {Pick<RuleSet, "game" | "name" | "settings">} set
 * @param {string[]} insteadOf The names of those that it replaces.
 * @returns {Promise<RuleSet | null>} Null, if other rules have its name.
 */
export async function keepSet({ game, name, settings }, insteadOf) {
  const { sets, taken } = await noting(() => post("rules", { game, name, settings, instead_of: insteadOf }));
  return taken ? null : sets[0];
}

/** @param {RuleSet} set */
export const removeSet = ({ game, name }) => noting(() => post("rules/remove", { game, name }));

/** @param {() => Promise<Shelf>} asking */
async function noting(asking) {
  await copyToken(); // A device is known by its cookie.
  const shelf = await asking();
  remember("sets", shelf.sets.length ? shelf.sets : null);
  return shelf;
}
