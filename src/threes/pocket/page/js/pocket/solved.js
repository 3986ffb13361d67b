// The tables that this browser has solved. They can be solved again, so no failure here matters.

import { address, nameFor } from "./site.js";

/** @typedef {[name: string, content: Uint8Array]} Solved */

const NAME = nameFor("solved");
const MOST_BYTES = 15_000_000; // The coach's Python holds them all in memory.

/** @returns {Promise<Solved[]>} The newest that fit. The rest are let go. */
export async function readSolved() {
  /** @type {Solved[]} */
  const found = [];
  try {
    const cache = await caches.open(NAME);
    let size = 0;
    for (const key of [...(await cache.keys())].reverse()) {
      const content = new Uint8Array(await (await cache.match(key)).arrayBuffer());
      if ((size += content.length) > MOST_BYTES) await cache.delete(key);
      else found.push([key.url.split("/").at(-1), content]);
    }
  } catch (error) {
    console.warn(error);
  }
  return found;
}

/** @param {Solved[]} tables */
export async function keepSolved(tables) {
  try {
    const cache = await caches.open(NAME);
    for (const [name, content] of tables) {
      await cache.put(address(name), new Response(/** @type {BodyInit} */ (content)));
    }
  } catch (error) {
    console.warn(error);
  }
}

export const forgetSolved = () => caches.delete(NAME).catch(() => false);
