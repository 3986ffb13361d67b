// From opening the site to a running game: one tab, one whole version, and then the workers.

import { button } from "../dom.js";
import { toast } from "../notices.js";
import { download, goThroughCache, install, keepOnly, kept, latest } from "./offline.js";
import { address } from "./site.js";
import { interrupt, isAtHome, offer, say, showDownload, showFooter, showNotice } from "./status.js";
import { OVERTAKEN } from "./storage.js";
import { becomeOnlyTab } from "./tab.js";
import { Workers } from "./workers.js";

const VERSION = document.querySelector("meta[name=threes-version]").getAttribute("content");
const SLOW_START_MS = 5000;
const FULL = "QuotaExceededError";
const SAFE = "Everything before it is safe.";
const READY = "Ready to play offline.";
const KEEP = "Add Threes to your home screen, or the browser may clear it.";
const ONLINE_ONLY = "This browser cannot keep Threes, or has no room to. It will need a signal.";

/** @type {Promise<never>} */
const never = new Promise(() => {});
/** @type {Workers} */
let workers = null;
let [offline, halted, asked] = [false, false, false];

export const started = start().catch(crashed);

async function start() {
  if (!isSecureContext) {
    return halt("Not a secure address", "A browser keeps Threes only from an https:// address.");
  }
  if (!navigator.locks || !window.WebAssembly || !window.AbortSignal?.timeout) return tooOld();
  await becomeOnlyTab(waitForOtherTab, lostToOtherTab);
  showNotice(false);
  const canKeep = await goThroughCache();
  const before = canKeep ? await kept("installed") : null;
  offline = canKeep && (await makeReady(before));
  if (halted) return never;
  if (offline) watchForUpdates(); // Before Python, so that a version that cannot start is replaced.
  say("Getting the dice out…");
  workers = new Workers(unstored, crashed);
  const doubt = setTimeout(checkRuntime, SLOW_START_MS);
  await workers.start();
  clearTimeout(doubt);
  say();
  if (!before && isAtHome()) offer(offline ? `${READY} ${KEEP}` : ONLINE_ONLY, "OK", () => offer());
  else if (!before) toast(offline ? READY : ONLINE_ONLY);
  showFooter(offline, await navigator.storage?.persisted?.());
  return workers;
}

/**
 * @param {import("./offline.js").Contents | null} installed
 * @returns {Promise<boolean>} Whether this page's version is now installed.
 */
async function makeReady(installed) {
  const next = installed ? isAtHome() && (await kept("next")) : await firstDownload();
  if (next) await install(next);
  const version = (next || installed)?.version;
  if (!version || version === VERSION) return Boolean(version);
  location.reload();
  return never;
}

/** @returns {Promise<import("./offline.js").Contents | null>} Null if there is no room for it. */
async function firstDownload() {
  for (;;) {
    const onProgress = showDownload();
    try {
      const contents = await latest();
      await download(contents, onProgress);
      return contents;
    } catch (error) {
      if (error.name === FULL) {
        await keepOnly(null);
        return null;
      }
      const why = error.name === "DataError" ? error.message : "Is there a signal?";
      await new Promise((again) => {
        const text = `The download stopped, so Threes is not ready yet. ${why}`;
        say(text, button("Go on downloading", again));
        addEventListener("online", again, { once: true });
      });
    }
  }
}

/** An update is fetched quietly. It goes in at the next start, or when asked, but never in a game. */
function watchForUpdates() {
  let looking = false;
  const look = async () => {
    if (looking || halted || document.hidden) return;
    looking = true;
    try {
      const contents = await latest();
      if (contents.version !== VERSION) {
        await download(contents);
        offer("A new version of Threes is ready.", "Update", () => location.reload());
      }
    } catch (error) {
      if (error.name === FULL) await keepOnly(await kept("installed")); // Leave room for games.
    }
    looking = false;
  };
  document.addEventListener("visibilitychange", look);
  look();
}

/** Not before there is something to keep, since Firefox asks the player. */
export async function askToKeep() {
  if (asked) return;
  asked = true;
  showFooter(offline, await navigator.storage?.persist?.());
}

/** Pyodide neither starts nor fails where the browser lacks a part of WebAssembly that it uses. */
async function checkRuntime() {
  const response = await fetch(address("runtime/pyodide.asm.wasm")).catch(() => {});
  if (response && response.ok && !WebAssembly.validate(await response.arrayBuffer())) tooOld();
}

function tooOld() {
  const text = "Threes needs a newer one. Update the browser, or on an iPhone its iOS.";
  return halt("This browser is too old", text);
}

/** @param {() => void} takeOver */
function waitForOtherTab(takeOver) {
  const text = "Threes is open in another tab or window. Only one can play at a time.";
  interrupt("Already open", text, "Play here instead", takeOver);
}

function lostToOtherTab() {
  const text = "Threes has been opened in another tab or window. Your games are saved.";
  halt("Open somewhere else", text, "Start again here", () => location.reload());
}

/** @param {string} why The error's name. */
function unstored(why) {
  if (why === OVERTAKEN) return lostToOtherTab();
  dispatchEvent(new Event("unstored"));
  const [title, cause, advice] =
    why === FULL
      ? ["Storage is full", "There is no room", "Free some space on this device, and then go on."]
      : ["Not saved", `The browser’s storage failed (${why})`, "Try again."];
  const text = `${cause}, so the last thing that happened was not saved, and does not count.`;
  halt(title, `${text} ${SAFE} ${advice}`, "Back to the start", restart);
}

/** @param {Error} error */
function crashed(error) {
  console.error(error);
  const cause = error.message.trim().split("\n").at(-1);
  const text = `Your games are safe. If this happens again, the browser may need updating. (${cause})`;
  return halt("Threes has stopped", text, "Back to the start", restart);
}

/**
 * What is in memory may be ahead of what is stored, so none of it is used again.
 * @param {Parameters<typeof interrupt>} notice
 */
function halt(...notice) {
  workers?.stop();
  if (!halted) interrupt(...notice);
  halted = true;
  return never;
}

function restart() {
  history.replaceState(null, "", location.pathname);
  location.reload();
}
