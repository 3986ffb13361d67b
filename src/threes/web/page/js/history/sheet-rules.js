// The house rules of a score sheet that is about to be imported.

import { getRules } from "../api.js";
import { fill, h } from "../dom.js";
import { toast } from "../notices.js";
import { HouseRule } from "../screens/house-rules.js";

/** The number of rounds stays in sight, since a sheet cannot show that more were to come. */
export class SheetRules {
  #rounds = h("div", { class: "stack" });
  #list = h("div", { class: "stack" });
  #more = h("details", { class: "more" }, h("summary", {}, "House rules"), this.#list);
  element = h("div", { class: "stack" }, this.#rounds, this.#more);
  /** @type {Map<string, HouseRule>} */
  #fields = new Map();
  /** @type {Record<string, string>} */
  #own = {};
  /** @type {Record<string, string>} */
  #chosen = {};
  #game = "";
  #changes = Promise.resolve();
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  /**
   * The settings that a person has chosen for this game, and that apply.
   * @param {string | null} game
   */
  chosenFor(game) {
    const chosen = game === this.#game ? Object.entries(this.#chosen) : [];
    return Object.fromEntries(chosen.filter(([name]) => this.#fields.has(name)));
  }

  /**
   * @param {string} game
   * @param {Record<string, string>} own The sheet's settings, where nothing else is chosen.
   */
  load(game, own) {
    const start = async () => {
      if (game !== this.#game) [this.#game, this.#chosen, this.#fields] = [game, {}, new Map()];
      else if (JSON.stringify(own) === JSON.stringify(this.#own)) return;
      this.#own = own;
      await this.#draw(this.#chosen);
    };
    this.#inTurn(start).catch((error) => toast(error.message));
  }

  /** Enters what is still being typed. False, if a field then shows a fault. */
  async settled() {
    await Promise.all([...this.#fields.values()].map((field) => field.settle()));
    await this.#changes;
    const faulty = [...this.#fields.values()].find((field) => field.fault);
    this.#more.open ||= Boolean(faulty);
    faulty?.focus();
    return !faulty;
  }

  /** @param {() => Promise<void>} change */
  #inTurn(change) {
    const made = this.#changes.then(change);
    this.#changes = made.catch(() => {});
    return made;
  }

  /** @param {Record<string, string>} chosen */
  async #draw(chosen) {
    const { settings } = await getRules(this.#game, { ...this.#own, ...chosen });
    const before = this.#fields;
    [this.#chosen, this.#fields] = [chosen, new Map()];
    for (const setting of settings) {
      const field = before.get(setting.name) ?? new HouseRule(setting, this.#setter(setting.name));
      this.#fields.set(setting.name, field);
      field.draw(setting);
    }
    // Putting a field back on the page would take the keyboard away from it.
    if (before.size && String([...before.keys()]) === String([...this.#fields.keys()])) return;
    const rounds = this.#fields.get("rounds");
    const others = [...this.#fields.values()].filter((field) => field !== rounds);
    fill(this.#rounds, rounds?.element);
    fill(this.#list, ...others.map(({ element }) => element));
    this.#more.hidden = !others.length;
  }

  /** @param {string} name */
  #setter(name) {
    return (/** @type {string | number | null | undefined} */ value) =>
      this.#inTurn(async () => {
        const chosen = { ...this.#chosen, [name]: String(value ?? "none") };
        if (value === undefined) delete chosen[name];
        await this.#draw(chosen);
        this.#onChange();
      });
  }
}
