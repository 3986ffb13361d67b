// What every screen shares.

import { fill, h } from "../dom.js";
import { say } from "../words.js";
import { scoringTable } from "./scoring-table.js";

const PICTURES = { "phone-each": "📱📱", "one-phone": "📱", "real-dice": "🎲✏️" };

export function topBar(...tools) {
  const logo = h("img", { src: "icon.svg", alt: "" });
  const home = h("a", { class: "brand", href: "#" }, logo, say("page-name"));
  return h("header", { class: "top" }, home, h("div", { class: "tools" }, tools));
}

/** Draws a screen that is one narrow column under the top bar. */
export function narrowScreen(root, ...content) {
  fill(root, topBar(), h("main", { class: "narrow stack" }, content));
}

export function panel(title, ...content) {
  return h("section", { class: "panel stack" }, h("h2", {}, title), content);
}

/** A picture of a way to play. */
export function pictured(sitting) {
  return h("span", { class: "pictured", "aria-hidden": true }, PICTURES[sitting]);
}

export function explanation({ explanation: paragraphs, scoring_table: table }) {
  return paragraphs.map((words) => (words === table?.in_words ? scoringTable(table) : h("p", {}, words)));
}

/** A table's house rules and way of play, at a glance. */
export function summary(table) {
  const tags = table.summary.map((fact) => h("li", { class: "tag" }, fact));
  return h("ul", { class: "summary", "aria-label": say("page-summary") }, tags);
}
