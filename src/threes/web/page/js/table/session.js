// What this device knows of a table, and what its player is in the middle of.

import { Connection } from "../connection.js";
import { noteTable, recall, token } from "../device.js";
import { TUMBLE_MS, wantsMotion } from "../dice.js";
import { announce, toast } from "../notices.js";
import { playClatter } from "../sound.js";
import { offerRethink } from "./coach.js";
import { addRandomness } from "./fairness.js";
import { narrate } from "./narration.js";

const MOST_BEHIND = 2; // With more messages than this waiting, dice land without tumbling.

export class Session {
  table = null;
  game = null;
  cells = [];
  outlook = null;
  hint = null;
  online = false;
  entropySent = false;
  tumbling = null; // The tray, while its dice are in the air.
  draft = {}; // Dice picked or faces tapped, not yet sent.
  asking = null; // A dialog that shows its own refusals, and stays until its entry is accepted.

  #version = 0;
  #awaitingAnswer = false;
  #inbox = [];
  #connection;
  #screen;
  #over = new AbortController();

  constructor(code, television, leaving, screen) {
    Object.assign(this, { code, television });
    this.#screen = screen;
    leaving.addEventListener("abort", () => this.#over.abort());
    const hello = { type: "hello", token: television ? null : token };
    const listeners = {
      onMessage: (message) => this.#queue(message),
      onDrop: () => this.#queue({ type: "dropped" }),
    };
    this.#connection = new Connection(code, hello, listeners, this.#over.signal);
  }

  get seats() {
    return this.table.seats;
  }

  get finished() {
    return this.game?.winners.length > 0;
  }

  get realDice() {
    return this.table.options.sitting === "real-dice";
  }

  get playing() {
    return this.table.hosting || this.seats.some((seat) => seat.yours);
  }

  get myTurn() {
    const seat = this.seats[this.game.seat];
    return !this.finished && seat.yours && !seat.bot;
  }

  get mayAskCoach() {
    return this.myTurn && this.table.options.hints && Object.keys(this.game.moves).length > 1;
  }

  send(message) {
    const sent = this.online && this.#connection.send(message);
    if (!sent) toast("Not connected. Try again in a moment.");
    return sent;
  }

  /** Sends a message about the game as it stands. Until the answer comes, taps do nothing. */
  answer(message) {
    if (this.#awaitingAnswer || this.tumbling) return;
    this.#awaitingAnswer = this.send({ ...message, version: this.#version });
  }

  move(words) {
    this.answer({ type: "move", words });
  }

  /** A choice between moves, which the tutor may look at first. */
  choose(words) {
    if (this.mayAskCoach && recall("tutor")) this.answer({ type: "hint", words });
    else this.move(words);
  }

  /** The player need not wait for it. */
  askHint() {
    if (!this.send({ type: "hint", version: this.#version })) return;
    this.hint = { sentence: "The coach is thinking…", moves: {} };
    this.#screen.draw();
  }

  redraft(changes) {
    Object.assign(this.draft, changes);
    this.#screen.draw();
  }

  async #queue(message) {
    if (this.#inbox.push(message) > 1) return;
    while (this.#inbox.length && !this.#over.signal.aborted) {
      await this.#receive(this.#inbox[0]).catch(console.error);
      this.#inbox.shift();
    }
  }

  async #receive(message) {
    if (message.type === "pong") return;
    if (message.type === "outlook") {
      this.outlook = message;
      return this.#screen.drawStandings();
    }
    if (message.type === "table") return this.#takeTable(message);
    if (message.type === "hint") return this.#takeHint(message);
    const asked = this.#awaitingAnswer;
    this.#awaitingAnswer = false;
    if (message.type === "game") return this.#takeGame(message, asked);
    if (message.type === "refused") return this.#takeRefusal(message);
    if (message.type === "dropped") this.online = this.entropySent = false;
    else if (message.version !== this.#version) return;
    else if (message.rethink) offerRethink(message.rethink, () => this.move(message.words));
    else if (message.type === "verdict") this.move(message.words);
    this.#screen.draw();
  }

  #takeTable(table) {
    Object.assign(this, { table, online: true });
    this.#version = table.version;
    if (!this.television) {
      noteTable(this.code, { title: table.rules.title, names: table.seats.map((s) => s.name) });
      addRandomness(this);
    }
    this.#screen.draw();
  }

  async #takeGame(game, asked) {
    if (asked) this.asking?.dialog.close();
    const before = this.game;
    const thrown = game.live && game.tray.thrown;
    const byProgram = thrown && (!this.realDice || this.seats[game.tray.seat].bot);
    if (byProgram) playClatter();
    if (byProgram && wantsMotion() && this.#inbox.length <= MOST_BEHIND) await this.#tumble(game);
    if (game.version !== before?.version) Object.assign(this, { draft: {}, hint: null });
    this.game = game;
    this.#version = game.version;
    if (game.cells_from === 0) this.cells = [];
    for (const cell of game.cells) this.cells.push(cell);
    if (!this.television && (this.finished || !game.live)) {
      noteTable(this.code, { result: this.finished ? game.story.at(-1).text : null });
    }
    this.#screen.draw();
    narrate(this, before);
    // After keeping dice there is nothing to do but roll the rest.
    const kept = asked && game.live && !thrown && !game.tray.ending;
    if (kept && this.myTurn && !this.realDice) this.move("roll");
  }

  /** The scores stay as they were until the dice have landed, so as not to spoil the roll. */
  async #tumble({ tray }) {
    this.tumbling = tray;
    this.#screen.draw();
    await new Promise((landed) => setTimeout(landed, TUMBLE_MS));
    this.tumbling = null;
  }

  #takeHint(hint) {
    if (hint.version !== this.#version) return;
    this.hint = hint;
    announce(hint.sentence);
    this.#screen.draw();
  }

  #takeRefusal(refusal) {
    if (!this.table || refusal.reason === "missing") {
      this.#over.abort();
      return this.#screen.turnedAway(refusal.message);
    }
    this.draft.faces = [];
    this.hint = null;
    this.#screen.draw();
    if (this.asking?.dialog.open) this.asking.onRefusal(refusal);
    else toast(refusal.message);
  }
}
