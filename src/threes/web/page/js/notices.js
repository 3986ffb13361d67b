// Telling the player something in passing: on the screen, or to a screen reader.

import { h } from "./dom.js";

const SPOKEN_KEPT = 6;
let fading;

export function toast(text) {
  const place = document.getElementById("toast");
  place.replaceChildren(h("p", {}, text));
  clearTimeout(fading);
  fading = setTimeout(() => place.replaceChildren(), 3000 + 50 * text.length);
}

export function announce(text) {
  const log = document.getElementById("announcer");
  log.append(h("p", {}, text));
  if (log.childElementCount > SPOKEN_KEPT) log.firstElementChild.remove();
}
