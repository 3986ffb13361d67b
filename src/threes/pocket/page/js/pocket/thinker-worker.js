// A worker that does jobs, one at a time: the coach's, or else the slow solves.

import { connect } from "./calls.js";
import { Python } from "./python.js";

const SOLVER_BYTES = 150_000_000; // With more, the three Pythons would be too much for a phone.
const PAGE_BYTES = 65_536;

const page = connect(self, {
  do: doJob,
  async solve(job) {
    await starting;
    limitMemory(SOLVER_BYTES);
    return doJob(job);
  },
  learn: async (tables) => (await starting).python.learn(tables),
});

const starting = start();

async function start() {
  const python = await Python.start(page("arrived", "rest"));
  await page("arrived", "coach");
  await python.equip();
  const solve = (/** @type {Uint8Array} */ job) => page("solve", job);
  return { python, thinker: python.make("threes.pocket.thinker.Thinker", { solve }) };
}

/** @param {Uint8Array} job */
async function doJob(job) {
  const { python, thinker } = await starting;
  const outcome = await thinker("do", job);
  return { outcome, solved: python.news() };
}

/**
 * Pyodide has no setting for this. Beyond it Python has a MemoryError, and the estimate stays.
 * @param {number} bytes
 */
function limitMemory(bytes) {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (/** @type {number} */ pages) {
    if (this.buffer.byteLength + pages * PAGE_BYTES > bytes) throw new RangeError("Out of memory");
    return grow.call(this, pages);
  };
}
