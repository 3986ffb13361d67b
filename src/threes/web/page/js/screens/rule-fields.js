// The fields for all of a game's house rules. The server says which of them apply, given the rest.

import { getRules } from "../api.js";
import { folded, stack } from "../dom.js";
import { queue } from "../queue.js";
import { HouseRule } from "./house-rules.js";

/**
 * @typedef {Record<string, string | number | null>} Settings
 * @typedef {{ name: string, label: string, rare: boolean, unusual: boolean }} Setting
 */

export class RuleFields {
  /** @type {Settings} What a person has chosen. */
  chosen = {};
  /** @type {Settings} What holds where nothing is chosen. */
  #given = null;
  /** @type {Map<string, HouseRule>} */
  #fields = new Map();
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

  /** @param {Setting[]} settings A field that stays is not moved, or it would lose the keyboard. */
  draw(settings) {
    for (const [name, field] of this.#fields) {
      if (settings.some((setting) => setting.name === name)) continue;
      field.element.remove();
      this.#fields.delete(name);
    }
    const previous = new Map(); // By list.
    for (const setting of settings) {
      const { name } = setting;
      const field = this.#fields.get(name) ?? new HouseRule(setting, this.#choose.bind(this, name));
      const list = this.isFolded(setting) ? this.#foldedAway : this.#inSight;
      const next = previous.has(list) ? previous.get(list).nextSibling : list.firstChild;
      if (!this.#fields.has(name)) list.insertBefore(field.element, next);
      previous.set(list, field.element);
      this.#fields.set(name, field);
      field.draw(setting);
    }
    this.more.hidden = !this.#foldedAway.children.length;
  }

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
    this.draw(rules.settings);
    return rules;
  }
}
