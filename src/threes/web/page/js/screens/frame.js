// What every screen shares.

import { h } from "../dom.js";

export function topBar(...tools) {
  const logo = h("img", { src: "icon.svg", alt: "" });
  const home = h("a", { class: "brand", href: "#" }, logo, "Threes");
  return h("header", { class: "top" }, home, h("div", { class: "tools" }, tools));
}

export function panel(title, ...content) {
  return h("section", { class: "panel stack" }, h("h2", {}, title), content);
}

export function explanation(rules) {
  return rules.explanation.map((paragraph) => h("p", {}, paragraph));
}
