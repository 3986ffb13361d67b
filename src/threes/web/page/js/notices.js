// Telling the player something in passing: on the screen, or to a screen reader.

import { button, h } from "./dom.js";

const SPOKEN_KEPT = 6;
let fading;

export function toast(text) {
  const place = document.getElementById("toast");
  place.replaceChildren(h("p", {}, text));
  clearTimeout(fading);
  fading = setTimeout(() => place.replaceChildren(), 3000 + 50 * text.length);
}

/** @param {Error} error */
export const complain = (error) => toast(error.message);

/**
 * A button that asks the server for something, once however often it is tapped.
 * @param {string | Element[]} label
 * @param {() => Promise<unknown>} action
 * @param {object} [props]
 */
export function asking(label, action, props) {
  const control = button(label, press, props);
  async function press() {
    if (control.classList.contains("sending")) return;
    control.classList.add("sending");
    await action().catch(complain);
    control.classList.remove("sending");
  }
  return control;
}

export function announce(text) {
  const log = document.getElementById("announcer");
  log.append(h("p", {}, text));
  if (log.childElementCount > SPOKEN_KEPT) log.firstElementChild.remove();
}
