// The coach's worker. It does jobs as they come and, between them, any slow solve.

import { connect } from "./calls.js";
import { Python } from "./python.js";
import { keepSolved } from "./solved.js";

const SOLVING_BYTES = 120_000_000; // A solve that needs more gives up, and the estimate stays.
const PAGE_BYTES = 65_536;

let jobs = 0; // That are being done.
let [needed, solving, limited] = [true, false, false];

const page = connect(self, {
  async do(job) {
    const thinker = await starting;
    jobs++;
    try {
      return await thinker("do", job);
    } finally {
      jobs--;
      solve();
    }
  },
  needSolves(now) {
    needed = now;
    solve();
  },
});

/** @type {Python} */
let python;
const starting = start();

async function start() {
  python = await Python.start(page("arrived", "rest"));
  await page("arrived", "coach");
  await python.equip();
  const thinker = python.make("threes.pocket.thinker.Thinker");
  await thinker("warm_up");
  python.dropNativeFiles();
  return thinker;
}

/** It goes on in stints until all is solved, or nobody needs it, or there is a job to do. */
async function solve() {
  if (solving) return;
  solving = true;
  const thinker = await starting;
  for (let more = true; more; ) {
    await new Promise((go) => setTimeout(go)); // The page's messages come first.
    if (jobs) break;
    limited = true;
    more = await thinker(needed ? "solve_on" : "stop_solving");
    limited = false;
  }
  solving = false;
  await keepSolved(python.news());
}

// Pyodide has no setting for this. Beyond the limit, Python has a MemoryError.
const { grow } = WebAssembly.Memory.prototype;
WebAssembly.Memory.prototype.grow = function (/** @type {number} */ pages) {
  if (limited && this.buffer.byteLength + pages * PAGE_BYTES > SOLVING_BYTES) throw new RangeError("Out of memory");
  return grow.call(this, pages);
};
