// One score sheet as it is read, and the fields that put that right.

import { choice, fill, folded, h, labelled, picker, stack } from "../dom.js";
import { complain } from "../notices.js";
import { RuleFields } from "../screens/rule-fields.js";
import { Scorecard } from "../table/scorecard.js";
import { say } from "../words.js";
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

/** @type {(key: string, values: string[]) => string[][]} The answers to a question. */
const answers = (key, values) => values.map((value) => [value, say(`${key}.${value}`)]);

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
  /** @type {RuleFields | null} */
  #rules = null;
  #rulesPlace = stack();
  #changed;

  /**
   * @param {{ name: string, title: string }[]} games
   * @param {boolean} optional Whether it can be left out of its file's import.
   * @param {(form: SheetForm) => void} onChange
   */
  constructor(games, optional, onChange) {
    const changed = (this.#changed = () => onChange(this));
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
    const titles = games.map(({ name, title }) => [name, title]);
    this.game = picker([["", say("pagehistory-choose")], ...titles], "", changed);
    this.game.options[0].disabled = true;
    const cells = answers("pagehistory-which-cells", ["turns", "totals", "games"]);
    this.cells = picker([["", say("pagehistory-guess")], ...cells], "", changed);
    const orders = answers("pagehistory-which-order", ["day-first", "month-first"]);
    this.order = picker([["", say("pagehistory-choose")], ...orders], "", changed);
    /** @type {HTMLInputElement} */
    this.date = h("input", { type: "date", onchange: () => type("date", this.date.value || "none") });
    /** @type {HTMLInputElement} */
    this.players = h("input", {
      autocomplete: "off",
      placeholder: say("pagehistory-who.example"),
      onchange: () => type("players", this.players.value),
    });
    this.dateField = labelled(say("pagehistory-date"), this.date);
    this.orderField = labelled(say("pagehistory-which-order"), this.order);
    this.orderField.hidden = true;
    const who = labelled(say("pagehistory-who"), this.players);
    const what = labelled(say("pagehistory-which-cells"), this.cells);
    this.layout = folded(say("pagehistory-layout"), { class: "more" }, stack(who, what));
    fill(this.#fields, this.orderField, this.dateField, this.#rulesPlace, this.layout);
    const asked = labelled(say("pagehistory-which-game"), this.game);
    const body = stack(asked, this.#reading, this.#fields);
    const tick = { type: "checkbox", checked: true, onchange: want };
    this.element = h(
      "section",
      { class: "panel stack" },
      h("h2", {}, this.#title),
      optional && choice(say("pagehistory-wanted"), "", tick),
      body,
    );
  }

  /** What the server is told of it. */
  get answer() {
    const game = this.game.value || null;
    const { players, date } = this.#typed;
    const chosen = this.#rules?.game === game ? this.#rules.applying : {};
    const settings = { ...chosen, players, date: date || this.order.value };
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
    return !this.count || (await this.#rules.settled());
  }

  /** Its games have been added. */
  close() {
    this.#wanted = false;
    this.element.remove();
  }

  /** @param {SheetView} view */
  #drawRules({ game, rules }) {
    if (game !== this.#rules?.game) {
      // The number of rounds stays in sight, since a sheet cannot show that more were to come.
      const title = say("page-house-rules");
      this.#rules = new RuleFields(game, title, ({ name }) => name !== "rounds", this.#changed);
      fill(this.#rulesPlace, this.#rules.element);
    }
    this.#rules.give(rules).catch(complain);
  }

  /** @param {SheetView} view */
  draw(view) {
    this.#title.textContent = view.name;
    this.#found = view.count;
    this.#fields.hidden = !view.game;
    if (!view.game) return;
    this.suggest(view.game);
    this.#drawRules(view);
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
