// Small helpers for wording.

/** `full-house` becomes `Full house`. */
export function titled(word) {
  return word[0].toUpperCase() + word.slice(1).replaceAll("-", " ");
}

export function counted(count, one, many = `${one}s`) {
  return `${count} ${count === 1 ? one : many}`;
}

/** A name inside a sentence, isolated so that a right-to-left one cannot reorder the rest. */
export function isolated(name) {
  return `\u2068${name}\u2069`;
}

/** What the coach's figures measure. */
export const UNITS = { win: "Chance of winning", turns: "Turns expected", score: "Score expected" };
