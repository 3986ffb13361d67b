// In the lobby: the names that have played before, and the last line-up, a tap away.

import { button, fill, h } from "../dom.js";
import { askHistory } from "../history/routes.js";
import { say } from "../words.js";

const MOST_NAMES = 8;

/** @typedef {{ name: string, bot: string | null }} Regular */

export class Regulars {
  element = h("div", { class: "stack regulars" });
  /** @type {{ names: string[], lineup: Regular[] }} */
  #known = { names: [], lineup: [] };
  #wanted = false;
  #seatedAtFirst;
  #session;
  #sit;

  /**
   * @param {any} session
   * @param {(name: string) => boolean} sit Whether the request could be sent.
   */
  constructor(session, sit) {
    this.#session = session;
    this.#sit = sit;
    this.#seatedAtFirst = this.#seated;
    if (session.television) return;
    askHistory("names").then(
      (known) => this.draw(this.#wanted, known),
      () => {}, // Names can still be typed.
    );
  }

  /** @returns {string[]} In lower case. */
  get #seated() {
    return this.#session.seats.map((/** @type {{ name: string }} */ seat) => seat.name.toLowerCase());
  }

  /** @param {boolean} wanted Whether this device is asking for a name. */
  draw(wanted, known = this.#known) {
    [this.#wanted, this.#known] = [wanted, known];
    const seated = this.#seated;
    const seatedAllAlong = seated.filter((name) => this.#seatedAtFirst.includes(name));
    const others = known.names.filter((name) => !seatedAllAlong.includes(name.toLowerCase()));
    const names = others.slice(0, MOST_NAMES);
    /** @param {string} name */
    const offer = (name) =>
      button(h("bdi", {}, name), () => this.#sit(name), {
        "aria-label": say("pagelobby-seat", { name }),
        "data-key": `seat ${name}`,
        disabled: seated.includes(name.toLowerCase()), // It stays, so that nothing moves.
      });
    const group = { class: "offers", role: "group", "aria-label": say("pagelobby-regulars") };
    const offers = names.length > 0 && h("div", group, names.map(offer));
    fill(this.element, wanted && [offers, this.#again()]);
  }

  /** With a phone each, the others must take their own seats. */
  #again() {
    const session = this.#session;
    const { table, seats } = session;
    const kinds = table.rules.bots.map((/** @type {{ kind: string }} */ bot) => bot.kind);
    const lineup = this.#known.lineup.filter(({ bot }) => !bot || kinds.includes(bot));
    const others = table.options.sitting === "phone-each" && lineup.filter(({ bot }) => !bot)[1];
    if (seats.length || !table.hosting || lineup.length < 2 || others) return null;
    /** @param {Regular} regular */
    const seat = ({ name, bot }) =>
      bot ? session.send({ type: "bot", kind: bot }) : this.#sit(name);
    const names = h("small", { dir: "auto" }, lineup.map(({ name }) => name).join(", "));
    const label = [h("b", {}, say("pagelobby-same-players")), names];
    const again = button(label, () => (again.disabled = lineup.every(seat)), { class: "option" });
    return again;
  }
}
