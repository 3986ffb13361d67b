// In the lobby: who is seated, in their order of play, and the roll that settles it.

import { TUMBLE_MS, diceRow, die, tumblingDie, wantsMotion } from "../dice.js";
import { button, classes, fill, h } from "../dom.js";
import { playClatter } from "../sound.js";
import { isolated, say } from "../words.js";
import { nameplate } from "./players.js";

const FACES = [1, 2, 3, 4, 5, 6];

/** @typedef {{ name: string, rolled: number[], head_start: number, may: string[] }} Seat */

export class SeatList {
  element = h("ol", { class: "seats" });
  #tumbling = false;
  #rolls;
  #session;
  #onLanding;

  /**
   * @param {import("./session.js").Session} session
   * @param {() => void} onLanding For when the dice of a roll for order have come to rest.
   */
  constructor(session, onLanding) {
    this.#session = session;
    this.#onLanding = onLanding;
    this.#rolls = this.#rollsNow();
  }

  /** @returns {Seat | null} The winner of the roll for order, once its dice have landed. */
  get first() {
    return this.#rolls && !this.#tumbling ? this.#seats[0] : null;
  }

  draw() {
    const before = this.#rolls;
    this.#rolls = this.#rollsNow();
    if (this.#rolls && this.#rolls !== before) this.#throwDice();
    fill(this.element, this.#seats.map((seat, index) => this.#row(seat, index)));
  }

  /** @returns {Seat[]} */
  get #seats() {
    return this.#session.seats;
  }

  /** Tells one roll for order from the next. It is empty where there has been none. */
  #rollsNow() {
    const rolled = this.#seats.filter((seat) => seat.rolled.length > 0);
    return rolled.map((seat) => `${seat.name}: ${seat.rolled}`).join("; ");
  }

  #throwDice() {
    playClatter();
    if (!wantsMotion()) return;
    this.#tumbling = true;
    setTimeout(() => {
      this.#tumbling = false;
      this.#onLanding();
    }, TUMBLE_MS);
  }

  /**
   * @param {Seat} seat
   * @param {number} index
   */
  #row(seat, index) {
    const { name, rolled, head_start: points } = seat;
    /** @type {(sign: string, key: string, message: object) => HTMLElement} */
    const tool = (sign, key, message) => {
      const label = say(key, { name: isolated(name) });
      const props = { class: "icon", "aria-label": label, "data-key": label };
      return button(sign, () => this.#session.send(message), props);
    };
    const names = this.#seats.map((other) => other.name);
    if (index > 0) names.splice(index - 1, 2, name, names[index - 1]);
    const dice = rolled.map((face) => (this.#tumbling ? tumblingDie(face, FACES) : die(face)));
    const mayMoveUp = this.#session.table.hosting && index > 0;
    return h(
      "li",
      { class: classes({ "goes-first": seat === this.first }) },
      nameplate(this.#session, index, points > 0 && say("pagelobby-has-head-start", { points })),
      h(
        "div",
        { class: "seat-tools" },
        dice.length > 0 && diceRow("tiny", dice),
        mayMoveUp && tool("↑", "pagelobby-move-up", { type: "order", names }),
        seat.may.includes("unseat") && tool("✕", "pagelobby-remove", { type: "unseat", name }),
      ),
    );
  }
}
