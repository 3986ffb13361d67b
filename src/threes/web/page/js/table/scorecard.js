// The scorecard. A move adds its own cell, however long the game has grown.

import { button, fill, h, tableRow } from "../dom.js";
import { isolated, say, sayAround } from "../words.js";
import { diceOf, showCorrection } from "./correction.js";
import { colourOf } from "./players.js";

export class Scorecard {
  #body = h("tbody");
  #foot = h("tfoot");
  #rows = []; // Those that turns fill, without a head start's or a bonus's.
  #bonus = h("tr", { class: "extra" });
  #cells = null;
  #shown = 0;
  #offers = [];
  #visit = null;
  #help = h("small");

  constructor(session) {
    this.session = session;
    const names = session.shortNames;
    const column = ({ name }, index) =>
      h(
        "th",
        { scope: "col", ...colourOf(index) },
        h("bdi", { title: name }, names[index]),
        session.game.standings[index].left && h("small", {}, say("pagecoming-left")),
      );
    const corner = h("th", { scope: "col" }, h("span", { class: "unseen" }, say("pagegame-turn")));
    const head = h("thead", {}, h("tr", {}, corner, session.seats.map(column)));
    this.scroller = h(
      "div",
      { class: "scroller", tabindex: 0, role: "group", "aria-label": say("pagegame-scorecard") },
      h("table", { "--seats": session.seats.length }, head, this.#body, this.#foot),
    );
    this.scroller.addEventListener("focusin", ({ target }) => this.#uncover(target));
    this.element = h(
      "section",
      { class: "panel stack scorecard" },
      h("h2", {}, say("pagegame-scorecard")),
      this.#help,
      this.scroller,
    );
  }

  /** With `visit`, a tap on a score calls it with the turn, and corrects nothing. */
  draw(visit = null) {
    const { cells, game, table, realDice, television } = this.session;
    if (visit !== this.#visit) [this.#visit, this.#cells] = [visit, null];
    this.#help.hidden = !visit && (!realDice || Boolean(television));
    this.#help.textContent = say(visit ? "pagecoach-tap-card" : "pagegame-tap-to-correct");
    const [bonusBoxes, , bonus] = table.rules.bonus ?? [];
    if (cells !== this.#cells) {
      this.#rows = table.rules.row_labels.map((label) => this.#row(label));
      fill(this.#body, headStart(game), joinedWith(game), this.#rows);
      if (bonusBoxes) this.#rows[bonusBoxes.length - 1].after(this.#bonus);
      [this.#cells, this.#shown] = [cells, 0];
    }
    this.#offers.splice(0).forEach((offer) => offer.remove());
    const grows = this.#shown < cells.length;
    for (; this.#shown < cells.length; this.#shown++) this.#write(this.#shown);
    table.rules.rows.forEach((box, row) => this.#offer(row, game.seat, game.moves[`box ${box}`]));
    if (bonus) fill(this.#bonus, ...tableRow(say("pagegame-bonus"), towardsBonus(game, bonus)).cells);
    const [foot, totals] = [table.rules.sheet_total, game.standings.map(({ text }) => text)];
    fill(this.#foot, foot && tableRow(foot, totals));
    if (grows) this.#follow();
  }

  /** Keeps the latest row, and the column of the player to move, in sight. */
  #follow() {
    const { scroller, session } = this;
    const column = scroller.querySelector("tr").cells[session.game.seat + 1];
    scroller.scrollLeft = column.offsetLeft + column.offsetWidth - scroller.clientWidth;
    if (!session.table.rules.rows.length) scroller.scrollTop = scroller.scrollHeight;
  }

  /** The names, the labels and the totals stay put, so they could hide a score that has the focus. */
  #uncover(score) {
    if (!score.matches("button:focus-visible")) return;
    const { offsetHeight: top, offsetWidth: left } = this.scroller.querySelector("th");
    this.scroller.style.scrollPadding = `${top}px 0 ${this.#foot.offsetHeight}px ${left}px`;
    score.scrollIntoView({ block: "nearest", inline: "nearest" });
    this.scroller.scrollIntoView({ block: "nearest" });
  }

  #row(label) {
    const blanks = this.session.seats.map(() => null);
    return tableRow(label, blanks);
  }

  #write(turn) {
    const { cells, game, seats, realDice, television } = this.session;
    const { seat, row, label, text, note, ending, title, settlement } = cells[turn];
    this.#rows[row] ??= this.#body.appendChild(this.#row(label));
    const place = this.#rows[row].cells[seat + 1];
    const purpose = say(this.#visit ? "pagecoach-cell" : "pagegame-cell", { turn: isolated(title), text });
    const tappable = this.#visit || (realDice && !television && seats[seat].person);
    const tap = () => (this.#visit ? this.#visit(turn) : showCorrection(this.session, turn));
    place.dataset.ending = ending;
    place.title = diceOf(cells[turn]);
    const props = { "aria-label": purpose, "data-key": `turn ${turn}` };
    // A pot says for itself who wins.
    const under = note && !(ending === "outright" && settlement?.pot) && h("small", {}, note);
    fill(place, tappable ? button(text, tap, props) : text, under);
    const { uncounted, settled } = game.card_notes;
    if (uncounted.includes(turn)) place.append(h("small", {}, say("pagecoming-uncounted")));
    if (settlement) this.#settle(row, settlement);
    else if (settled[row] && cells[turn + 1]?.row !== row) this.#settle(row, settled[row]);
  }

  /** Marks, in the row that a cell completes, who took the pot, who tied, and who was out. */
  #settle(row, { kind, seats, pot, chips, paying }) {
    const [, ...places] = this.#rows[row].cells;
    places.forEach((place, seat) => {
      if (seats.includes(seat)) {
        const tie = paying.includes(seat) ? "pagegame-tie-paid" : "pagegame-tie";
        const mark = say(kind === "pot" ? "pagegame-wins-pot" : tie, { pot });
        place.append(h("small", { class: kind }, mark));
      } else if (chips[seat] === 0 && !place.hasChildNodes()) {
        place.append(h("small", {}, say("pagegame-out")));
      }
    });
  }

  #offer(row, seat, points) {
    if (points === undefined) return;
    const words = sayAround("pagegame-would-be", "points", points);
    const heard = (part) => (part === points ? part : h("span", { class: "unseen" }, part));
    const offer = h("span", { class: "offer" }, words.map(heard));
    this.#rows[row].cells[seat + 1].append(offer);
    this.#offers.push(offer);
  }
}

function headStart({ standings }) {
  const given = standings.map((each) => each.head_start || null);
  return given.some(Boolean) && tableRow(say("pagegame-head-start"), given, { class: "extra" });
}

function joinedWith({ standings, card_notes: { joined } }) {
  const given = standings.map((_, seat) => joined[seat]);
  return given.some(Boolean) && tableRow(say("pagecoming-joined"), given, { class: "extra" });
}

function towardsBonus({ standings }, points) {
  return standings.map(({ bonus: [made, needed] }) =>
    made < needed
      ? h("small", {}, say("pagegame-towards-bonus", { made, needed }))
      : h("b", {}, points),
  );
}
