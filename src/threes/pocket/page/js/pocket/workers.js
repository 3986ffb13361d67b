// The two Pythons, and the errands between them.

import { LANGUAGE } from "../language.js";
import { say } from "../words.js";
import { connect } from "./calls.js";

export class Workers {
  /** @type {Map<number, (text: string) => void>} */
  #listeners = new Map();
  #sockets = 0;
  /** @type {Worker[]} */
  #running = [];
  #host;
  #coach;
  #onCrash;
  #arrivals;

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
    this.#coach = this.#hire("thinker-worker.js", {});
  }

  start() {
    return this.#host("start");
  }

  /**
   * While solves are not needed, the one that is running is stopped and no other begins.
   * @param {boolean} needed
   */
  needSolves(needed) {
    this.#coach("needSolves", needed);
  }

  stop() {
    for (const worker of this.#running) {
      worker.onerror = (event) => event.preventDefault(); // Pyodide throws when it is cut off at work.
      worker.terminate();
    }
  }

  /**
   * @param {string} method
   * @param {string} path
   * @param {Uint8Array} body
   * @returns {Promise<[status: number, type: string, name: string, content: any]>}
   */
  answer(method, path, body) {
    return this.#host("answer", method, path, body, LANGUAGE).catch((error) => {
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
    const visiting = this.#host("visit", socket, code, LANGUAGE);
    return {
      ended: visiting.finally(() => this.#listeners.delete(socket)),
      send: (/** @type {string=} */ text) => this.#host("hear", socket, text),
    };
  }

  /** @param {Uint8Array} job */
  #think(job) {
    return this.#coach("do", job).catch((error) => {
      this.#onCrash(error); // Or a bot would never move, and nobody would be told why.
      throw error;
    });
  }

  /**
   * @param {string} script
   * @param {Parameters<typeof connect>[1]} offered
   */
  #hire(script, offered) {
    const worker = new Worker(new URL(script, import.meta.url), { type: "module", name: LANGUAGE });
    worker.onerror = ({ message }) => this.#onCrash(new Error(message ?? script));
    this.#running.push(worker);
    const arrived = (/** @type {string} */ wave) => this.#arrivals[wave];
    return connect(worker, { ...offered, arrived });
  }
}
