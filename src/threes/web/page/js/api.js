// The server's routes.

import { token } from "./device.js";

async function ask(path, options) {
  const response = await fetch(`api/${path}`, options).catch(() => null);
  const answer = await response?.json().catch(() => null);
  if (response?.ok && answer) return answer;
  throw new Error(answer?.message ?? "Cannot reach the server. Is it running, on this Wi-Fi?");
}

export const getMenu = () => ask("games");

export const getRules = (game, settings) => ask(`games/${game}?${new URLSearchParams(settings)}`);

export const getReview = (code) => ask(`tables/${code}/review`);

export const recordLink = (code) => `api/tables/${code}/record`;

export const qrLink = (link) => `api/qr?${new URLSearchParams({ link })}`;

/** Creates a table and goes to it. `after` is a finished table whose players come along. */
export async function openTable(options, after) {
  const { code } = await ask("tables", {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ token, options, after }),
  });
  location.hash = code;
}

/** A form's values as a query or as a table's settings, in which `none` switches one off. */
export function settingsOf(rules) {
  return Object.fromEntries(rules.settings.map(({ name, value }) => [name, value ?? "none"]));
}
