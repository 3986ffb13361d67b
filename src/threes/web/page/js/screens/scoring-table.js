// What the dice score, drawn like the card in a game's box: to read, or with fields to change it.

import { diceRow, die } from "../dice.js";
import { classes, fill, h, small } from "../dom.js";
import { say, written } from "../words.js";
import { Field } from "./house-rules.js";

/**
 * @typedef {object} Line
 * @property {string} label
 * @property {number[]} dice
 * @property {number} points 0 if it is off.
 * @property {string} note
 * @property {string | null} setting
 * @property {number | null} when_on
 *
 * @typedef {{ lines: Line[], in_words: string }} Table
 */

const PLAIN_TO_SEE = 3; // So few dice need no label, and two such lines go side by side.

/** @param {Line} line */
function example({ dice }) {
  const row = diceRow("tiny", dice.map((face) => die(face)));
  row.setAttribute("aria-hidden", "true");
  return row;
}

/** @param {Line} line */
function lineToRead(line) {
  const short = line.dice.length <= PLAIN_TO_SEE;
  const words = h("span", { class: short ? "unseen" : "words" }, line.label, " ", small(line.note));
  return h(
    "div",
    { class: classes({ line: true, short, off: !line.points }) },
    words,
    example(line),
    h("b", {}, line.points || say("pagesetup-line-off")),
  );
}

/** @param {Table} table The lines that are off are left out. */
export function scoringTable({ lines }) {
  const props = { class: "scoring-table", role: "group", "aria-label": say("pagesetup-table") };
  return h("div", props, lines.filter((line) => line.points).map(lineToRead));
}

/** A line whose points are typed. Nothing, or 0, switches it off. */
export class LineField extends Field {
  #note = small("");
  /** @type {HTMLInputElement | null} */
  #switch = null;
  #whenOn;

  /**
   * @param {{ name: string }} setting
   * @param {(value: number | undefined) => Promise<void>} change
   * @param {Line} line
   */
  constructor(setting, change, line) {
    super(setting, change);
    this.#whenOn = line.when_on;
    this.number = this.input({
      placeholder: line.when_on && say("pagesetup-line-off"),
      "aria-label": say("pagesetup-line-points", { setting: line.label }),
      onfocus: () => this.number.select(),
    });
    if (line.when_on) {
      const onchange = () => this.ask(this.#switch.checked ? this.#whenOn : 0);
      this.#switch = h("input", { type: "checkbox", "data-key": `${setting.name} on`, onchange });
      this.number.addEventListener("input", () => (this.#switch.checked = Boolean(this.typed)));
    }
    const words = h("span", { class: "words" }, line.label, " ", this.#note);
    this.element = h(
      "div",
      { class: "line typed" },
      h(this.#switch ? "label" : "div", {}, this.#switch, h("span", {}, words, example(line))),
      this.number,
      this.complaint,
    );
  }

  get typed() {
    return this.number.value.trim() || (this.#switch ? 0 : undefined);
  }

  /** @param {Line} line */
  explain({ note }) {
    this.#note.textContent = note;
  }

  /** @param {{ value: number }} setting */
  show({ value }) {
    this.#whenOn = value || this.#whenOn;
    if (this.typing || this.fault || this.unanswered) return;
    this.number.value = value || !this.#switch ? written(value) : "";
    if (this.#switch) this.#switch.checked = value > 0;
    this.element.classList.toggle("off", Boolean(this.#switch) && !value);
  }
}

/** The table in a form. Its fields are placed once, so that none loses the keyboard. */
export class TableForm {
  /** @type {((line: Line) => void)[]} */
  #drawLine = [];

  /**
   * @param {Table} table
   * @param {Map<string, Field>} fields By setting.
   */
  constructor({ lines }, fields) {
    /** @type {HTMLElement[]} */
    const parts = [];
    for (const line of lines) {
      const field = fields.get(line.setting);
      if (field && !parts.includes(field.element)) parts.push(field.element);
      if (field instanceof LineField) {
        this.#drawLine.push((latest) => field.explain(latest));
        continue;
      }
      const place = h("div", { class: "fixed" });
      parts.push(place);
      this.#drawLine.push((latest) => fill(place, lineToRead(latest)));
    }
    this.element = h(
      "fieldset",
      { class: "setting" },
      h("legend", {}, say("pagesetup-table")),
      small(say("pagesetup-table.help")),
      h("div", { class: "scoring-table" }, parts),
    );
  }

  /** @param {Table} table */
  draw({ lines }) {
    lines.forEach((line, index) => this.#drawLine[index](line));
  }
}
