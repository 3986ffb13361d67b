// The page's one way to the game, here to a Python in a worker. It replaces the server's copy.

import { SITE } from "./pocket/site.js";
import { askToKeep, started } from "./pocket/start.js";
import { LANGUAGE } from "./language.js";

export const SHARED = false;
export const STORAGE = `threes pocket ${SITE.pathname}`;

const TOKEN = "0".repeat(32); // As in host.py.
const RETRY_MS = 1000;

// A solve is for the screen that asked for it.
started.then((tables) => addEventListener("hashchange", () => tables.needSolves(false)));

/**
 * @param {string} path
 * @param {RequestInit} [options]
 */
export async function request(path, { method = "GET", body } = {}) {
  // The first screen and set-up need only these two, and do not wait for Python.
  if (path === "token") return new Response(JSON.stringify({ token: TOKEN }));
  if (path === "games") return fetch(`languages/${LANGUAGE}/menu.json`);
  const tables = await started;
  if (path.startsWith("history/")) tables.needSolves(true);
  const bytes = new Uint8Array(await new Response(body).arrayBuffer());
  const [status, type, name, content] = await tables.answer(method, path, bytes);
  if (method === "POST" && path !== "tables/mine") askToKeep();
  const headers = new Headers({ "Content-Type": type });
  if (name) headers.set("Content-Disposition", `filename*=utf-8''${encodeURIComponent(name)}`);
  return new Response(content, { status, headers });
}

/** A visit to one table. It needs no pings: a worker may be slow, but it cannot lose its signal. */
export class Connection {
  /** @type {(text?: string) => void} */
  #send = null;

  /**
   * @param {string} code
   * @param {object} hello
   * @param {{ onMessage: (message: object) => void, onDrop: () => void }} listeners
   * @param {AbortSignal} leaving
   */
  constructor(code, hello, { onMessage, onDrop }, leaving) {
    leaving.addEventListener("abort", () => this.#send?.());
    started.then(async (tables) => {
      const hear = (/** @type {string} */ text) => {
        const message = JSON.parse(text);
        if (message.type === "game" && !leaving.aborted) tables.needSolves(!message.winners.length);
        onMessage(message);
      };
      while (!leaving.aborted) {
        tables.needSolves(true);
        const { send, ended } = tables.visit(code, hear);
        this.#send = send;
        this.send(hello);
        await ended.catch(console.error);
        this.#send = null;
        onDrop();
        await new Promise((again) => setTimeout(again, RETRY_MS));
      }
    });
  }

  /** @param {object} message */
  send(message) {
    this.#send?.(JSON.stringify(message));
    return this.#send !== null;
  }
}
