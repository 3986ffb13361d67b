// On the first screen: the game to go on with, and the other tables that this device has been at.

import { post } from "../api.js";
import { pastTables, token } from "../device.js";
import { folded, h, small } from "../dom.js";
import { SHARED } from "../edition.js";
import { isolated, listed, say, writtenDay } from "../words.js";
import { panel } from "./frame.js";

const SHOWN_AT_FIRST = 3;

/**
 * @typedef {object} Table
 * @property {string} code
 * @property {string} title
 * @property {string[]} players
 * @property {string[]} winners
 * @property {string | null} status
 * @property {number} when
 * @property {boolean} yours
 *
 * @typedef {{ mine: Table[], others: Table[] }} Tables The latest come first.
 */

/** @returns {Table[]} What this device has noted. In the pocket, every table is its own. */
export function notedTables() {
  return pastTables().map((/** @type {any} */ { names, result, ...noted }) => ({
    ...noted,
    players: names,
    winners: /** @type {string[]} */ ([]),
    status: result && "finished",
    yours: !SHARED,
  }));
}

/**
 * The server knows how a table stands now. Of those only watched, there is this device's note.
 * @returns {Promise<Tables>}
 */
export async function askForTables() {
  const noted = notedTables();
  const asking = post("tables/mine", { token, noted: noted.map(({ code }) => code) });
  /** @type {{ tables?: Table[], deleted?: string[] }} */
  const { tables = [], deleted = [] } = await asking.catch(() => ({}));
  const known = [...deleted, ...tables.map(({ code }) => code)];
  const watched = noted.filter(({ code }) => !known.includes(code));
  const mine = [...tables.filter((table) => table.yours), ...watched];
  mine.sort((one, other) => other.when - one.when);
  return { mine, others: SHARED ? tables.filter((table) => !table.yours) : [] };
}

/** @param {Tables} tables A link to the last game played, if it is unfinished. */
export function unfinishedGame({ mine }) {
  const last = mine.find((table) => table.yours && table.status !== "lobby");
  if (!last || last.status === "finished") return null;
  const about = small(`${last.title} · ${playersOf(last)}`);
  const words = h("span", {}, h("b", {}, say("pagehome-back-to-game")), about);
  return h("a", { class: "unfinished", href: `#${last.code}` }, words);
}

/** @param {Tables} tables */
export function tablePanels({ mine, others }) {
  return [tablePanel(say("pagehome-your-tables"), mine), tablePanel(say("pagehome-other-tables"), others)];
}

/** @type {(title: string, tables: Table[]) => HTMLElement | null} */
function tablePanel(title, tables) {
  if (!tables.length) return null;
  /** @param {Table[]} some */
  const list = (some) => h("ul", { class: "past" }, some.map(tableItem));
  const [recent, older] = [tables.slice(0, SHOWN_AT_FIRST), tables.slice(SHOWN_AT_FIRST)];
  const more = older.length > 0 && folded(say("pagehome-earlier-tables"), {}, list(older));
  return panel(title, list(recent), more);
}

/** @param {Table} table */
function playersOf({ players }) {
  return listed(players.map(isolated)) || say("pagehome-no-players");
}

/** @param {Table} table */
function tableItem(table) {
  const { code, title, winners, status, when, yours } = table;
  const won = say("pagehome-table-won", { names: winners.map(isolated), count: winners.length });
  const facts = [writtenDay(when), SHARED && code, winners.length ? won : playersOf(table)];
  const words = h("span", {}, h("b", {}, title), small(facts.filter(Boolean).join(" · ")));
  const unfinished = yours ? "page-go-on" : "pagehome-open";
  const tag = h("span", { class: "tag" }, say(status === "finished" ? "pagehome-review" : unfinished));
  return h("li", {}, h("a", { href: `#${code}` }, words, tag));
}
