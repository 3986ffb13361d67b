// The page's one way to the game, here through a server. The pocket has its own copy of this file.

import { LANGUAGE } from "./language.js";

export { Connection } from "./connection.js";

/** Whether other devices can come to a table: a phone each, the television and the dice proof. */
export const SHARED = true;

/** What the names in this device's storage begin with. */
export const STORAGE = "threes";

/**
 * Asks a route, as `fetch` would.
 * @param {string} path
 * @param {RequestInit} [options]
 */
export function request(path, options) {
  const headers = { ...options?.headers, "Accept-Language": LANGUAGE };
  return fetch(`api/${path}`, { ...options, headers });
}
