// A blank scorecard to print, with the rules on it.

import { getRules, settingsOf } from "../api.js";
import { button, fill, h } from "../dom.js";
import { titled } from "../words.js";
import { explanation, topBar } from "./frame.js";

const PLAYERS = 6;
const ROWS = 18;

export function sheetLink(game, rules) {
  return `#print/${game}?${new URLSearchParams(settingsOf(rules))}`;
}

export async function sheetScreen(root, game, settings) {
  const rules = await getRules(game, settings);
  const numbers = Array.from({ length: ROWS }, (_, index) => index + 1);
  const labels = rules.rows.length ? rules.rows.map(titled) : numbers;
  const blanks = () => Array.from({ length: PLAYERS }, () => h("td"));
  const row = (label) => h("tr", {}, h("th", { scope: "row" }, label), blanks());
  document.title = `${rules.title} scorecard`;
  fill(
    root,
    topBar(
      button("Back", () => history.back()),
      button("Print", () => print(), { class: "primary" }),
    ),
    h(
      "main",
      { class: "sheet stack" },
      h("h1", {}, rules.title),
      explanation(rules),
      h("table", { "aria-label": "Blank scorecard" }, ["Name", ...labels, "Total"].map(row)),
    ),
  );
}
