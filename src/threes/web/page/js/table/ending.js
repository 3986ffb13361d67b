// The end of a game: who won and why, a word for the player, and what to do next.

import { ask, recordDownload } from "../api.js";
import { UNMOVED, button, classes, h, link } from "../dom.js";
import { asking } from "../notices.js";
import { openTable } from "../screens/opening.js";
import { otherGameLink } from "../screens/setup.js";
import { say, sentences, written } from "../words.js";
import { showCorrection } from "./correction.js";
import { avatar } from "./players.js";
import { ReviewPanel } from "./review.js";

/**
 * @typedef {{ seat: number, rank: number | null, text: string }} Place
 * @typedef {{ headline: string, margin: string, places: Place[] }} Finish
 */

const MOST_IN_A_COLUMN = 6;

export class Ending {
  /** Holds the full review, which is one step further. */
  review = h("div", { class: "full-review", hidden: true, tabindex: -1 });
  #parting = h("p", { class: "parting", dir: "auto" });
  /** @type {import("../report.js").Report | null} */
  #report = null;
  #reviewed = 0; // The version that the review is of.
  /** @type {ReviewPanel | null} */
  #panel = null;
  #session;
  #opened;

  /**
   * @param {import("./session.js").Session} session
   * @param {() => void} opened Called when the review is opened.
   */
  constructor(session, opened) {
    this.#session = session;
    this.#opened = opened;
  }

  /** While the review is open, this goes to a turn in it. */
  get visit() {
    return this.review.hidden || this.#session.television ? null : this.#panel.visit;
  }

  /** What the felt shows in place of the dice. */
  onFelt() {
    const { game } = this.#session;
    /** @type {Finish} */
    const { headline, margin, places } = game.finish;
    /** @type {import("./moments.js").Moment[]} */
    const story = game.story;
    const lastMove = story.filter(({ mood }) => mood !== "win").map(({ text }) => text);
    const props = { class: classes({ ranking: true, many: places.length > MOST_IN_A_COLUMN }) };
    return h(
      "div",
      { class: "ending" },
      h("p", { class: "last-move", dir: "auto" }, sentences(...lastMove)),
      h("h1", {}, h("bdi", {}, headline)),
      margin && h("p", { class: "margin", dir: "auto" }, margin),
      h("ol", props, places.map((place) => this.#row(place))),
      this.#parting,
    );
  }

  /** The buttons. Rematch comes last, where the gold button has been all game. */
  whatNext() {
    const { code, table, playing, seats } = this.#session;
    // Someone who plays only bots has nobody to wait for, and so no use for a lobby.
    const people = seats.filter((/** @type {{person: boolean}} */ seat) => seat.person).length;
    const start = people === 1 && table.options.sitting === "one-phone";
    const rematch = () => openTable(table.options, { after: code, start });
    const review = button(say("pagecoach-review"), () => this.#openReview());
    if (!playing || table.rematch) return review;
    const otherGame = link(say("pagegame-other-game"), otherGameLink(table));
    return [
      h("div", { class: "afterwards" }, review, otherGame),
      asking(say("pagegame-rematch"), rematch, { class: "primary" }),
    ];
  }

  /** Asks for the review once the game is over. Nothing else waits for it. */
  draw() {
    const { code, finished, game, television } = this.#session;
    if (television || !finished) this.review.hidden = !finished;
    if (finished && this.#reviewed !== game.version) {
      [this.#reviewed, this.#report] = [game.version, null];
      const download = link(say("page-download-record"), null, recordDownload(code));
      const source = {
        path: `tables/${code}`,
        ask: () => this.#askForReview(),
        own: this.#own,
        offer: (/** @type {number} */ turn) => this.#correction(turn),
      };
      this.#panel = new ReviewPanel(source, download);
      this.review.replaceChildren(this.#panel.element);
    }
    this.#drawParting();
  }

  get #own() {
    const { seats } = this.#session;
    return [...seats.keys()].filter((seat) => seats[seat].yours);
  }

  /** @param {number} turn The card now leads to the review, so its corrections are reached there. */
  #correction(turn) {
    const { realDice, seats, cells } = this.#session;
    if (!realDice || !seats[cells[turn]?.seat]?.person) return null;
    return button(say("pagecoach-correct"), () => showCorrection(this.#session, turn), { class: "quiet" });
  }

  async #askForReview() {
    const version = this.#reviewed;
    const review = await ask(`tables/${this.#session.code}/review`);
    if (version === this.#reviewed) this.#report = review.report;
    this.#drawParting();
    return review;
  }

  /** It is for this device's one player. A screen that is shared speaks of the winner. */
  #drawParting() {
    const [{ game }, own] = [this.#session, this.#own];
    const parting = this.#report?.parts[own.length === 1 ? own[0] : game.winners[0]]?.parting;
    this.#parting.textContent = (own.length === 1 ? parting?.to_player : parting?.to_table) ?? "";
  }

  #openReview() {
    this.review.hidden = false;
    this.#opened();
    this.review.focus(UNMOVED);
    this.review.scrollIntoView();
    this.#panel.loaded.then(() => this.review.scrollIntoView()); // Until then, the page may be too short.
  }

  /** @param {Place} place */
  #row({ seat, rank, text }) {
    const { seats, television } = this.#session;
    const player = seats[seat];
    return h(
      "li",
      { class: classes({ winner: rank === 1 }) },
      h("span", { class: "rank" }, rank && written(rank)),
      avatar(player, seat),
      h("bdi", { title: player.name }, television ? player.name : player.short_name),
      h("b", {}, text),
    );
  }
}
