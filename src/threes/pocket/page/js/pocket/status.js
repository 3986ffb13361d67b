// What the pocket says of itself, around the page's own screens.

import { closeDialog } from "../dialog.js";
import { button, fill, h, small } from "../dom.js";
import { narrowScreen } from "../screens/frame.js";
import { say } from "../words.js";

const said = h("div", { class: "pocket-status" });
const strip = h("div", { class: "pocket-progress", hidden: true });
const offered = h("div", { class: "pocket-bar home-only" });
const footer = h("footer", { class: "pocket-footer stack" });
const notice = h("div", { class: "screen", hidden: true });
const screen = document.getElementById("screen");
screen.before(h("aside", { class: "pocket", "aria-label": say("pagepocket-bar") }, strip, said, offered));
screen.after(notice, footer);
document.querySelector(".pocket-splash").append(say("pagepocket-starting"));

export const isAtHome = () => location.hash.length <= 1;

const noteScreen = () => document.body.classList.toggle("at-home", isAtHome());
addEventListener("hashchange", noteScreen);
noteScreen();

/** @type {(text: string, more: Element[]) => HTMLElement} */
const banner = (text, more) => h("div", { class: "banner" }, h("p", { role: "status" }, text), more);

/**
 * A line above the screen; or with no text, none.
 * @param {string} [text]
 * @param {Element[]} more
 */
export function showStatus(text, ...more) {
  fill(said, text && banner(text, more));
}

/**
 * A line at the foot of the first screen; or with no text, none.
 * @param {string} [text]
 * @param {string} [label]
 * @param {() => void} [action]
 */
export function offer(text, label, action) {
  fill(offered, text && banner(text, [button(label, action)]));
}

/**
 * A thin bar along the top, which takes no taps from the game under it; or with no text, none.
 * @param {string} [text]
 * @returns {(share: number) => void} What moves it.
 */
export function showProgress(text) {
  const progress = h("progress", { "aria-label": text });
  fill(strip, text && [progress, h("span", { "aria-hidden": true }, text)]);
  strip.hidden = !text;
  return (share) => progress.setAttribute("value", String(share));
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
