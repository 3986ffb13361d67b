// What a player has entered and the server has yet to answer. Entries go one at a time and in
// order, each for the turn in which it was made. After a drop or a reload the first goes again, and
// its `id` lets the server apply it only once.

import { randomHex } from "../device.js";
import { say } from "../words.js";

const QUESTIONS = ["preview", "hint"]; // These change nothing, so they need no `id`.
const ANSWERING = ["move", "undo", "correct", ...QUESTIONS]; // Only these name a `version`.

/**
 * @typedef {{ type: string, words?: string, version?: number, id?: string, turn?: number }} Entry
 * @typedef {{ type: string, words?: string, entry?: string, message?: string,
 *   reason?: string }} Reply
 * @typedef {{ entry: Entry, turn: string, next?: string }} Letter `next` is the choice to follow it.
 *
 * @typedef {object} Link
 * @property {number} version
 * @property {string} turn
 * @property {(entry: Entry) => void} transmit
 * @property {(why: string, entries: Entry[]) => string} giveUp Words the refusal of these.
 */

export class Outbox {
  /** @type {{ letter: Letter, settle: (reply: Reply) => void }[]} */
  #waiting = [];
  #link;

  /** @param {Link} link */
  constructor(link) {
    this.#link = link;
  }

  get letters() {
    return this.#waiting.map(({ letter }) => letter);
  }

  get entries() {
    return this.letters.map(({ entry }) => entry);
  }

  /**
   * An entry has its `id` from the start, since two tabs may come to hold the same one.
   * @param {Letter} letter
   * @returns {Promise<Reply>}
   */
  add(letter) {
    if (!QUESTIONS.includes(letter.entry.type)) letter.entry.id ??= randomHex();
    return new Promise((settle) => {
      if (this.#waiting.push({ letter, settle }) === 1) this.#sendFirst();
    });
  }

  /** Takes back the latest entry if it has not gone yet, and says whether it could. */
  withdraw() {
    if (this.#waiting.length < 2) return false;
    this.#waiting.pop().settle({ type: "withdrawn" });
    return true;
  }

  resend() {
    if (this.#waiting.length) this.#link.transmit(this.entries[0]);
  }

  /**
   * @param {Reply} reply
   * @returns {boolean} Whether it answers the entry that is on its way.
   */
  take(reply) {
    const [sent, following] = this.entries;
    if (!sent || !answers(reply, sent)) return false;
    if (reply.type === "refused") {
      this.#refuseAll(reply.message, reply.reason);
      return true;
    }
    // An undo is for the entry before it, and for nothing that has been done since.
    if (following?.type === "undo" && sent.id) following.version = sent.version + 1;
    this.#waiting.shift().settle(reply);
    if (following) this.#sendFirst();
    return true;
  }

  /** The server refuses an entry whose `version` is stale, so only one without can go astray. */
  #sendFirst() {
    const [{ entry, turn }] = this.letters;
    const late = entry.version === undefined && turn !== this.#link.turn;
    if (late) return this.#refuseAll(say("pageroom-too-late"));
    if (ANSWERING.includes(entry.type)) entry.version ??= this.#link.version;
    this.resend();
  }

  /**
   * What was keyed after an entry makes no sense without it.
   * @param {string} why
   * @param {string} [reason] The server's name for it.
   */
  #refuseAll(why, reason) {
    const message = this.#link.giveUp(why, this.entries);
    for (const { settle } of this.#waiting.splice(0)) settle({ type: "refused", message, reason });
  }
}

/**
 * @param {Reply} reply
 * @param {Entry} entry
 */
function answers(reply, entry) {
  if (reply.type === "refused") return !reply.entry || reply.entry === entry.id;
  if (reply.type === "game") return reply.entry === entry.id;
  return !entry.id && reply.words === entry.words;
}
