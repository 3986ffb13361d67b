// The fields in which a position is described: numbers to type, dice to tap in, and things to tick.

import { diceRow, die, emptyPlace } from "../dice.js";
import { button, fill, h, labelled, small } from "../dom.js";
import { wholeNumber } from "../numbers.js";
import { say } from "../words.js";

/**
 * @typedef {{ name: string, label: string, usual: string }} Slot
 * @typedef {{ name: string, kind: "numbers" | "dice" | "ticks", label: string, help: string,
 *   slots: Slot[] }} Blank
 * @typedef {{ dice: number, die: { name: string, pips: boolean }[] }} Die Of a rulebook.
 * @typedef {(blank: Blank, rules: Die, given: string[], changed: () => void) => any} Drawer
 */

/** @type {Drawer} It writes into `given`, and then calls `changed`. */
export function blankField(blank, rules, given, changed) {
  const controls = { numbers, dice, ticks }[blank.kind](blank, rules, given, changed);
  const help = blank.help && small(blank.help);
  return h("fieldset", { class: `blank of-${blank.kind}` }, h("legend", {}, blank.label), help, controls);
}

/** @type {Drawer} */
function numbers({ name, label, slots }, _, given, changed) {
  const fields = slots.map((slot, place) => {
    const input = h("input", {
      inputmode: "numeric",
      autocomplete: "off",
      maxlength: 12,
      placeholder: slot.usual,
      value: (given[place] ??= ""),
      "aria-label": slot.label === label ? label : null,
      "data-key": `${name} ${place}`,
      oninput: () => {
        const number = wholeNumber(input.value);
        given[place] = Number.isSafeInteger(number) ? String(number) : input.value; // The server says why not.
        changed();
      },
    });
    return slot.label === label ? h("div", { class: "field" }, input) : labelled(slot.label, input);
  });
  return h("div", { class: "numbers" }, fields);
}

/** @type {Drawer} */
function dice(_, rules, given, changed) {
  const tapped = h("div", { class: "tapped felt" });
  /** @param {string} name */
  const drawn = (name) => die(rules.die[0].pips ? Number(name) : name, { "aria-hidden": true });
  /** @type {(name: string, spoken: string, change: () => unknown) => HTMLElement} */
  const key = (name, spoken, change) => {
    const tap = () => {
      change();
      draw();
      changed();
    };
    return button(drawn(name), tap, { class: "pickable", "aria-label": spoken });
  };
  function draw() {
    const each = given.map((face, at) => key(face, say("pageask-remove-die", { face }), () => given.splice(at, 1)));
    fill(tapped, diceRow("large", each, Array.from({ length: rules.dice - given.length }, emptyPlace)));
  }
  const keys = rules.die.map(({ name }) =>
    key(name, say("pageask-add-die", { face: name }), () => given.length < rules.dice && given.push(name)),
  );
  draw();
  return [tapped, small(say("pageask-tap-dice")), diceRow("large", keys)];
}

/** @type {Drawer} */
function ticks({ slots }, _, given, changed) {
  const offers = slots.map(({ name, label }) => {
    const toggle = () => {
      if (given.includes(name)) given.splice(given.indexOf(name), 1);
      else given.push(name);
      offer.setAttribute("aria-pressed", given.includes(name));
      changed();
    };
    const offer = button(label, toggle, { "aria-pressed": given.includes(name) });
    return offer;
  });
  return h("div", { class: "offers" }, offers);
}
