// From opening the site to a running game: one tab, one whole version, and then the workers.

import { button } from "../dom.js";
import { toast } from "../notices.js";
import { say, sentences } from "../words.js";
import { download, goThroughCache, install, keepOnly, kept, latest } from "./offline.js";
import { address } from "./site.js";
import { interrupt, isAtHome, offer } from "./status.js";
import { showDownload, showFooter, showNotice, showStatus } from "./status.js";
import { OVERTAKEN } from "./storage.js";
import { becomeOnlyTab } from "./tab.js";
import { Workers } from "./workers.js";

const VERSION = document.querySelector("meta[name=threes-version]").getAttribute("content");
const SLOW_START_MS = 5000;
const FULL = "QuotaExceededError";

/** @type {Promise<never>} */
const never = new Promise(() => {});
/** @type {Workers} */
let workers = null;
let [offline, halted, asked] = [false, false, false];

export const started = start().catch(crashed);

async function start() {
  if (!isSecureContext) return halt("pagepocket-insecure");
  if (!navigator.locks || !window.WebAssembly || !window.AbortSignal?.timeout) return tooOld();
  await becomeOnlyTab((takeOver) => interrupt("pagepocket-already-open", takeOver), lostToOtherTab);
  showNotice(false);
  const canKeep = await goThroughCache();
  const before = canKeep ? await kept("installed") : null;
  offline = canKeep && (await makeReady(before));
  if (halted) return never;
  if (offline) watchForUpdates(); // Before Python, so that a version that cannot start is replaced.
  showStatus(say("pagepocket-starting"));
  workers = new Workers(unstored, crashed);
  const doubt = setTimeout(checkRuntime, SLOW_START_MS);
  await workers.start();
  clearTimeout(doubt);
  showStatus();
  const news = say(offline ? "pagepocket-ready" : "pagepocket-online-only");
  const advice = offline && say("pagepocket-add-to-home");
  if (!before && isAtHome()) offer(sentences(news, advice), say("page-ok"), () => offer());
  else if (!before) toast(news);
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
      const why = error.name === "DataError" ? error.message : say("pagepocket-no-signal");
      await new Promise((again) => {
        showStatus(sentences(say("pagepocket-stopped"), why), button(say("pagepocket-go-on"), again));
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
        offer(say("pagepocket-new-version"), say("pagepocket-update"), () => location.reload());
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
  return halt("pagepocket-too-old");
}

function lostToOtherTab() {
  halt("pagepocket-opened-elsewhere", () => location.reload());
}

/** @param {string} why The error's name. */
function unstored(why) {
  if (why === OVERTAKEN) return lostToOtherTab();
  dispatchEvent(new Event("unstored"));
  halt(why === FULL ? "pagepocket-full" : "pagepocket-unsaved", restart, why);
}

/** @param {Error} error */
function crashed(error) {
  console.error(error);
  return halt("pagepocket-crashed", restart, error.message.trim().split("\n").at(-1));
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
