// The first screen: pick a game, join a table, or go back to one.

import { getMenu } from "../api.js";
import { pastTables } from "../device.js";
import { diceRow, die } from "../dice.js";
import { fill, form, h, labelled } from "../dom.js";
import { isolated } from "../words.js";
import { panel } from "./frame.js";

const SHOWN_AT_FIRST = 3;
const SAMPLE_FACES = [3, 1, 3, 5, 2, 4];

export async function homeScreen(root, after) {
  const { games } = await getMenu();
  const cards = (relative) =>
    h(
      "div",
      { class: relative ? "games relatives" : "games" },
      games.filter((game) => game.relative === relative).map((game) => gameCard(game, after)),
    );
  fill(
    root,
    h(
      "header",
      { class: "hero felt" },
      diceRow(
        "medium",
        [3, 3, 3].map((face) => die(face, { "aria-hidden": true })),
      ),
      h("h1", {}, "Threes"),
      h("p", {}, after ? "Same players. What next?" : "Dice games for the whole table."),
    ),
    h(
      "main",
      { class: "home stack" },
      !after && joinForm(),
      !after && pastPanel(),
      h("h2", {}, "Start a game"),
      cards(false),
      h("h2", {}, "Or one of the relatives"),
      cards(true),
    ),
  );
}

function gameCard(game, after) {
  const dice = SAMPLE_FACES.slice(0, game.dice).map((face) => die(face, { "aria-hidden": true }));
  return h(
    "a",
    { class: "game-card", href: `#new/${game.name}${after ? `?after=${after}` : ""}` },
    !game.relative && diceRow("small", dice),
    h("h3", {}, game.title),
    h("p", {}, game.summary),
  );
}

function joinForm() {
  const code = h("input", {
    class: "code",
    required: true,
    maxlength: 8,
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
  });
  const join = () => (location.hash = code.value.replace(/[^a-z0-9]/gi, "").toUpperCase());
  const submit = h("button", { class: "primary" }, "Join");
  return form(join, { class: "panel inline" }, labelled("Join with a code", code), submit);
}

function pastPanel() {
  const items = pastTables().map(pastItem);
  const list = (some) => h("ul", { class: "past" }, some);
  const [recent, older] = [items.slice(0, SHOWN_AT_FIRST), items.slice(SHOWN_AT_FIRST)];
  if (!items.length) return null;
  const more = h("details", {}, h("summary", {}, "Earlier tables"), list(older));
  return panel("Your tables", list(recent), older.length > 0 && more);
}

function pastItem({ code, title, names, when, result }) {
  const day = new Date(when).toLocaleDateString(undefined, { day: "numeric", month: "short" });
  const about = result ?? (names.map(isolated).join(", ") || "No players yet");
  return h(
    "li",
    {},
    h(
      "a",
      { href: `#${code}` },
      h("span", {}, h("b", {}, title), h("small", {}, `${day} · ${about}`)),
      h("span", { class: result ? "tag" : "tag lit" }, result ? "Review" : "Go on"),
    ),
  );
}
