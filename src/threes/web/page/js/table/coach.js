// The coach during a game: the bar of chances, a hint, and the tutor's second thought.

import { closeDialog, closing, openDialog } from "../dialog.js";
import { button, h } from "../dom.js";
import { UNITS, titled } from "../words.js";
import { colourOf } from "./players.js";

const MOVES_SHOWN = 3;

export function chanceBar({ table, outlook, seats, finished }) {
  if (!table.options.chances || finished) return null;
  if (!outlook) return h("div", { class: "chances" }, h("small", {}, "Working out the chances…"));
  const share = (value, seat) => h("span", { "--share": value, ...colourOf(seat) });
  const figure = (shown, seat) =>
    h("li", colourOf(seat), h("bdi", {}, seats[seat].name), " ", h("b", {}, shown));
  return h(
    "div",
    { class: "chances" },
    outlook.unit === "win" && h("div", { class: "bar" }, outlook.values.map(share)),
    h(
      "ul",
      { class: "legend" },
      h("li", { class: "unit" }, UNITS[outlook.unit]),
      outlook.shown.map(figure),
    ),
  );
}

export function hintCard({ hint }) {
  if (!hint) return null;
  const best = Object.entries(hint.moves).slice(0, MOVES_SHOWN);
  const row = ([move, value]) => h("li", { class: "spread" }, titled(move), h("b", {}, value));
  return h(
    "div",
    { class: "hint panel" },
    h("p", {}, h("b", {}, hint.sentence)),
    h("small", {}, hint.note || UNITS[hint.unit]),
    h("ul", {}, best.map(row)),
  );
}

export function offerRethink(sentence, goAhead) {
  openDialog(
    "Are you sure?",
    h("p", {}, sentence),
    button("Think again", closeDialog, { class: "primary", autofocus: true }),
    button("Do it anyway", closing(goAhead)),
  );
}
