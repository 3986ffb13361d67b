// The routes.

import { keepToken, token } from "./device.js";
import { SHARED, request } from "./edition.js";
import { handOver, sharesFiles } from "./files.js";
import { complain } from "./notices.js";
import { say } from "./words.js";

/** What `read` makes of a route's answer. A refusal is thrown, in the server's words. */
export async function ask(path, options, read = (response) => response.json()) {
  const response = await request(path, options).catch(() => null);
  const answer = await (response?.ok ? read(response) : response?.json())?.catch(() => null);
  if (response?.ok && answer) return answer;
  throw new Error(answer?.message ?? say("page-unreachable"));
}

/** The attributes of a link that saves what a route answers. */
export function downloadLink(path) {
  const onclick = (event) => {
    if (SHARED && !sharesFiles()) return; // The browser does it best.
    event.preventDefault();
    ask(path, {}, fileIn).then(handOver, complain);
  };
  return { href: SHARED ? `api/${path}` : location.href, download: SHARED, onclick };
}

async function fileIn(response) {
  const [, name] = response.headers.get("Content-Disposition").match(/(?:="|'')([^"]+)/);
  const content = await response.blob();
  return new File([content], decodeURIComponent(name), { type: content.type });
}

export function post(path, body) {
  const headers = { "Content-Type": "application/json" };
  return ask(path, { method: "POST", headers, body: JSON.stringify(body) });
}

let copied = null;

/** Copies the token to a cookie, or back from it: Safari clears storage after a week unvisited. */
export function copyToken() {
  if (!copied) {
    copied = post("token", { token }).then((answer) => keepToken(answer.token));
    copied.catch(() => (copied = null)); // The next to ask tries again.
  }
  return copied;
}

/** Only a device that has no token need wait for one. */
export async function identify() {
  const copying = copyToken();
  if (!token) await copying;
}

export const getMenu = () => ask("games");

export const getRules = (game, settings) => ask(`games/${game}?${new URLSearchParams(settings)}`);

export const recordDownload = (code) => downloadLink(`tables/${code}/record`);

/** A form's values as a query or as a table's settings, in which `none` switches one off. */
export function settingsOf(rules) {
  const own = rules.settings.filter(({ follows }) => !follows);
  return Object.fromEntries(own.map(({ name, value }) => [name, value ?? "none"]));
}
