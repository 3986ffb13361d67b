// What the history's screens share.

import { button, fill, h, link, stack } from "../dom.js";
import { toast } from "../notices.js";
import { topBar } from "../screens/frame.js";
import { say } from "../words.js";

const PLACES = ["history", "stats", "puzzle"];

/** @param {string} [here] */
export function historyLinks(here) {
  const links = PLACES.map((place) =>
    link(say(`pagehistory-place-${place}`), `#${place}`, { "aria-current": place === here }),
  );
  return h("nav", { class: "pair places", "aria-label": say("pagehistory-places") }, links);
}

/**
 * Draws the frame at once, since the history may take a while to answer.
 * @param {HTMLElement} root
 * @param {string} here
 * @returns {(title: string, ...content: unknown[]) => void} Shows the screen's own part.
 */
export function historyFrame(root, here) {
  const body = stack(waiting(say("pagehistory-looking")));
  fill(root, topBar(), h("main", { class: "narrow stack history" }, historyLinks(here), body));
  return (title, ...content) => {
    if (root.isConnected) document.title = say("page-title", { screen: title });
    fill(body, h("h1", {}, h("bdi", {}, title)), content);
  };
}

/** @param {string} text */
export function waiting(text) {
  return h("p", { class: "waiting", role: "status" }, text);
}

/**
 * A button that asks the server for something, once however often it is tapped.
 * @param {string} label
 * @param {() => Promise<unknown>} action
 * @param {object} [props]
 */
export function asking(label, action, props) {
  /** @type {HTMLButtonElement} */
  const control = button(label, press, props);
  let busy = false;
  async function press() {
    if (busy) return;
    busy = control.classList.toggle("sending", true);
    await action().catch((error) => toast(error.message));
    busy = control.classList.toggle("sending", false);
  }
  return control;
}

/**
 * @param {string[][]} offers Each value, with its label.
 * @param {string | null} chosen
 * @param {(value: string) => void} [onChange]
 * @returns {HTMLSelectElement}
 */
export function picker(offers, chosen, onChange) {
  const options = offers.map(([value, label]) =>
    h("option", { value, selected: value === chosen }, label),
  );
  const select = h("select", { onchange: () => onChange?.(select.value) }, options);
  return select;
}
