// The routes under `history/`. They know a device by its cookie, so that a link can download what
// is its own.

import { ask, copyToken, post } from "../api.js";

/** @typedef {Record<string, string | number | null | undefined>} Query */

/** @type {(path: string, query: Query) => string} Only what has a value is sent. */
export function withQuery(path, query) {
  const given = Object.entries(query).filter(([, value]) => value || value === 0);
  const text = new URLSearchParams(given.map(([key, value]) => [key, String(value)])).toString();
  return text ? `${path}?${text}` : path;
}

/** @type {(path: string, query?: Query, options?: RequestInit) => Promise<any>} */
export const askHistory = (path, query = {}, options = {}) =>
  copyToken().then(() => ask(withQuery(`history/${path}`, query), options));

/** @type {(path: string, body?: object) => Promise<any>} */
export const postHistory = (path, body = {}) =>
  copyToken().then(() => post(`history/${path}`, body));
