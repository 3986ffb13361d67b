// The field in which a set of rules is given its name, and kept.

import { fill, form, h, labelled, stack } from "../dom.js";
import { asking, toast } from "../notices.js";
import { isolated, say } from "../words.js";
import { keepSet } from "./kept.js";

/** @typedef {import("./kept.js").RuleSet} RuleSet */

export class NameForm {
  /** @type {HTMLInputElement} */
  name = h("input", { required: true, autocomplete: "off", dir: "auto", oninput: () => fill(this.#answer) });
  #answer = h("div", { class: "stack", role: "alert" });
  #keep = asking(say("pagesets-keep"), () => this.#ask([]), { class: "secondary" });
  #rules;
  #onKept;
  #instead;

  /**
   * @param {() => Promise<Pick<RuleSet, "game" | "settings"> | null>} rules Null, if they have a fault.
   * @param {(kept: RuleSet) => void} onKept
   * @param {string[]} [instead] The name that they had until now.
   */
  constructor(rules, onKept, instead = []) {
    this.#rules = rules;
    this.#onKept = onKept;
    this.#instead = instead;
    const field = labelled(say("pagesets-name"), this.name);
    this.element = stack(form(() => this.#keep.click(), { class: "inline" }, field, this.#keep), this.#answer);
  }

  /** @param {string[]} replaced */
  async #ask(replaced) {
    const [rules, name] = [this.name.reportValidity() && (await this.#rules()), this.name.value];
    if (!rules) return;
    try {
      const kept = await keepSet({ ...rules, name }, [...this.#instead, ...replaced]);
      if (!kept) return this.#offerToReplace(name);
      fill(this.#answer);
      toast(say("pagesets-kept", { name: isolated(kept.name) }));
      this.#onKept(kept);
    } catch (error) {
      this.#tell(h("p", { class: "complaint" }, /** @type {Error} */ (error).message));
    }
  }

  /** @param {string} name */
  #offerToReplace(name) {
    const replace = asking(say("pagesets-replace"), () => this.#ask([name]), { class: "danger" });
    this.#tell(h("p", {}, say("pagesets-taken", { name: isolated(name.trim()) })), replace);
  }

  /** @param {HTMLElement[]} answer */
  #tell(...answer) {
    fill(this.#answer, answer).scrollIntoView({ block: "center" });
  }
}
