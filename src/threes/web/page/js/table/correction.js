// Correcting an earlier turn of real dice. It is entered again, and so is any turn that the game
// then lacks. The server keeps none of that: each preview carries all that has been entered so far,
// and nothing changes until the player has seen the question and agreed.

import { closeDialog, openDialog } from "../dialog.js";
import { button, fill, form, h, pair } from "../dom.js";
import { table } from "../report.js";
import { say } from "../words.js";
import { drawRetake } from "./retake.js";
import { patiently, scoreFields, warn } from "./score-entry.js";

/**
 * @typedef {import("./session.js").Session} Session
 * @typedef {string[][]} Turns The entries of the corrected turn, and then of each that is supplied.
 * @typedef {{ title: string, rows: string[][], lines: string[], request: string | null }} Question
 * @typedef {{ version: number, words: string, supplied: string[], needs_drop: boolean,
 *   question: Question | null, keypad: import("./retake.js").Keypad | null }} Preview
 */

const BETWEEN = " / ";

/**
 * @param {Session} session
 * @param {number} turn
 * @param {Preview} [preview] From a dialog that a reload closed.
 */
export function showCorrection(session, turn, preview) {
  new CorrectionDialog(session, turn).start(preview);
}

/** @param {{ words: string }} cell A turn's dice and keeps, if it was not entered as a score. */
export function diceOf({ words }) {
  return words.startsWith("score") ? "" : words.replace(/ box .*/, "");
}

class CorrectionDialog {
  #session;
  #turn;
  #cell;
  #dialog;
  #body = h("div", { class: "correction" });
  #notice = h("div", { role: "alert" });
  /** @type {Turns} */
  #turns = [[]];
  /** @type {Preview | null} */
  #preview = null;
  /** @type {Session["draft"]} */
  #draft = { faces: [] };
  /** @type {string[]} Tapped ahead of the server's answers. */
  #ahead = [];
  #busy = false;
  #byScore;

  /**
   * @param {Session} session
   * @param {number} turn
   */
  constructor(session, turn) {
    this.#session = session;
    this.#turn = turn;
    this.#cell = session.cells[turn];
    this.#byScore = session.game.controls.takes_score && !diceOf(this.#cell);
    const title = say("pagegame-correct", { turn: this.#cell.title });
    this.#dialog = openDialog(title, this.#body, this.#notice);
  }

  /** @param {Preview} [preview] */
  start(preview) {
    if (preview) {
      const turns = [preview.words, ...preview.supplied].map((words) => words.split(BETWEEN));
      return this.#take(turns, preview);
    }
    // A score can be typed at once, but only the server can lay out the keypad.
    if (this.#byScore) this.#draw();
    else this.#ask(this.#turns);
  }

  // Talking to the server.

  /** @param {object} message */
  async #send(message) {
    const now = this.#session.cells[this.#turn];
    if (now?.seat !== this.#cell.seat || now.row !== this.#cell.row) {
      return { type: "refused", message: say("pagegame-moved-on") };
    }
    this.#busy = true;
    const reply = await patiently(this.#session, { ...message, turn: this.#turn }, this.#notice);
    this.#busy = false;
    return reply;
  }

  /**
   * @param {Turns} turns They are kept only if the server accepts them.
   * @returns {Promise<boolean>} Whether it did.
   */
  async #ask(turns) {
    if (this.#busy) return false;
    const [words, ...supplied] = turns.map((entries) => entries.join(BETWEEN));
    const reply = await this.#send({ type: "preview", draft: true, words, supplied });
    if (!this.#dialog.open) return false;
    if (reply.reason === "stale") return this.#ask(turns);
    if (reply.type === "refused") warn(this.#notice, reply.message);
    else this.#take(turns, reply);
    return reply.type !== "refused";
  }

  /**
   * @param {Turns} turns
   * @param {Preview} preview
   */
  #take(turns, preview) {
    const { keypad } = preview;
    const sameRoll = keypad?.number === this.#turns.length - 1 && keypad.to_roll > 0;
    this.#draft = { faces: sameRoll ? this.#draft.faces : [] };
    this.#turns = keypad ? [...turns.slice(0, keypad.number), keypad.entries] : turns;
    this.#preview = preview;
    if (keypad?.entries.length) this.#byScore = false;
    this.#draw();
  }

  /** @type {import("./retake.js").Enter} Entries go in order, for as long as their turn lasts. */
  #enter = async (words, then) => {
    const isRoll = this.#session.facesIn({ type: "move", words });
    if (!isRoll && this.#ahead.includes(words)) return; // Pressed twice, and meant once.
    const underWay = this.#ahead.length > 0;
    this.#ahead.push(...(then ? [words, then] : [words]));
    if (underWay) return;
    const number = this.#turns.length - 1;
    while (this.#ahead.length) {
      const taken = await this.#ask(this.#withLast([...this.#turns[number], this.#ahead[0]]));
      this.#ahead = taken && this.#preview.keypad?.number === number ? this.#ahead.slice(1) : [];
    }
  };

  /** @param {string[]} entries In place of those of the turn that is being entered. */
  #withLast(entries) {
    return [...this.#turns.slice(0, -1), entries];
  }

  #back() {
    if (this.#draft.faces.length) {
      this.#draft.faces.pop();
      return this.#draw();
    }
    const turns = this.#turns.at(-1).length ? this.#turns : this.#turns.slice(0, -1);
    this.#ask([...turns.slice(0, -1), turns.at(-1).slice(0, -1)]);
  }

  /**
   * If the game has moved on, the answer holds only while the question is still the same.
   * @returns {Promise<unknown>}
   */
  async #save() {
    if (this.#busy) return;
    const { version, words, supplied, needs_drop: drop, question } = this.#preview;
    const reply = await this.#send({ type: "correct", version, words, supplied, drop });
    if (reply.type !== "refused") return this.#dialog.open && closeDialog();
    if (reply.reason !== "stale" || !this.#dialog.open) return warn(this.#notice, reply.message);
    if (!(await this.#ask(this.#turns))) return;
    if (JSON.stringify(this.#preview.question) === JSON.stringify(question)) return this.#save();
    warn(this.#notice, say("pagegame-look-again"));
  }

  // Drawing.

  #draw() {
    const asking = this.#preview && !this.#preview.keypad;
    // So that a double tap cannot run on into the next player's turn.
    this.#body.dataset.meaning = this.#turns.length;
    if (asking) fill(this.#body, this.#question());
    else fill(this.#body, this.#prompt(), this.#byScore ? this.#scoreForm() : this.#keypad());
    this.#body.querySelector("input")?.focus();
  }

  #prompt() {
    const stands = say("pagegame-stands-as", { made: this.#cell.text });
    return h("p", { role: "status" }, this.#preview?.question?.request ?? stands);
  }

  #keypad() {
    const turn = this.#preview.keypad;
    const retake = { turn, draft: this.#draft, enter: this.#enter, redraw: () => this.#draw() };
    const untouched = !turn.entries.length && !this.#draft.faces.length;
    const hasBoxes = this.#session.table.rules.rows.length > 0;
    const dice = diceOf(this.#cell);
    const byScore = () => {
      this.#byScore = true;
      this.#draw();
    };
    const shortcuts = untouched && [
      turn.controls.takes_score && button(say("pagegame-enter-score"), byScore),
      hasBoxes && dice && !turn.number && button(say("pagegame-other-box"), () => this.#enter(dice)),
    ];
    return [drawRetake(this.#session, retake), this.#foot(shortcuts)];
  }

  #scoreForm() {
    const first = this.#turns.length === 1;
    const { fields, words } = scoreFields(this.#session.boxes(null), first ? this.#cell : undefined);
    const next = h("button", { class: "primary", "data-key": "next" }, say("pagegame-next"));
    const byDice = () => {
      this.#byScore = false;
      this.#ask(this.#withLast([]));
    };
    return [
      form(() => this.#ask(this.#withLast([words()])), { class: "stack" }, fields, next),
      this.#foot(button(say("pagegame-enter-dice"), byDice)),
    ];
  }

  #question() {
    const { title, rows, lines } = this.#preview.question;
    const save = button(say("pagegame-correct-it"), () => this.#save(), { class: "primary" });
    return [table(rows, title), lines.map((line) => h("p", {}, line)), save, this.#foot()];
  }

  /** @param {unknown} [others] Buttons that go before Back and Cancel. */
  #foot(others) {
    const begun = this.#turns[0].length > 0 || this.#draft.faces.length > 0;
    const back = begun && button(say("pagegame-back"), () => this.#back());
    return pair(others, back, button(say("pagegame-cancel"), closeDialog));
  }
}
