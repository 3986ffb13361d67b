// What the history's screens share.

import { fill, h, link, stack, waiting } from "../dom.js";
import { topBar } from "../screens/frame.js";
import { say } from "../words.js";

const PLACES = ["history", "stats", "puzzle"];

/** @param {string} [here] */
function historyLinks(here) {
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
