// The page's one way to the game, here through a server. The pocket has its own copy of this file.

import { LANGUAGE } from "./words.js";

/** Whether other devices can come to a table: a phone each, the television and the dice proof. */
export const SHARED = true;

/** What the names in this device's storage begin with. */
export const STORAGE = "threes";

/** Milliseconds without an answer, after which a socket is taken for dead. */
export const PATIENCE = 6_000;

/**
 * Asks a route, as `fetch` would.
 * @param {string} path
 * @param {RequestInit} [options]
 */
export function request(path, options) {
  const headers = { ...options?.headers, "Accept-Language": LANGUAGE };
  return fetch(`api/${path}`, { ...options, headers });
}

/** @param {string} code */
export function openSocket(code) {
  const url = new URL(`api/tables/${encodeURIComponent(code)}?language=${LANGUAGE}`, location.href);
  url.protocol = url.protocol.replace("http", "ws");
  return new WebSocket(url);
}

/** @param {AbortSignal} signal */
export function isReachable(signal) {
  const asking = fetch("icon.svg", { method: "HEAD", cache: "no-store", signal });
  return asking.then(({ ok }) => ok).catch(() => false);
}
