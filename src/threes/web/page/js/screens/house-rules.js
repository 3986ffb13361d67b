// The field for one of a game's settings, built from what the server says of it.

import { button, fill, h } from "../dom.js";
import { wholeNumber } from "../numbers.js";
import { say } from "../words.js";

/**
 * It stays on the page while others come and go, so that nothing being typed in it is lost.
 * Each kind gives its `element`, the value that is `typed`, and how to `show` a setting.
 */
export class Field {
  fault = null; // Why what was last asked for is not the rule.
  complaint = h("p", { class: "complaint", role: "alert" });
  element;
  number = null;
  typing = false;
  unanswered = 0; // How many of the values that were asked for are on their way.
  setting;

  #asked;
  #change;

  /** `change` takes a value, null for Off, or undefined for the usual one. It may throw. */
  constructor(setting, change) {
    this.setting = setting;
    this.#change = change;
  }

  /** Where its number is typed. */
  input(props) {
    return h("input", {
      inputmode: "numeric",
      autocomplete: "off",
      "data-key": this.setting.name,
      oninput: () => (this.typing = true),
      onchange: () => this.settle(),
      ...props,
    });
  }

  /** Asks for what is typed but not yet entered, or once more for what was refused. */
  async settle() {
    if (this.typing) await this.ask(this.typed);
    else if (this.fault) await this.ask(this.#asked);
  }

  /** Other rules have been chosen as a whole. */
  forget() {
    this.fault = null;
    this.typing = false;
  }

  focus() {
    for (let fold; (fold = this.element.closest("details:not([open])")); ) fold.open = true;
    this.element.scrollIntoView({ block: "center" });
    this.number?.focus({ preventScroll: true });
  }

  draw(setting = this.setting) {
    this.setting = setting;
    this.complaint.textContent = this.fault;
    this.number?.setAttribute("aria-invalid", Boolean(this.fault));
    this.show(setting);
  }

  async ask(value) {
    this.typing = false;
    this.#asked = value;
    this.unanswered++;
    try {
      const facts = { setting: this.setting.label };
      await this.#change(checked(this.setting, value, "pagesetup-bad-number", facts));
      if (value === this.#asked) this.fault = null;
    } catch (error) {
      if (value === this.#asked) this.fault = error.message;
    }
    this.unanswered--;
    this.draw();
  }
}

/** A button for each value that is offered, and a place to type any other. */
export class HouseRule extends Field {
  #offers = h("span");
  #help = h("small");

  constructor(setting, change) {
    super(setting, change);
    const { label, limits, offers } = setting;
    if (limits && offers.length <= limits[1] - limits[0]) {
      this.number = this.input({
        placeholder: say("pagesetup-other"),
        "aria-label": say("pagesetup-other-number", { setting: label }),
      });
    }
    this.element = h(
      "fieldset",
      { class: "setting" },
      h("legend", {}, label),
      h("div", { class: "offers" }, this.#offers, this.number),
      this.complaint,
      this.#help,
    );
  }

  get typed() {
    return this.number.value.trim() || this.#picked?.value;
  }

  show(setting) {
    const picked = this.fault ? null : this.#picked;
    const offer = (each) =>
      button(each.label, () => this.ask(each.value), {
        "aria-pressed": each === picked,
        "data-key": `${setting.name} ${each.value}`,
      });
    fill(this.#offers, setting.offers.map(offer));
    this.#help.textContent = picked?.help || setting.help;
    if (this.number && !this.typing && !this.fault) {
      this.number.value = this.number.defaultValue = picked ? "" : setting.value;
    }
  }

  get #picked() {
    return this.setting.offers.find((offer) => offer.value === this.setting.value);
  }
}

/** A setting's number as it was typed. If it cannot be, this throws the sentence at `key`. */
export function checked({ limits, step }, value, key, facts) {
  if (!limits || typeof value !== "string") return value;
  const number = wholeNumber(value);
  const [least, most] = limits;
  if (number >= least && number <= most && number % step === 0) return number;
  throw new Error(say(key, { ...facts, step, least, most }));
}
