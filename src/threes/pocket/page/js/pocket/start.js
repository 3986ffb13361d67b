// From opening the site to a running game: one tab, one version, and then the workers.

import { toast } from "../notices.js";
import { say, sentences } from "../words.js";
import { firstDownload } from "./first-download.js";
import { FULL, goThroughCache, kept } from "./offline.js";
import { address } from "./site.js";
import { interrupt, isAtHome, offer, showFooter, showNotice } from "./status.js";
import { OVERTAKEN } from "./storage.js";
import { becomeOnlyTab } from "./tab.js";
import { installUpdate, watchForUpdates } from "./updates.js";
import { Workers } from "./workers.js";

const VERSION = document.querySelector("meta[name=threes-version]").getAttribute("content");
const SLOW_START_MS = 5000;

/** @type {Promise<never>} */
const never = new Promise(() => {});
const halting = new AbortController();
/** @type {Workers} */
let workers = null;
/** @type {Promise<boolean>} Whether all of the site is kept, once that has been said. */
let offline = never;
let asked = false;

export const started = start().catch(crashed);

async function start() {
  if (!isSecureContext) return halt("pagepocket-insecure");
  if (!navigator.locks || !window.WebAssembly || !window.AbortSignal?.timeout) return tooOld();
  await becomeOnlyTab((takeOver) => interrupt("pagepocket-already-open", takeOver), lostToOtherTab);
  showNotice(false);
  const canKeep = await goThroughCache();
  const before = canKeep ? await kept("installed") : null;
  if (before) await run((isAtHome() && (await installUpdate())) || before.version);
  const now = Promise.resolve(canKeep);
  const arrivals = canKeep && !before ? firstDownload(run) : { table: now, coach: now, rest: now };
  await arrivals.table;
  if (halting.signal.aborted) return never;
  // This does not wait for Python, so that a version that cannot start is replaced.
  arrivals.rest.then((whole) => whole && watchForUpdates(VERSION, halting.signal));
  workers = new Workers(arrivals, unstored, crashed);
  const doubt = setTimeout(checkRuntime, SLOW_START_MS);
  await workers.start();
  clearTimeout(doubt);
  offline = arrivals.rest.then((whole) => tellHowKept(whole, !before));
  return workers;
}

/**
 * Goes on only if this page is of the installed version, and else loads the one that is.
 * @param {string} installed
 */
async function run(installed) {
  if (installed === VERSION) return;
  location.reload();
  await never;
}

/**
 * @param {boolean} whole
 * @param {boolean} isNews
 */
async function tellHowKept(whole, isNews) {
  const news = say(whole ? "pagepocket-ready" : "pagepocket-online-only");
  const advice = whole && say("pagepocket-add-to-home");
  if (isNews && isAtHome()) offer(sentences(news, advice), say("page-ok"), () => offer());
  else if (isNews) toast(news);
  showFooter(whole, await navigator.storage?.persisted?.());
  return whole;
}

/** Not before there is something to keep, since Firefox asks the player. */
export async function askToKeep() {
  if (asked) return;
  asked = true;
  const persisted = await navigator.storage?.persist?.();
  showFooter(await offline, persisted);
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
  if (!halting.signal.aborted) interrupt(...notice);
  halting.abort();
  return never;
}

function restart() {
  history.replaceState(null, "", location.pathname);
  location.reload();
}
