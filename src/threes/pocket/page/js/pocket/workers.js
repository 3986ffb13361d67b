// The three Pythons, and the errands between them.

import { queue } from "../queue.js";
import { LANGUAGE, say } from "../words.js";
import { connect } from "./calls.js";
import { keepSolved } from "./solved.js";

export class Workers {
  /** @type {Map<number, (text: string) => void>} */
  #listeners = new Map();
  #sockets = 0;
  /** @type {Set<Worker>} */
  #running = new Set();
  #inTurn = queue();
  #host;
  #coach;
  #onCrash;
  #arrivals;
  #solving = new AbortController(); // It is aborted while nobody needs a solve.

  /**
   * @param {Record<string, Promise<boolean>>} arrivals Of the download's waves.
   * @param {(why: string) => void} onUnstored
   * @param {(error: Error) => void} onCrash
   */
  constructor(arrivals, onUnstored, onCrash) {
    this.#arrivals = arrivals;
    this.#onCrash = onCrash;
    this.#host = this.#hire("host-worker.js", {
      tell: (socket, text) => this.#listeners.get(socket)?.(text),
      think: (job) => this.#think(job),
      unstored: onUnstored,
    });
    this.#coach = this.#hire("thinker-worker.js", { solve: (job) => this.#solve(job) });
  }

  start() {
    return this.#host.call("start");
  }

  /**
   * While solves are not needed, the one that is running is stopped and no other begins.
   * @param {boolean} needed
   */
  needSolves(needed) {
    if (!needed) this.#solving.abort();
    else if (this.#solving.signal.aborted) this.#solving = new AbortController();
  }

  stop() {
    for (const worker of this.#running) this.#dismiss(worker);
  }

  /**
   * @param {string} method
   * @param {string} path
   * @param {Uint8Array} body
   * @returns {Promise<[status: number, type: string, name: string, content: any]>}
   */
  answer(method, path, body) {
    return this.#host.call("answer", method, path, body, LANGUAGE).catch((error) => {
      console.error(error);
      const message = say("pagepocket-fault");
      return [500, "application/json", "", JSON.stringify({ message })];
    });
  }

  /**
   * A socket to a table. To send nothing is to hang up.
   * @param {string} code
   * @param {(text: string) => void} listener
   */
  visit(code, listener) {
    const socket = ++this.#sockets;
    this.#listeners.set(socket, listener);
    const visiting = this.#host.call("visit", socket, code, LANGUAGE);
    return {
      ended: visiting.finally(() => this.#listeners.delete(socket)),
      send: (/** @type {string=} */ text) => this.#host.call("hear", socket, text),
    };
  }

  /** @param {Uint8Array} job */
  async #think(job) {
    const { outcome, solved } = await this.#coach.call("do", job).catch((error) => {
      this.#onCrash(error); // Or a bot would never move, and nobody would be told why.
      throw error;
    });
    if (solved.length) keepSolved(solved);
    return outcome;
  }

  /**
   * One at a time, each in a new worker, since a Python never gives its memory back.
   * @param {Uint8Array} job
   * @returns {Promise<Uint8Array | undefined>} Its outcome, unless it was stopped.
   */
  #solve(job) {
    const { signal } = this.#solving;
    return this.#inTurn(async () => {
      if (signal.aborted) return undefined;
      const { call, worker } = this.#hire("thinker-worker.js", {});
      const stopped = new Promise((settle, fail) => {
        signal.addEventListener("abort", () => settle(null));
        worker.onerror = (event) => {
          event.preventDefault(); // The game goes on without this solve.
          fail(new Error(event.message));
        };
      });
      try {
        const done = await Promise.race([call("solve", job), stopped]);
        if (done) await Promise.all([keepSolved(done.solved), this.#coach.call("learn", done.solved)]);
        return done?.outcome;
      } finally {
        this.#dismiss(worker);
      }
    });
  }

  /** @param {Worker} worker */
  #dismiss(worker) {
    worker.onerror = (event) => event.preventDefault(); // Pyodide throws when it is cut off at work.
    worker.terminate();
    this.#running.delete(worker);
  }

  /**
   * @param {string} script
   * @param {Parameters<typeof connect>[1]} offered
   */
  #hire(script, offered) {
    const worker = new Worker(new URL(script, import.meta.url), { type: "module" });
    worker.onerror = ({ message }) => this.#onCrash(new Error(message ?? script));
    this.#running.add(worker);
    const arrived = (/** @type {string} */ wave) => this.#arrivals[wave];
    return { call: connect(worker, { ...offered, arrived }), worker };
  }
}
