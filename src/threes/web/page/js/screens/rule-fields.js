// The fields for all of a game's house rules. The server says which of them apply, given the rest.

import { getRules } from "../api.js";
import { folded, stack } from "../dom.js";
import { queue } from "../queue.js";
import { HouseRule } from "./house-rules.js";
import { LineField, TableForm } from "./scoring-table.js";

/**
 * @typedef {Record<string, string | number | null>} Settings
 * @typedef {{ name: string, label: string, limits: number[] | null, rare: boolean, unusual: boolean }} Setting
 */

export class RuleFields {
  /** @type {Settings} What a person has chosen. */
  chosen = {};
  /** @type {Settings} What holds where nothing is chosen. */
  #given = null;
  /** @type {Map<string, HouseRule | LineField>} */
  #fields = new Map();
  /** @type {TableForm | null} */
  #table = null;
  #inSight = stack();
  #foldedAway = stack();
  #inTurn = queue();

  /**
   * @param {string} game
   * @param {string} title Of the part that is folded away.
   * @param {(setting: Setting) => boolean} isFolded
   * @param {(rules: any) => void} onChange Gets the rulebook, after a person's choice.
   */
  constructor(game, title, isFolded, onChange) {
    this.game = game;
    this.isFolded = isFolded;
    this.onChange = onChange;
    this.more = folded(title, { class: "more", hidden: true }, this.#foldedAway);
    this.element = stack(this.#inSight, this.more);
  }

  /** The chosen settings that still have a field. */
  get applying() {
    const chosen = Object.entries(this.chosen);
    return Object.fromEntries(chosen.filter(([name]) => this.#fields.has(name)));
  }

  /** @param {Settings} given */
  async give(given) {
    if (JSON.stringify(given) === JSON.stringify(this.#given)) return;
    this.#given = given;
    await this.#inTurn(() => this.#load(this.chosen));
  }

  /** @param {Settings} chosen These take the place of all that was chosen or typed. */
  chooseAll(chosen) {
    return this.#inTurn(async () => {
      for (const field of this.#fields.values()) field.forget();
      this.onChange(await this.#load(chosen));
    });
  }

  /** Enters what is still being typed. False, if a field then shows a fault. */
  async settled() {
    await Promise.all([...this.#fields.values()].map((field) => field.settle()));
    await this.#inTurn(() => {});
    const faulty = [...this.#fields.values()].find((field) => field.fault);
    faulty?.focus();
    return !faulty;
  }

  /**
   * A field that stays is not moved, or it would lose the keyboard.
   * @param {{ settings: Setting[], scoring_table: import("./scoring-table.js").Table | null }} rules
   */
  draw({ settings, scoring_table: table }) {
    for (const [name, field] of this.#fields) {
      if (settings.some((setting) => setting.name === name)) continue;
      field.element.remove();
      this.#fields.delete(name);
    }
    /** @param {Setting} setting */
    const lineOf = ({ name }) => table?.lines.find((line) => line.setting === name);
    for (const setting of settings) {
      const { name } = setting;
      if (!this.#fields.has(name)) this.#fields.set(name, this.#newField(setting, lineOf(setting)));
      this.#fields.get(name).draw(setting);
    }
    if (table) (this.#table ??= new TableForm(table, this.#fields)).draw(table);
    const previous = new Map(); // By list.
    for (const setting of settings) {
      const { element } = lineOf(setting) ? this.#table : this.#fields.get(setting.name);
      const list = this.isFolded(setting) ? this.#foldedAway : this.#inSight;
      const next = previous.has(list) ? previous.get(list).nextSibling : list.firstChild;
      if (!element.parentNode) list.insertBefore(element, next);
      previous.set(list, element);
    }
    this.more.hidden = !this.#foldedAway.children.length;
  }

  /** @type {(setting: Setting, line?: import("./scoring-table.js").Line) => HouseRule | LineField} */
  #newField = (setting, line) => {
    const change = this.#choose.bind(this, setting.name);
    return line && setting.limits ? new LineField(setting, change, line) : new HouseRule(setting, change);
  };

  /** @type {(name: string, value: Settings[string] | undefined) => Promise<void>} */
  #choose = (name, value) =>
    this.#inTurn(async () => {
      const chosen = { ...this.chosen, [name]: String(value ?? "none") };
      if (value === undefined) delete chosen[name];
      this.onChange(await this.#load(chosen));
    });

  /** @param {Settings} chosen */
  async #load(chosen) {
    const rules = await getRules(this.game, { ...this.#given, ...chosen });
    this.chosen = chosen;
    this.draw(rules);
    return rules;
  }
}
