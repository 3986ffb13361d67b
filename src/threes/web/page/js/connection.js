// A socket to one table that mends itself after a sleep, a lost signal or a server's restart.

import { LANGUAGE } from "./language.js";

const PING_EVERY = 10_000;
const PATIENCE = 6_000; // Milliseconds without an answer, after which a socket is taken for dead.

export class Connection {
  #socket = null;
  #failures = 0;
  #retry = null;
  #deadline = null;
  #probing = null;

  constructor(code, hello, { onMessage, onDrop }, leaving) {
    Object.assign(this, { code, hello, onMessage, onDrop });
    const check = () => this.#check();
    const pings = setInterval(check, PING_EVERY);
    document.addEventListener("visibilitychange", check, { signal: leaving });
    addEventListener("online", check, { signal: leaving });
    leaving.addEventListener("abort", () => {
      clearInterval(pings);
      this.#hangUp();
    });
    this.#dial();
  }

  /** Whether it went. Nothing is queued: a move made blind may no longer be wanted. */
  send(message) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(JSON.stringify(message));
    this.#expectAnswer();
    return true;
  }

  #dial() {
    this.#hangUp();
    const path = `api/tables/${encodeURIComponent(this.code)}?language=${LANGUAGE}`;
    const url = new URL(path, location.href).href.replace("http", "ws");
    const socket = (this.#socket = new WebSocket(url));
    socket.onopen = () => this.send(this.hello);
    socket.onclose = () => this.#dropped();
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      clearTimeout(this.#deadline);
      this.#deadline = null;
      if (message.type === "table") this.#failures = 0;
      this.onMessage(message);
    };
    this.#expectAnswer();
  }

  #check() {
    if (document.hidden) return;
    if (this.#socket) this.send({ type: "ping" });
    else if (!this.#probing) this.#probe();
  }

  /** Firefox delays each socket after a failed one, by up to a minute. It never delays a fetch. */
  async #probe() {
    this.#hangUp();
    const { signal } = (this.#probing = new AbortController());
    this.#expectAnswer();
    const options = { method: "HEAD", cache: "no-store", signal };
    const answer = await fetch("icon.svg", options).catch(() => null);
    if (signal.aborted) return;
    if (answer?.ok) this.#dial();
    else this.#dropped();
  }

  #expectAnswer() {
    this.#deadline ??= setTimeout(() => this.#dropped(), PATIENCE);
  }

  #dropped() {
    this.#hangUp();
    const wait = Math.min(3000, 250 * 2 ** this.#failures);
    this.#failures = Math.min(4, this.#failures + 1);
    this.#retry = setTimeout(() => this.#probe(), wait * (0.5 + Math.random() / 2));
    this.onDrop();
  }

  #hangUp() {
    clearTimeout(this.#retry);
    clearTimeout(this.#deadline);
    this.#probing?.abort();
    if (this.#socket) {
      Object.assign(this.#socket, { onopen: null, onclose: null, onmessage: null }).close();
    }
    this.#socket = this.#deadline = this.#probing = null;
  }
}
