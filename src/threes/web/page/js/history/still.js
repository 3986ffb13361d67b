// A game that is at no table, in the shape of a session, so that the table's own views can draw it.

import { Session } from "../table/session.js";

/**
 * @typedef {object} Still
 * @property {any} rules A rulebook.
 * @property {any} game As a table sends it, with all its cells.
 * @property {string[]} players
 * @property {(string | null)[]} bots
 * @property {(string | null)[]} faces
 * @property {string[]} short_names
 */

/**
 * @param {Still} still
 * @param {object} [changes] What it does otherwise than a session.
 * @returns {any}
 */
export function stillSession({ rules, game, players, bots, faces, short_names: short }, changes) {
  const seats = players.map((name, seat) => ({
    name,
    short_name: short[seat],
    bot: bots[seat],
    face: faces[seat],
    person: !bots[seat],
  }));
  /** @type {Record<string, unknown>} */
  const own = {
    table: { rules, seats, options: {} },
    game,
    cells: game.cells,
    draft: { faces: /** @type {number[]} */ ([]) },
    unanswered: [],
    ...changes,
  };
  return Object.create(Session.prototype, Object.getOwnPropertyDescriptors(own));
}
