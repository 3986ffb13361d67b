// The catalogue's sentences, in the reader's language. Python reads the same files.

import { FluentBundle, FluentNumber, FluentResource } from "../vendor/fluent-bundle/index.js";
import { ENGLISH, LANGUAGE, catalogueOf } from "./language.js";

/** @type {(code: string) => string} The English is British: no comma before "and". */
const localeOf = (code) => (code === ENGLISH ? "en-GB" : code);

/** @type {(given: { value: number }[]) => string} */
const WORD = ([{ value }]) => say("common-word", { number: value });

const bundles = Object.entries(await catalogueOf(LANGUAGE)).map(([code, text]) => {
  const bundle = new FluentBundle(localeOf(code), { functions: { WORD }, useIsolating: false });
  bundle.addResource(new FluentResource(text));
  return bundle;
});

/**
 * The sentence at `key`, or at `key.attribute`. True and false are the facts `yes` and `no`, and
 * an array is listed.
 * @param {string} key
 * @param {Record<string, any>} [facts]
 * @returns {string}
 */
export function say(key, facts = {}) {
  const [name, attribute] = key.split(".");
  const given = Object.fromEntries(Object.entries(facts).map(([id, fact]) => [id, plain(fact)]));
  for (const bundle of bundles) {
    const message = bundle.getMessage(name);
    const pattern = attribute ? message?.attributes[attribute] : message?.value;
    if (pattern) return formatted(bundle, pattern, given, key);
  }
  throw new Error(`The catalogue has no ${key}.`);
}

/** A missing fact does not stop the game. It is logged, which fails any test in a browser. */
function formatted(bundle, pattern, facts, key) {
  const faults = [];
  const sentence = bundle.formatPattern(pattern, facts, faults);
  for (const fault of faults) console.error(`${key}: ${fault.message}`);
  return sentence;
}

/**
 * A sentence with an element in it, such as a link, as parts to put on the page.
 * @param {string} key
 * @param {string} fact The name of the fact that the element stands for.
 * @param {Element} element
 */
export function sayAround(key, fact, element) {
  const [before, after] = say(key, { [fact]: "\0" }).split("\0");
  return [before, element, after];
}

/** @param {any} fact */
function plain(fact) {
  if (typeof fact === "boolean") return fact ? "yes" : "no";
  if (typeof fact === "number") return new FluentNumber(fact, { useGrouping: true }); // As in Python.
  return Array.isArray(fact) ? listed(fact) : fact;
}

/**
 * Things in a row, as in "Ann, Bob and Cy".
 * @param {(string | number)[]} things
 * @param {"conjunction" | "disjunction"} [type] The second is a list with "or".
 */
export function listed(things, type = "conjunction") {
  return new Intl.ListFormat(localeOf(LANGUAGE), { type }).format(things.map(written));
}

/** @type {(thing: string | number) => string} A number as the language writes it. */
export const written = (thing) => say("common-number", { number: thing });

/** @type {(when: string | number | Date) => string} As the history writes it: "3 May 2026". */
export const writtenDay = (when) =>
  new Intl.DateTimeFormat(localeOf(LANGUAGE), { dateStyle: "medium" }).format(new Date(when));

/** @type {(...some: any[]) => string} One sentence after another, without the empty ones. */
export const sentences = (...some) => some.filter(Boolean).join(say("common-between-sentences"));

/** @type {(text: string) => number} Its width in letters. A Japanese one is as wide as two. */
export const widthOf = (text) => [...text.replace(/[\u2e80-\ud7a3\uff01-\uff60]/g, "ww")].length;

/** A name inside a sentence, isolated so that a right-to-left one cannot reorder the rest. */
export function isolated(name) {
  return name && `\u2068${name}\u2069`; // A missing name stays missing, for `say` to report.
}
