// The scorecard. A move adds its own cell, however long the game has grown.

import { button, classes, fill, h } from "../dom.js";
import { isolated, titled } from "../words.js";
import { colourOf } from "./players.js";
import { showCorrection } from "./real-dice.js";

const LOSSES = ["bust", "wipeout", "penalty"];

export class Scorecard {
  #body = h("tbody");
  #foot = h("tfoot");
  #cells = null;
  #shown = 0;
  #offers = [];

  constructor(session) {
    this.session = session;
    const column = (seat, index) =>
      h("th", { scope: "col", ...colourOf(index) }, h("bdi", { title: seat.name }, seat.name));
    const corner = h("th", { scope: "col" }, h("span", { class: "unseen" }, "Turn"));
    const head = h("thead", {}, h("tr", {}, corner, session.seats.map(column)));
    this.scroller = h(
      "div",
      { class: "scroller", tabindex: 0, role: "group", "aria-label": "Scorecard" },
      h("table", { "--seats": session.seats.length }, head, this.#body, this.#foot),
    );
    this.element = h(
      "section",
      { class: "panel stack scorecard" },
      h("h2", {}, "Scorecard"),
      session.realDice && !session.television && h("small", {}, "Tap a score to correct it."),
      this.scroller,
    );
  }

  draw() {
    const { cells, game, table } = this.session;
    if (cells !== this.#cells) {
      fill(
        this.#body,
        table.rules.rows.map((label) => this.#row(titled(label))),
      );
      [this.#cells, this.#shown] = [cells, 0];
    }
    this.#offers.splice(0).forEach((offer) => offer.remove());
    const grows = this.#shown < cells.length;
    for (; this.#shown < cells.length; this.#shown++) this.#write(this.#shown);
    table.rules.rows.forEach((box, row) => this.#offer(row, game.seat, game.moves[`box ${box}`]));
    const totals = game.scores.map((score) => h("td", {}, score));
    fill(this.#foot, h("tr", {}, h("th", { scope: "row" }, "Total"), totals));
    if (grows) this.#follow();
  }

  /** Keeps the latest row, and the column of the player to move, in sight. */
  #follow() {
    const { scroller, session } = this;
    const column = this.#foot.rows[0].cells[session.game.seat + 1];
    scroller.scrollLeft = column.offsetLeft + column.offsetWidth - scroller.clientWidth;
    if (!session.table.rules.rows.length) scroller.scrollTop = scroller.scrollHeight;
  }

  #row(label) {
    return h(
      "tr",
      {},
      h("th", { scope: "row" }, label),
      this.session.seats.map(() => h("td")),
    );
  }

  #write(turn) {
    const { cells, seats, realDice, television } = this.session;
    const { seat, row, label, points, ending, words } = cells[turn];
    if (row === this.#body.rows.length) this.#body.append(this.#row(label));
    const place = this.#body.rows[row].cells[seat + 1];
    const text = ending === "bust" ? "bust" : String(points);
    const correction = `${label}, ${isolated(seats[seat].name)}: ${text}. Correct`;
    const correctable = realDice && !television && seats[seat].person;
    const correct = () => showCorrection(this.session, turn);
    place.className = classes({ loss: LOSSES.includes(ending), perfect: ending === "perfect" });
    place.title = words;
    fill(place, correctable ? button(text, correct, { "aria-label": correction }) : text);
  }

  #offer(row, seat, points) {
    if (points === undefined) return;
    const offer = h(
      "span",
      { class: "offer" },
      h("span", { class: "unseen" }, "would be "),
      points,
    );
    this.#body.rows[row].cells[seat + 1].append(offer);
    this.#offers.push(offer);
  }
}
