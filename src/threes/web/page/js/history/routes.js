// The history's routes.

import { ask, copyToken, downloadLink, post, upload } from "../api.js";

/**
 * @typedef {object} PastGame
 * @property {string} id
 * @property {string} title
 * @property {string} when
 * @property {string} result
 * @property {string[]} players
 * @property {boolean} finished
 *
 * @typedef {Record<string, string | number | null | undefined>} Query
 */

/**
 * @param {string} path
 * @param {Query} query Only what has a value is sent.
 */
export function withQuery(path, query) {
  const given = Object.entries(query).filter(([, value]) => value || value === 0);
  const text = new URLSearchParams(given.map(([key, value]) => [key, String(value)])).toString();
  return text ? `${path}?${text}` : path;
}

// These routes know a device by its cookie, so that a link can download what is its own.

/** @type {(path: string, query?: Query) => Promise<any>} */
const get = (path, query = {}) => copyToken().then(() => ask(withQuery(path, query)));

/** @type {(path: string, body?: object) => Promise<any>} */
const send = (path, body = {}) => copyToken().then(() => post(path, body));

/** @param {string} id */
const game = (id) => `history/games/${encodeURIComponent(id)}`;

/** @param {number} skip */
export const getGames = (skip) => get("history/games", { skip });

/** @param {string} id */
export const getGame = (id) => get(game(id));

/** @param {string} id */
export const getGameReview = (id) => get(`${game(id)}/review`);

/** @param {string} id */
export const gameDownload = (id) => downloadLink(`${game(id)}/record`);

/** @param {string} id */
export const deleteGame = (id) => send(`${game(id)}/delete`);

/** @param {string} id */
export const seatGame = (id) => send(`${game(id)}/table`);

/** @param {"csv" | "records"} form */
export const exportDownload = (form) => downloadLink(`history/export?form=${form}`);

/** @type {(file: File, given: Query) => Promise<any>} */
export const importFile = (file, given) =>
  copyToken().then(() => upload(withQuery("history/import", { ...given, name: file.name }), file));

/** @type {(file: File, given: Query) => Promise<any>} */
export const readSheets = (file, given) =>
  copyToken().then(() => upload(withQuery("history/sheets", { ...given, name: file.name }), file));

/** @type {(name: string | null, game: string | null) => Promise<any>} */
export const getStats = (name, game) => get("history/stats", { name, game });

/** @param {string} name */
export const gradeSome = (name) => send("history/grade", { name });

export const getNames = () => get("history/names");

/** @type {(name: string, into: string | null) => Promise<any>} */
export const mergeName = (name, into) => send("history/names", { name, into });

/** @type {(name: string | null, avoid: string[]) => Promise<any>} */
export const getPuzzle = (name, avoid) => get("history/puzzle", { name, avoid: avoid.join(" ") });

/** @type {(name: string | null, id: string, words: string) => Promise<any>} */
export const answerPuzzle = (name, id, words) => send("history/puzzle", { name, id, words });

/** @param {string} code */
export const getTally = (code) => ask(`tables/${code}/tally`);
