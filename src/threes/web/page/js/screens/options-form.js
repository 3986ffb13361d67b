// What a host chooses for a game: how to sit, house rules, and how much the coach may say.

import { getRules, settingsOf } from "../api.js";
import { choice, fill, folded, h, stack } from "../dom.js";
import { SHARED } from "../edition.js";
import { complain } from "../notices.js";
import { SetOffers } from "../sets/offers.js";
import { say } from "../words.js";
import { explanation, panel, pictured } from "./frame.js";
import { RuleFields } from "./rule-fields.js";

/**
 * @typedef {import("./rule-fields.js").Settings} Settings
 * @typedef {object} Options
 * @property {string} game
 * @property {Settings} settings
 * @property {string} sitting
 * @property {boolean} hints
 * @property {boolean} chances
 *
 * @typedef {object} Preset
 * @property {string} label
 * @property {string} help
 * @property {Settings} settings
 * @property {string[]} house_rules
 *
 * @typedef {object} Rulebook
 * @property {string} title
 * @property {string[]} explanation
 * @property {import("./scoring-table.js").Table | null} scoring_table
 * @property {string | null} form_notice
 * @property {import("./rule-fields.js").Setting[]} settings
 * @property {string[]} house_rules
 * @property {Preset[]} presets
 * @property {import("./opponents.js").Bot[]} bots
 */

export const SITTINGS = [...(SHARED ? ["phone-each"] : []), "one-phone", "real-dice"];

export class OptionsForm {
  /** The rules in words. It grows and shrinks with them, so it belongs below the controls. */
  howToPlay = stack();

  #sets;
  #notice = h("p", { class: "banner" });
  #fields;
  #onChange;

  /**
   * @param {Options} options Its settings are only those that were chosen.
   */
  static async load(options) {
    return new OptionsForm(options, await getRules(options.game, options.settings));
  }

  /**
   * @param {Options} options
   * @param {Rulebook} rules
   * @param {(options: Options) => void} [onChange]
   */
  constructor(options, rules, onChange) {
    this.options = options;
    this.rules = rules;
    this.#onChange = onChange;
    const isRare = (/** @type {{ rare: boolean }} */ setting) => setting.rare;
    this.#fields = new RuleFields(options.game, say("pagesetup-more-rules"), isRare, (changed) => {
      this.rules = changed;
      this.#choose({ settings: this.#fields.chosen });
      this.#draw();
    });
    this.#fields.chosen = options.settings;
    this.#fields.draw(rules);
    const fold = { class: "panel", open: Object.keys(options.settings).length > 0 };
    this.houseRules = folded(say("page-house-rules"), fold, stack(this.#fields.element, this.#notice));
    this.#sets = new SetOffers(options.game, (settings) => this.#use(settings), () => this.settled());
    const sittings = SITTINGS.map((sitting) => this.#sitting(sitting));
    this.element = stack(
      h("fieldset", { class: "panel" }, h("legend", {}, say("pagesetup-sitting")), sittings),
      this.#sets.element,
      rules.settings.length > 0 && this.houseRules,
      this.#sets.keeping,
      panel(say("pagesetup-coach"), this.#coaching("hints"), this.#coaching("chances")),
    );
    this.#draw();
  }

  /** @returns {Promise<Options | null>} What the form shows; or null, and it shows what is wrong. */
  async settled() {
    if (!(await this.#fields.settled())) return null;
    return { ...this.options, settings: settingsOf(this.rules) };
  }

  /** @param {Partial<Options>} changes */
  #choose(changes) {
    this.options = { ...this.options, ...changes };
    this.#onChange?.(this.options);
  }

  /** @param {Settings} settings */
  #use(settings) {
    this.#fields.chooseAll(settings).catch((error) => {
      complain(error);
      this.#sets.draw();
    });
  }

  #draw() {
    const { settings, form_notice: notice } = this.rules;
    // A rule that is in force is never out of sight.
    this.#fields.more.open ||= settings.some(({ rare, unusual }) => rare && unusual);
    this.#sets.draw(this.rules);
    this.#notice.textContent = notice;
    this.#notice.hidden = !notice;
    fill(this.howToPlay, explanation(this.rules));
  }

  /** @param {string} sitting */
  #sitting(sitting) {
    const onchange = () => this.#choose({ sitting });
    const checked = this.options.sitting === sitting;
    const offer = offered(sitting, { type: "radio", name: "sitting", checked, onchange });
    offer.append(pictured(sitting));
    return offer;
  }

  /** @param {"hints" | "chances"} name */
  #coaching(name) {
    const onchange = () => this.#choose({ [name]: !this.options[name] });
    return offered(name, { type: "checkbox", checked: this.options[name], onchange });
  }
}

/** @type {(name: string, input: object) => HTMLElement} */
const offered = (name, input) =>
  choice(say(`pagesetup-choice-${name}`), say(`pagesetup-choice-${name}.help`), input);
