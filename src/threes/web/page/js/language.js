// Which language this device reads. Only that one's words are fetched.

import { LANGUAGES } from "./languages.js";

export const ENGLISH = "en";
const CHOSEN = "threes.language";

/** The one that was chosen here, or else the browser's. `pt` will do for `pt-BR`. */
export const LANGUAGE = [chosen(), ...navigator.languages, ENGLISH]
  .flatMap((code) => [code, code.split("-")[0]])
  .find((code) => Object.keys(LANGUAGES).includes(code));

/** @returns {string} */
function chosen() {
  try {
    return history.state?.language ?? localStorage.getItem(CHOSEN) ?? "";
  } catch {
    return "";
  }
}

/**
 * @param {string} code
 * @returns {Promise<Record<string, string>>} Fluent text by language: this one's, and then English.
 */
export async function catalogueOf(code) {
  return (await import(`../languages/${code}/page.js`)).CATALOGUE;
}

/**
 * Loads the page again in that language. It fails, and changes nothing, if the words cannot be had.
 * @param {string} code
 */
export async function chooseLanguage(code) {
  await fetch(`languages/${code}/page.js`);
  try {
    localStorage.setItem(CHOSEN, code);
  } catch {
    history.replaceState({ ...history.state, language: code }, ""); // Good until the page is closed.
  }
  location.reload();
}
