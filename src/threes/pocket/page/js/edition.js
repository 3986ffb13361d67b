// The page's one way to the game, here to a Python in a worker. It replaces the server's copy.

import { SITE } from "./pocket/site.js";
import { askToKeep, started } from "./pocket/start.js";

export const SHARED = false;
export const STORAGE = `threes pocket ${SITE.pathname}`;
export const PATIENCE = 2 ** 31 - 1; // A worker may be slow, but it cannot lose its signal.

const TOKEN = "0".repeat(32); // As in answers.py.

/**
 * @param {string} path
 * @param {RequestInit} [options]
 */
export async function request(path, { method = "GET", body } = {}) {
  // The first screen needs only these two, and does not wait for Python.
  if (path === "token") return new Response(JSON.stringify({ token: TOKEN }));
  if (path === "games") return fetch("runtime/menu.json");
  const bytes = new Uint8Array(await new Response(body).arrayBuffer());
  const [status, type, name, content] = await (await started).answer(method, path, bytes);
  if (method === "POST" && path !== "tables/mine") askToKeep();
  const headers = new Headers({ "Content-Type": type });
  if (name) headers.set("Content-Disposition", `filename*=utf-8''${encodeURIComponent(name)}`);
  return new Response(content, { status, headers });
}

/** As much of a WebSocket as the page uses. */
class Socket {
  /** @type {number} */
  readyState = WebSocket.CONNECTING;
  /** @type {() => void} */
  onopen = null;
  /** @type {() => void} */
  onclose = null;
  /** @type {(event: { data: string }) => void} */
  onmessage = null;
  /** @type {(text?: string) => void} */
  #send = null;

  /** @param {string} code */
  async open(code) {
    const tables = await started;
    if (this.readyState === WebSocket.CLOSED) return;
    const { send, ended } = tables.visit(code, (data) => this.onmessage?.({ data }));
    this.#send = send;
    this.readyState = WebSocket.OPEN;
    this.onopen?.();
    await ended.catch(console.error);
    this.readyState = WebSocket.CLOSED;
    this.onclose?.();
  }

  /** @param {string} text */
  send(text) {
    this.#send(text);
  }

  close() {
    this.readyState = WebSocket.CLOSED;
    this.#send?.();
  }
}

/** @param {string} code */
export function openSocket(code) {
  const socket = new Socket();
  socket.open(code);
  return socket;
}

export const isReachable = async () => true;
