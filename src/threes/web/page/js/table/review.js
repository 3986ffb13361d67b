// After the game: what one player should take from it, with a way into every move.

import { recall } from "../device.js";
import { button, fill, folded, h, labelled, picker, small } from "../dom.js";
import { drawReport, lineChart } from "../report.js";
import { say } from "../words.js";
import { colourOf } from "./players.js";
import { Walker } from "./walker.js";

/**
 * @typedef {{ heading: string, lead: string, lines: string[], event: number }} Note
 * @typedef {{ name: string, verdict: string, habit: Note | null, turning_point: Note | null,
 *   retries: number[] }} Takeaway
 * @typedef {{ event: number, turn: number, seat: number, mistake: boolean }} Stop
 * @typedef {{ takeaways: Takeaway[], stops: Stop[], entrances: number[], people: number[] }} Walk
 * @typedef {{ report: import("../report.js").Report, walk: Walk }} Review
 * @typedef {object} Source
 * @property {string} path The route of the game.
 * @property {() => Promise<Review>} ask
 * @property {number[]} [own] The seats of whoever holds this device, where that is known.
 * @property {(turn: number) => HTMLElement | null} [offer] Something more to do about a turn.
 */

export class ReviewPanel {
  element = h("section", { class: "panel stack review" });
  /** @type {Walker | null} */
  #walker = null;
  #source;
  #footer;

  /**
   * It shows that the coach is at work, and then the review or a way to ask again.
   * @param {Source} source
   * @param {HTMLElement} [footer]
   */
  constructor(source, footer) {
    this.#source = source;
    this.#footer = footer;
    this.loaded = this.#load();
  }

  /** @param {number} turn */
  visit = (turn) => this.#walker?.openTurn(turn);

  #load() {
    this.#show(h("p", { class: "waiting" }, say("pagecoach-reviewing")));
    return this.#source.ask().then(
      (review) => this.#draw(review),
      (error) => this.#show(h("p", {}, error.message), button(say("page-try-again"), () => this.#load())),
    );
  }

  /** @param {unknown[]} content */
  #show(...content) {
    fill(this.element, h("h2", {}, say("pagecoach-review")), content, this.#footer);
  }

  /**
   * @param {Review} review
   * @param {number} [chosen] Whose game it is.
   */
  #draw(review, chosen) {
    const { walk, report } = review;
    const offered = [this.#source.own, walk.people, [...walk.takeaways.keys()]].find((seats) => seats?.length);
    const known = offered.find((each) => walk.takeaways[each].name === recall("name"));
    const seat = chosen ?? known ?? offered[0];
    const walker = (this.#walker = new Walker(this.#source, walk, seat));
    const { name, verdict, habit, turning_point: turningPoint, retries } = walk.takeaways[seat];
    const names = offered.map((each) => [String(each), walk.takeaways[each].name]);
    const whose = picker(names, String(seat), (/** @type {string} */ to) => this.#draw(review, Number(to)));
    whose.dataset.key = "whose";
    const { curves, caption } = report.parts.find((part) => part.curves);
    const dots = walk.stops.filter((stop) => stop.mistake && stop.seat === seat).map(({ turn }) => turn);
    const retry = () => walker.retry(retries);
    this.#show(
      offered.length > 1 && labelled(say("pagecoach-whose"), whose),
      h(
        "div",
        { class: "takeaway", ...colourOf(seat) },
        offered.length === 1 && h("h3", {}, h("bdi", {}, name)),
        h("p", {}, h("b", {}, verdict)),
      ),
      habit && note(habit, walker, "habit"),
      retries.length > 0 && button(say("pagecoach-retry", { count: retries.length }), retry, { class: "primary" }),
      turningPoint && note(turningPoint, walker, ""),
      h("div", {}, lineChart(curves, caption, { seat, dots, visit: this.visit })),
      walk.stops.length > 0 && [
        small(say("pagecoach-tap-chart")),
        button(say("pagecoach-step-through"), () => walker.open(walk.stops[0].event)),
      ],
      folded(
        say("pagecoach-the-rest"),
        {},
        h("div", { class: "stack" }, drawReport({ ...report, parts: report.parts.filter((part) => !part.curves) })),
      ),
    );
  }
}

/**
 * @param {Note} note
 * @param {Walker} walker
 * @param {string} look
 */
function note({ heading, lead, lines, event }, walker, look) {
  return h(
    "div",
    { class: `lesson ${look}` },
    h("h3", {}, heading),
    h("p", { dir: "auto" }, lead),
    lines.map((line) => h("p", { dir: "auto" }, line)),
    button(say("pagecoach-see-it"), () => walker.open(event), { "data-key": heading }),
  );
}
