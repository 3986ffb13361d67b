// Keeping the site in the browser. Files are cached by their hashes, and a version is a list of
// them, which is installed by storing it. An update is installed once every file is there, so it
// comes whole or not at all. A download that was cut short goes on where it stopped.

import { say } from "../words.js";
import { address, nameFor } from "./site.js";
import { forgetSolved } from "./solved.js";

/**
 * @typedef {{ hash: string, size: number, type: string }} Described
 * @typedef {{ version: string, files: Record<string, Described> }} Contents
 */

export const FULL = "QuotaExceededError";

const SOLVER = "runtime/solver.txt"; // It changes whenever solved tables go stale.
const AT_ONCE = 4;
const STALLED = 30_000; // Milliseconds without a byte.

const open = () => caches.open(nameFor("site"));

/** @param {[string, Described]} file */
const keyOf = ([name, { hash }]) => address(`${name}?hash=${hash}`);

/** Has the service worker answer from now on, and says whether it can: some browsers forbid it. */
export async function goThroughCache() {
  const [{ serviceWorker }, script] = [navigator, address("service-worker.js")];
  if (!serviceWorker) return false;
  // The host may have a service worker of its own, for a folder above this one.
  const isOurs = () => serviceWorker.controller?.scriptURL === script;
  if (isOurs()) return true;
  const controlled = new Promise((settle) => {
    serviceWorker.addEventListener("controllerchange", () => isOurs() && settle(true));
    setTimeout(() => settle(false), STALLED);
  });
  const registered = await serviceWorker.register(script).catch(() => {});
  if (!registered) return false;
  registered.active?.postMessage("claim"); // A forced reload has gone round it.
  return controlled;
}

/**
 * @param {"installed" | "next"} which
 * @returns {Promise<Contents | undefined>} That version, however much of it is here.
 */
export async function listed(which) {
  return (await (await open()).match(address(which)))?.json();
}

/**
 * @param {"installed" | "next"} which
 * @returns {Promise<Contents | null>} That version, if all of it is here.
 */
export async function kept(which) {
  const contents = await listed(which);
  return contents && !(await missing(Object.entries(contents.files))).length ? contents : null;
}

/** @returns {Promise<Contents>} What the site has now. */
export async function latest(patience = STALLED) {
  const asking = { signal: AbortSignal.timeout(patience) };
  const response = await fetch(address(`contents.json?hash=${Date.now()}`), asking);
  return response.json();
}

/**
 * Fetches what is missing of some of a version's files.
 * @param {Contents} contents
 * @param {(name: string) => boolean} belongs
 * @param {(share: number) => void} [onProgress]
 */
export async function download(contents, belongs, onProgress) {
  const files = Object.entries(contents.files).filter(([name]) => belongs(name));
  const [cache, wanted, total] = [await open(), await missing(files), sizeOf(files)];
  let done = total - sizeOf(wanted);
  const fetchSome = async () => {
    for (let file; (file = wanted.pop()); ) {
      const content = await fetchFile(file, (bytes) => onProgress?.((done += bytes) / total));
      await check(content, file, contents.version);
      await cache.put(keyOf(file), new Response(content));
    }
  };
  const outcomes = await Promise.allSettled(Array.from({ length: AT_ONCE }, fetchSome));
  for (const outcome of outcomes) if (outcome.status === "rejected") throw outcome.reason;
}

/** @param {Contents} contents */
export async function downloadNext(contents) {
  await download(contents, () => true);
  await (await open()).put(address("next"), new Response(JSON.stringify(contents)));
}

/** Its files stay until the next installing, as the version that replaces it may share them. */
export async function forgetNext() {
  await (await open()).delete(address("next"));
}

/** @param {Contents} contents */
export async function install(contents) {
  const before = await listed("installed");
  if (before?.files[SOLVER]?.hash !== contents.files[SOLVER]?.hash) await forgetSolved();
  await (await open()).put(address("installed"), new Response(JSON.stringify(contents)));
  await keepOnly(contents);
}

/** @param {Contents | null} installed */
export async function keepOnly(installed) {
  const cache = await open();
  const needed = installed ? [address("installed"), ...Object.entries(installed.files).map(keyOf)] : [];
  for (const key of await cache.keys()) if (!needed.includes(key.url)) await cache.delete(key);
}

/** @param {[string, Described][]} files */
async function missing(files) {
  const here = new Set((await (await open()).keys()).map(({ url }) => url));
  return files.filter((file) => !here.has(keyOf(file)));
}

/** @param {[string, Described][]} files */
const sizeOf = (files) => files.reduce((sum, [, { size }]) => sum + size, 0);

/**
 * @param {[string, Described]} file
 * @param {(bytes: number) => void} onBytes
 */
async function fetchFile(file, onBytes) {
  const giveUp = new AbortController();
  const watch = () => setTimeout(() => giveUp.abort(), STALLED);
  let watching = watch();
  try {
    const response = await fetch(keyOf(file), { cache: "no-store", signal: giveUp.signal });
    const reader = response.body.getReader();
    const parts = [];
    for (let part; (part = (await reader.read()).value); ) {
      clearTimeout(watching);
      watching = watch();
      parts.push(part);
      onBytes(part.length);
    }
    return new Blob(parts, { type: file[1].type });
  } finally {
    clearTimeout(watching);
  }
}

/**
 * Some hosts add to a page, so that one need only be of the right version.
 * @param {Blob} content
 * @param {[string, Described]} file
 * @param {string} version
 */
async function check(content, [name, { hash }], version) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await content.arrayBuffer()));
  if (Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("") === hash) return;
  if (name === "index.html" && (await content.text()).includes(version)) return;
  throw new DOMException(say("pagepocket-wrong-file", { file: name }), "DataError");
}
