// Which rules a game is set up from: a set that is kept, one that is built in, or last time's.

import { recall } from "../device.js";
import { choice, fill, folded, h, stack } from "../dom.js";
import { say } from "../words.js";
import { keptSets, lookForSets, placeOf } from "./kept.js";
import { NameForm } from "./naming.js";

/**
 * @typedef {import("../screens/options-form.js").Preset & { kept?: import("./kept.js").RuleSet }} Offer
 * @typedef {import("../screens/options-form.js").Rulebook} Rulebook
 */

/** @type {(one: { house_rules: string[] }) => (other: { house_rules: string[] }) => boolean} */
const like = (one) => (other) => String(one.house_rules) === String(other.house_rules);

/** @param {{ house_rules: string[] }} rules */
const inALine = (rules) => rules.house_rules.join(" · ") || say("pagesets-usual");

export class SetOffers {
  element = h("fieldset", { class: "panel" });
  /** What can be done with the rules as they stand. It goes below their fields, and moves none. */
  keeping = stack();

  #picked = ""; // Two offers may have the same rules.
  #game;
  #use;
  #naming;
  #fold;
  /** @type {Rulebook} */
  #rules;

  /**
   * @param {string} game
   * @param {(settings: Offer["settings"]) => void} use
   * @param {ConstructorParameters<typeof NameForm>[0]} settled
   */
  constructor(game, use, settled) {
    this.#game = game;
    this.#use = use;
    this.#naming = new NameForm(settled, ({ name }) => {
      [this.#picked, this.#fold.open] = [name, false];
      this.draw();
    });
    this.#fold = folded(say("pagesets-keep-these"), { class: "panel" }, this.#naming.element);
    const noted = JSON.stringify(keptSets(game));
    lookForSets().then(() => JSON.stringify(keptSets(game)) !== noted && this.draw());
  }

  /** @param {Rulebook} rules */
  draw(rules = this.#rules) {
    this.#rules = rules;
    const offers = this.#offers();
    const fitting = offers.filter(like(rules));
    const chosen = fitting.find(({ label }) => label === this.#picked) ?? fitting[0];
    /** @param {Offer} offer */
    const radio = (offer) =>
      choice(offer.label, offer.help, {
        type: "radio",
        name: "preset",
        checked: offer === chosen,
        "data-key": offer.label,
        onchange: () => {
          this.#picked = offer.label;
          this.#use(offer.settings);
        },
      });
    fill(this.element, h("legend", {}, say("pagesetup-presets")), offers.map(radio));
    this.element.hidden = offers.length < 2;

    this.keeping.hidden = !chosen?.kept && like(rules)(rules.presets[0]);
    if (chosen?.kept) {
      this.#naming.name.value = chosen.label; // To change a set, one starts from it.
      fill(this.keeping, h("a", { class: "quiet", href: placeOf(chosen.kept) }, say("pagesets-open")));
    } else if (!this.#fold.parentNode) fill(this.keeping, this.#fold);
  }

  /** @returns {Offer[]} */
  #offers() {
    const kept = keptSets(this.#game).map((set) => ({ ...set, kept: set, label: set.name, help: inALine(set) }));
    const offers = [...kept, ...this.#rules.presets];
    const last = recall(`rules.${this.#game}`);
    if (!last || offers.some(like(last))) return offers;
    return [...offers, { ...last, label: say("pagesetup-as-last-time"), help: inALine(last) }];
  }
}
