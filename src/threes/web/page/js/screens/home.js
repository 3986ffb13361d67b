// The first screen: pick a game, join a table, or go back to one.

import { getMenu, getMyTables } from "../api.js";
import { pastTables } from "../device.js";
import { diceRow, die } from "../dice.js";
import { fill, form, h, labelled } from "../dom.js";
import { SHARED } from "../edition.js";
import { historyLinks } from "../history/frame.js";
import { listed, panel } from "./frame.js";

const SHOWN_AT_FIRST = 3;
const NO_CODE = "Type the table’s five letters, or paste its link.";
const SAMPLE_FACES = [3, 1, 3, 5, 2, 4];

export async function homeScreen(root, params) {
  const after = params.get("after");
  const noted = pastTables().map(({ code }) => code);
  const past = getMyTables(noted).catch(() => ({ tables: [] })); // This device's own notes will do.
  // The pocket answers only once its engine has loaded. Until then the notes hold the tables' place.
  const [{ games }, known] = await Promise.all([getMenu(), SHARED ? past : { tables: [] }]);
  const tables = h("div", { class: "stack" }, pastPanels(known));
  if (!SHARED) past.then((all) => fill(tables, pastPanels(all)));
  const shelf = (title, belongs) => {
    const some = games.filter(belongs);
    const cards = some.map((game) => gameCard(game, params));
    const props = { class: some[0]?.relative ? "games relatives" : "games" };
    return some.length > 0 && [h("h2", {}, title), h("div", props, cards)];
  };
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
      !after && SHARED && joinForm(),
      !after && tables,
      shelf("Start a game", (game) => !game.relative),
      !after && historyLinks(),
      shelf("Or a game of your own", (game) => game.own),
      shelf("Or one of the relatives", (game) => game.relative && !game.own),
    ),
  );
}

function gameCard(game, params) {
  const dice = SAMPLE_FACES.slice(0, game.dice).map((face) => die(face, { "aria-hidden": true }));
  return h(
    "a",
    { class: "game-card", href: `#new/${game.name}${params.has("after") ? `?${params}` : ""}` },
    !game.relative && diceRow("small", dice),
    h("h3", {}, game.title),
    h("p", {}, game.summary),
  );
}

function joinForm() {
  const code = h("input", {
    class: "code",
    required: true,
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
    oninput: () => code.setCustomValidity(codeIn(code.value) ? "" : NO_CODE),
  });
  const join = () => (location.hash = codeIn(code.value));
  const submit = h("button", { class: "primary" }, "Join");
  return form(join, { class: "panel inline" }, labelled("Join with a code", code), submit);
}

/** The code in a pasted link or message, or typed with spaces or dashes. */
function codeIn(text) {
  const capitals = text.toUpperCase();
  const found =
    capitals.match(/#([A-Z]{5})\b/) ??
    capitals.replace(/[^A-Z0-9]/g, "").match(/^([A-Z]{5})$/) ??
    capitals.match(/\b([B-DF-HJ-NP-TV-XZ]{5})\b(?!:)/); // A code has no vowels; nor has `https:`.
  return found?.[1];
}

/** The server knows how a table stands now. Of those only watched, there is this device's note. */
function pastPanels({ tables, deleted = [] }) {
  const watched = pastTables()
    .filter(({ code }) => !deleted.includes(code) && !tables.some((table) => table.code === code))
    .map(({ names, result, ...noted }) => ({
      ...noted,
      players: names,
      winners: [],
      status: result && "finished",
    }));
  const mine = [...tables.filter((table) => table.yours), ...watched];
  return [
    pastPanel(
      "Your tables",
      mine.sort((one, other) => other.when - one.when),
    ),
    SHARED &&
      pastPanel(
        "Other tables on this server",
        tables.filter((table) => !table.yours),
      ),
  ];
}

function pastPanel(title, tables) {
  const items = tables.map(pastItem);
  const list = (some) => h("ul", { class: "past" }, some);
  const [recent, older] = [items.slice(0, SHOWN_AT_FIRST), items.slice(SHOWN_AT_FIRST)];
  if (!items.length) return null;
  const more = h("details", {}, h("summary", {}, "Earlier tables"), list(older));
  return panel(title, list(recent), older.length > 0 && more);
}

function pastItem({ code, title, players, winners, status, when, yours }) {
  const day = new Date(when).toLocaleDateString(undefined, { day: "numeric", month: "short" });
  const about = winners.length ? `${listed(winners)} won` : listed(players) || "No players yet";
  let tag = h("span", { class: "tag" }, "Open");
  if (status === "finished") tag = h("span", { class: "tag" }, "Review");
  else if (yours) tag = h("span", { class: "tag lit" }, "Go on");
  const facts = [day, SHARED && code, about].filter(Boolean).join(" · ");
  const words = h("span", {}, h("b", {}, title), h("small", {}, facts));
  return h("li", {}, h("a", { href: `#${code}` }, words, tag));
}
