// What the pocket says of itself, around the page's own screens.

import { closeDialog } from "../dialog.js";
import { button, fill, h, small } from "../dom.js";
import { narrowScreen } from "../screens/frame.js";
import { say } from "../words.js";

const [said, offered] = [h("div"), h("div", { class: "home-only" })];
const bar = h("aside", { class: "pocket-bar", "aria-label": say("pagepocket-bar") }, offered, said);
const footer = h("footer", { class: "pocket-footer stack" });
const notice = h("div", { class: "screen", hidden: true });
document.getElementById("screen").after(notice, bar, footer);

export const isAtHome = () => location.hash.length <= 1;

const noteScreen = () => document.body.classList.toggle("at-home", isAtHome());
addEventListener("hashchange", noteScreen);
noteScreen();

/** @type {(text: string, more: Element[]) => HTMLElement} */
const banner = (text, more) => h("div", { class: "banner" }, h("p", { role: "status" }, text), more);

/**
 * A line at the foot of the screen; or with no text, none.
 * @param {string} [text]
 * @param {Element[]} more
 */
export function showStatus(text, ...more) {
  fill(said, text && banner(text, more));
}

/**
 * The same, but only between games.
 * @param {string} [text]
 * @param {string} [label]
 * @param {() => void} [action]
 */
export function offer(text, label, action) {
  fill(offered, text && banner(text, [button(label, action)]));
}

/** @returns {(bytes: number, of: number) => void} */
export function showDownload() {
  const amount = h("small", { "aria-hidden": true }, "\u00a0");
  const progress = h("progress", { "aria-label": say("pagepocket-download") });
  showStatus(say("pagepocket-downloading"), amount, progress);
  return (bytes, of) => {
    Object.assign(progress, { max: of, value: bytes });
    const megabytes = { done: Math.floor(bytes / 1e6), all: Math.round(of / 1e6) };
    amount.textContent = say("pagepocket-downloaded", megabytes);
  };
}

/**
 * @param {boolean} offline Whether the site is installed.
 * @param {boolean} persisted
 */
export function showFooter(offline, persisted) {
  fill(
    footer,
    h("b", {}, say("pagepocket-offline", { ready: offline })),
    small(say("pagepocket-storage", { persisted: Boolean(persisted) })),
    small(h("a", { href: "licences.txt", target: "_blank" }, say("pagepocket-licences"))),
  );
}

/**
 * Takes the place of every screen.
 * @param {string} key Of a sentence with a `.title`, and a label for the `.action` if there is one.
 * @param {() => void} [action]
 * @param {string} [cause]
 */
export function interrupt(key, action, cause) {
  closeDialog();
  const words = [h("h1", {}, say(`${key}.title`)), h("p", { role: "alert" }, say(key, { cause }))];
  narrowScreen(notice, words, action && button(say(`${key}.action`), action, { class: "primary" }));
  showNotice(true);
}

/** @param {boolean} shown */
export function showNotice(shown) {
  notice.hidden = !shown;
  document.body.classList.toggle("interrupted", shown);
}
