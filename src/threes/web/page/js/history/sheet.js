// One score sheet as it is read, and the fields that put that right.

import { choice, fill, h, labelled } from "../dom.js";
import { Scorecard } from "../table/scorecard.js";
import { picker } from "./frame.js";
import { SheetRules } from "./sheet-rules.js";
import { stillSession } from "./still.js";

/**
 * @typedef {object} SheetView
 * @property {string} name
 * @property {string | null} game
 * @property {Record<string, string>} rules
 * @property {string[]} players
 * @property {string | null} date
 * @property {number} count
 * @property {import("./still.js").Still | null} card
 * @property {string[]} lines
 * @property {string[]} doubts
 * @property {string[]} faults
 * @property {string | null} question
 */

/** @type {[string, string][]} */
const CELLS = [
  ["", "Work it out"],
  ["turns", "Each turn’s score: 8, 4, 11"],
  ["totals", "Running totals: 8, 12, 23"],
  ["games", "A whole game on each row"],
];
/** @type {[string, string][]} */
const ORDERS = [
  ["", "Choose…"],
  ["day-first", "The day: 03/04 is 3 April"],
  ["month-first", "The month: 03/04 is 4 March"],
];

/** @param {{ doubts: string[], faults: string[] }} told */
export function remarks({ doubts, faults }) {
  return [
    ...doubts.map((doubt) => h("p", { class: "banner" }, doubt)),
    ...faults.map((fault) => h("p", { class: "complaint" }, fault)),
  ];
}

export class SheetForm {
  #title = h("bdi");
  #reading = h("div", { class: "stack", "aria-live": "polite" });
  #fields = h("div", { class: "stack", hidden: true });
  #typed = { players: "", date: "" };
  #found = 0;
  #wanted = true;

  /**
   * @param {{ name: string, title: string }[]} games
   * @param {boolean} optional Whether it can be left out of its file's import.
   * @param {(form: SheetForm) => void} onChange
   */
  constructor(games, optional, onChange) {
    const changed = () => onChange(this);
    /** @type {(name: "players" | "date", value: string) => void} */
    const type = (name, value) => {
      this.#typed[name] = value;
      changed();
    };
    const want = () => {
      this.#wanted = !this.#wanted;
      body.hidden = !this.#wanted;
      changed();
    };
    /** @type {[string, string][]} */
    const titles = games.map(({ name, title }) => [name, title]);
    this.game = picker([["", "Choose…"], ...titles], "", changed);
    this.game.options[0].disabled = true;
    this.rules = new SheetRules(changed);
    this.cells = picker(CELLS, "", changed);
    this.order = picker(ORDERS, "", changed);
    /** @type {HTMLInputElement} */
    this.date = h("input", { type: "date", onchange: () => type("date", this.date.value || "none") });
    /** @type {HTMLInputElement} */
    this.players = h("input", {
      autocomplete: "off",
      placeholder: "Ann, Bob",
      onchange: () => type("players", this.players.value),
    });
    this.dateField = labelled("Date", this.date);
    this.orderField = labelled("Which comes first in its dates?", this.order);
    this.orderField.hidden = true;
    this.layout = h(
      "details",
      { class: "more" },
      h("summary", {}, "Players and cells"),
      h(
        "div",
        { class: "stack" },
        labelled("Who played?", this.players),
        labelled("What do the cells hold?", this.cells),
      ),
    );
    fill(this.#fields, this.orderField, this.dateField, this.rules.element, this.layout);
    const asked = labelled("Which game is this a sheet of?", this.game);
    const body = h("div", { class: "stack" }, asked, this.#reading, this.#fields);
    this.element = h(
      "section",
      { class: "panel stack" },
      h("h2", {}, this.#title),
      optional && choice("Import this one", "", { type: "checkbox", checked: true, onchange: want }),
      body,
    );
  }

  /** What the server is told of it. */
  get answer() {
    const game = this.game.value || null;
    const { players, date } = this.#typed;
    const settings = { ...this.rules.chosenFor(game), players, date: date || this.order.value };
    return { game, cells: this.cells.value || null, settings };
  }

  /** How many games it would add. */
  get count() {
    return this.#wanted ? this.#found : 0;
  }

  /** @param {string | null} game Taken unless it has one. */
  suggest(game) {
    if (game && !this.game.value) this.game.value = game;
  }

  /** False, if a house rule is showing a fault. */
  async settled() {
    return !this.count || (await this.rules.settled());
  }

  /** Its games have been added. */
  close() {
    this.#wanted = false;
    this.element.remove();
  }

  /** @param {SheetView} view */
  draw(view) {
    this.#title.textContent = view.name;
    this.#found = view.count;
    this.#fields.hidden = !view.game;
    if (!view.game) return;
    this.suggest(view.game);
    this.rules.load(view.game, view.rules);
    if (!this.#typed.date) this.date.value = view.date ?? "";
    if (!this.#typed.players && document.activeElement !== this.players) {
      this.players.value = view.players.join(", ");
    }
    this.orderField.hidden &&= view.question !== "date";
    this.layout.open ||= view.question === "players" || view.question === "cells";
    const card = view.card && new Scorecard(stillSession(view.card));
    const lines = view.lines.map((line) => h("p", { dir: "auto" }, card ? h("b", {}, line) : line));
    fill(this.#reading, card && h("div", { class: "scorecard" }, card.scroller), lines, remarks(view));
    card?.draw();
    if (card) card.scroller.scrollTo(0, 0);
  }
}
