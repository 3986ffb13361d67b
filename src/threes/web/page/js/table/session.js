// What this device knows of a table, and what its player is in the middle of.

import { noteTable, randomHex, recall, token } from "../device.js";
import { TUMBLE_MS, wantsMotion } from "../dice.js";
import { Connection } from "../edition.js";
import { announce, toast } from "../notices.js";
import { playClatter } from "../sound.js";
import { say } from "../words.js";
import { offerRethink } from "./coach.js";
import { showCorrection } from "./correction.js";
import { addRandomness } from "./fairness.js";
import { Missed } from "./missed.js";
import { narrate } from "./narration.js";
import { Outbox } from "./outbox.js";
import { showScoreEntry } from "./score-entry.js";
import { Unsent } from "./unsent.js";

const MOST_BEHIND = 2; // With more messages than this waiting, dice land without tumbling.

export class Session {
  table = null;
  game = null;
  cells = [];
  outlook = null;
  hint = null;
  online = false;
  entropySent = false;
  hurried = false; // Whether this device has asked the bots that are playing to be quick.
  tumbling = null; // The felt, while its dice are in the air.
  /** @type {{ faces: number[], picked?: number[], box?: string }} */
  draft = { faces: [] }; // Dice picked or faces tapped, not yet sent.
  version = 0;

  #outbox = new Outbox(this);
  #missed = new Missed();
  #unsent;
  #place = null; // Where the game stood when the draft was last looked at.
  #hintWanted = null; // The turn in which it was asked for, until it can be.
  #inbox = [];
  #awaited = new Map(); // What `change` has sent: by its id, the function that takes the reply.
  #connection;
  #screen;
  #over = new AbortController();

  constructor(code, television, leaving, screen) {
    this.code = code;
    this.television = television;
    this.#screen = screen;
    this.#unsent = television ? null : new Unsent(code, leaving);
    leaving.addEventListener("abort", () => this.#over.abort());
    const hello = {
      type: "hello",
      token: television ? null : token,
      get unattended() {
        return document.hidden; // Read anew for each connection.
      },
    };
    const listeners = {
      onMessage: (message) => this.#queue(message),
      onDrop: () => this.#queue({ type: "dropped" }),
    };
    this.#connection = new Connection(code, hello, listeners, this.#over.signal);
  }

  get seats() {
    return this.table.seats;
  }

  get shortNames() {
    return this.seats.map((seat) => seat.short_name);
  }

  /** Tells the turn in play from the ones before and after it. */
  get turn() {
    return `${this.cells.length} ${this.game.seat}`;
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

  get mayHurry() {
    const inGame = this.table.hosting || this.seats.some((seat) => seat.yours && !seat.left);
    return inGame && !this.finished && Boolean(this.seats[this.game.seat]?.bot);
  }

  get mayAskCoach() {
    return this.myTurn && this.table.options.hints && this.game.controls.has_choice;
  }

  /** An entry that is on its way may lead to a choice, so a hint can be asked for ahead of it. */
  get mayAskHint() {
    return (this.myTurn && this.game.controls.hint_enabled) || this.unanswered.length > 0;
  }

  /** The one way to keep these dice, if the real choice comes after it: to roll on or to bank. */
  get onlyKeep() {
    return this.myTurn ? this.game.controls.only_keep : null;
  }

  get wantsFaces() {
    return this.myTurn && this.realDice && this.game.to_roll > 0;
  }

  get unanswered() {
    return this.#outbox.entries;
  }

  get facesOnTheirWay() {
    return this.unanswered.flatMap((entry) => this.facesIn(entry) ?? []);
  }

  /** @returns {number[] | null} The faces of an entry that is a roll. */
  facesIn({ type, words }) {
    const named = (word) => this.table.rules.die.find(({ name }) => name === word)?.face;
    const faces = type === "move" ? words.split(" ").map(named) : [undefined];
    return faces.includes(undefined) ? null : faces;
  }

  /** How a face is named and entered. */
  face(number) {
    return this.table.rules.die.find(({ face }) => face === number);
  }

  /** What a die shows for a face: so many pips, or its name. */
  mark(number) {
    const { pips, name } = this.face(number);
    return pips ? number : name;
  }

  get marks() {
    return this.table.rules.die.map(({ face }) => this.mark(face));
  }

  spelled(faces) {
    return faces.map((face) => this.face(face).name).join(" ");
  }

  /**
   * A player's boxes, in a game that has them.
   * @returns {{ box: string, row: number, label: string, filled: boolean }[]}
   */
  boxes(seat) {
    const { rows, row_labels: labels } = this.table.rules;
    const filled = (row) => this.cells.some((cell) => cell.seat === seat && cell.row === row);
    return rows.map((box, row) => ({ box, row, label: labels[row], filled: filled(row) }));
  }

  send(message) {
    const sent = this.online && this.#connection.send(message);
    if (!sent) toast(say("pageroom-not-connected"));
    return sent;
  }

  /**
   * Asks for a change to the table, for a form that must keep what was entered if it is refused.
   * @returns {Promise<string | null>} Why it was not made; or null, once it has been.
   */
  async change(message) {
    const id = randomHex();
    const sent = this.online && this.#connection.send({ ...message, id });
    if (!sent) return say("pageroom-not-connected");
    return new Promise((settle) => this.#awaited.set(id, settle));
  }

  #settleChange(id, why) {
    this.#awaited.get(id)(why);
    this.#awaited.delete(id);
  }

  /** For the outbox, which sends again when the connection is back. */
  transmit(entry) {
    if (this.online) this.#connection.send(entry);
  }

  /**
   * Sends an entry, or a question about one. It can follow rolls that are still on their way, but
   * nothing else: the player could not know what it would land on.
   * @returns {Promise<any>} The server's reply.
   */
  async request(entry, next) {
    const onlyRolls = this.unanswered.every((each) => this.facesIn(each));
    if (onlyRolls) return this.#post({ entry, turn: this.turn, next });
    return { type: "refused", message: this.giveUp(say("pageroom-still-sending"), [entry]) };
  }

  move(words) {
    return this.#tapped({ type: "move", words });
  }

  /** Why these entries are not made, with their names. Faces tapped after them go too. */
  giveUp(why, entries) {
    const played = entries.filter(({ type }) => type === "move" || type === "hint");
    if (!this.realDice || !played.length) return why;
    const faces = this.draft.faces.length ? [this.spelled(this.draft.faces)] : [];
    this.draft.faces = [];
    return this.#missed.notice(why, [...played.map(({ words }) => words), ...faces]);
  }

  /** Names taps that came to nothing. */
  miss(why, words) {
    toast(this.#missed.notice(why, words));
  }

  /**
   * A choice between moves, which the tutor may look at first.
   * @param {string} words
   * @param {string} [next] A move, or "hint", for once it is made, if the player then has another.
   */
  async choose(words, next) {
    const entry = { type: this.mayAskCoach && recall("tutor") ? "hint" : "move", words };
    this.#followUp({ entry, turn: this.turn, next }, await this.#tapped(entry, next));
  }

  #followUp(letter, reply) {
    const { entry, turn, next } = letter;
    if (reply?.type === "verdict") {
      const move = { type: "move", words: entry.words, version: reply.version };
      const goAhead = async () => this.#followUp(letter, await this.#tapped(move, next));
      return reply.rethink ? offerRethink(reply, goAhead) : goAhead();
    }
    const choosing = reply?.type === "game" && reply.controls.has_choice;
    if (!next || !choosing || turn !== this.turn) return;
    if (next === "hint") this.askHint();
    else this.choose(next);
  }

  /** Takes back the latest thing done, however far it has got. */
  async undo() {
    if (this.draft.faces.length) return this.redraft({ faces: this.draft.faces.slice(0, -1) });
    if (this.#outbox.withdraw()) return this.redraft({});
    if (!this.tumbling) tellRefusal(await this.#post({ entry: { type: "undo" }, turn: this.turn }));
  }

  /** The player need not wait for it. While dice are in the air, it is for what they will show. */
  askHint() {
    if (this.tumbling || this.unanswered.length) return void (this.#hintWanted = this.turn);
    if (this.onlyKeep) return this.choose(this.onlyKeep, "hint");
    if (this.hint || !this.send({ type: "hint", version: this.version })) return;
    this.hint = { report: { title: say("pageroom-thinking"), parts: [] } };
    this.#screen.draw();
  }

  /** Until a person is next to move. */
  hurry() {
    if (!this.mayHurry || this.hurried) return;
    this.hurried = this.send({ type: "hurry" });
    this.#screen.draw();
  }

  redraft(changes) {
    Object.assign(this.draft, changes);
    this.#keepUnsent();
    this.#screen.draw();
  }

  /** A button that is pressed again before its answer has come was meant once. */
  async #tapped(entry, next) {
    const sent = this.unanswered.some(({ words }) => words === entry.words);
    const again = sent && !this.facesIn(entry);
    if (!again && !this.tumbling) return tellRefusal(await this.request(entry, next));
  }

  #post(letter) {
    const reply = this.#outbox.add(letter);
    this.#missed.clear();
    this.#keepUnsent();
    this.#screen.draw();
    return reply;
  }

  #keepUnsent() {
    if (!this.#place) return;
    this.#unsent?.keep({ place: this.#place, draft: this.draft, letters: this.#outbox.letters });
  }

  /** Goes on with what the page was in the middle of when it was last closed. */
  #resume({ place, draft, letters }) {
    [this.#place, this.draft] = [place, draft];
    for (const letter of letters) {
      this.#outbox.add(letter).then((reply) => {
        if (reply.type !== "preview") this.#followUp(letter, tellRefusal(reply));
        else if (reply.turn === null) showScoreEntry(this, reply);
        else showCorrection(this, reply.turn, reply);
      });
    }
  }

  /** Picks last while the dice lie as they did. Faces may also follow the player's own entries. */
  #moveDraft(answered) {
    const { to_roll: toRoll, rolls_left: left, tray } = this.game;
    const now = { turn: this.turn, toRoll, dice: JSON.stringify([left, tray?.ending ? null : tray]) };
    const was = this.#place ?? now;
    this.#place = now;
    const sameRoll = was.turn === now.turn && was.toRoll === now.toRoll;
    if (sameRoll && was.dice === now.dice) return;
    const { faces } = this.draft;
    const stay = sameRoll && (answered || this.unanswered.length > 0);
    this.draft = { faces: stay ? faces : [] };
    const why = say(was.turn === now.turn ? "pageroom-moved-on" : "pageroom-too-late");
    if (!stay && faces.length) this.miss(why, [this.spelled(faces)]);
  }

  async #queue(message) {
    if (this.#inbox.push(message) > 1) return;
    while (this.#inbox.length && !this.#over.signal.aborted) {
      await this.#receive(this.#inbox[0]).catch(console.error);
      this.#keepUnsent();
      this.#inbox.shift();
    }
  }

  async #receive(message) {
    if (message.type === "pong") return;
    if (this.#awaited.has(message.entry)) {
      return this.#settleChange(message.entry, message.message ?? null);
    }
    if (message.type === "outlook") {
      this.outlook = message;
      return this.#screen.drawStandings();
    }
    if (message.type === "table") return this.#takeTable(message);
    if (message.type === "hint") return this.#takeHint(message);
    if (message.type === "game") return this.#takeGame(message);
    if (message.type === "refused") return this.#takeRefusal(message);
    if (message.type === "dropped") this.#takeDrop();
    else this.#outbox.take(message);
    this.#screen.draw();
  }

  #takeDrop() {
    this.online = this.entropySent = this.hurried = false;
    if (!this.hint?.best) this.hint = null; // Its answer will not come now.
    for (const id of this.#awaited.keys()) this.#settleChange(id, say("pageroom-not-connected"));
  }

  #takeTable(table) {
    const back = !this.online;
    Object.assign(this, { table, online: true, version: table.version });
    if (back) this.#outbox.resend();
    this.#note({ title: table.rules.title, names: table.seats.map((s) => s.name) });
    if (!this.television) addRandomness(this);
    this.#screen.draw();
  }

  #note(facts) {
    if (!this.television && !this.table.practice) noteTable(this.code, facts);
  }

  async #takeGame(game) {
    const before = this.game;
    const thrown = game.live && game.tray.thrown;
    const byProgram = thrown && (!this.realDice || this.seats[game.tray.seat].bot);
    const inHaste = this.hurried || this.#inbox.length > MOST_BEHIND;
    if (byProgram) playClatter();
    if (byProgram && wantsMotion() && !inHaste) await this.#tumble(game);
    Object.assign(this, { game, version: game.version });
    this.hurried &&= this.mayHurry;
    if (game.cells_from < this.cells.length) this.cells = this.cells.slice(0, game.cells_from);
    for (const cell of game.cells) this.cells.push(cell);
    if (game.version !== before?.version) this.hint = null;
    const asked = this.#outbox.take(game);
    const unsent = !before && this.#unsent?.recall();
    if (unsent) this.#resume(unsent);
    this.#moveDraft(asked);
    if (this.finished || !game.live) this.#note({ result: this.finished ? game.winners : null });
    this.#screen.draw();
    narrate(this, before);
    // After keeping dice there is nothing to do but roll the rest.
    const kept = asked && game.tray && !game.tray.thrown && !game.tray.ending;
    if (kept && this.myTurn && game.forced_roll) this.move("roll");
    const hintWanted = this.#hintWanted === this.turn;
    this.#hintWanted = null;
    if (hintWanted && this.mayAskHint) this.askHint();
  }

  /** The scores stay as they were until the dice have landed, so as not to spoil the roll. */
  async #tumble({ rolling }) {
    this.tumbling = rolling;
    this.#screen.draw();
    await new Promise((landed) => setTimeout(landed, TUMBLE_MS));
    this.tumbling = null;
  }

  #takeHint(hint) {
    if (hint.version !== this.version) return;
    this.hint = hint;
    announce(hint.sentence);
    this.#screen.draw();
  }

  #takeRefusal(refusal) {
    if (!this.table || refusal.reason === "missing") {
      this.#over.abort();
      return this.#screen.turnedAway(refusal.message);
    }
    if (!this.#outbox.take(refusal)) toast(refusal.message);
    this.hint = null;
    this.#screen.draw();
  }
}

function tellRefusal(reply) {
  if (reply.type === "refused") toast(reply.message);
  return reply;
}
