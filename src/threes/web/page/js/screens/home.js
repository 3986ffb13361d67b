// The first screen: pick a game, join a table, or go back to one.

import { getMenu, post } from "../api.js";
import { pastTables, token } from "../device.js";
import { diceRow, die } from "../dice.js";
import { fill, folded, form, h, labelled, small, stack } from "../dom.js";
import { SHARED } from "../edition.js";
import { historyLinks } from "../history/frame.js";
import { isolated, listed, say } from "../words.js";
import { panel } from "./frame.js";

const SHOWN_AT_FIRST = 3;
const SAMPLE_FACES = [3, 1, 3, 5, 2, 4];

export async function homeScreen(root, params) {
  const after = params.get("after");
  const noted = pastTables().map(({ code }) => code);
  const past = post("tables/mine", { token, noted }).catch(() => ({ tables: [] }));
  // The pocket answers only once its engine has loaded. Until then the notes hold the tables' place.
  const [{ games }, known] = await Promise.all([getMenu(), SHARED ? past : { tables: [] }]);
  const tables = stack(pastPanels(known));
  if (!SHARED) past.then((all) => fill(tables, pastPanels(all)));
  const shelf = (title, belongs) => {
    const some = games.filter(belongs);
    const cards = some.map((game) => gameCard(game, params));
    const props = { class: some[0]?.relative ? "games relatives" : "games" };
    return some.length > 0 && [h("h2", {}, title), h("div", props, cards)];
  };
  const welcome = after ? say("page-what-next") : say("page-welcome");
  const greeting = [h("h1", {}, say("page-name")), h("p", {}, welcome)];
  fill(
    root,
    h("header", { class: "hero felt" }, picture("medium", [3, 3, 3]), greeting),
    h(
      "main",
      { class: "home stack" },
      !after && SHARED && joinForm(),
      !after && tables,
      shelf(say("page-start-a-game"), (game) => !game.relative),
      !after && historyLinks(),
      shelf(say("page-own-games"), (game) => game.own),
      shelf(say("page-relatives"), (game) => game.relative && !game.own),
    ),
  );
}

function picture(size, faces) {
  const dice = faces.map((face) => die(face, { "aria-hidden": true }));
  return diceRow(size, dice);
}

function gameCard(game, params) {
  return h(
    "a",
    { class: "game-card", href: `#new/${game.name}${params.has("after") ? `?${params}` : ""}` },
    !game.relative && picture("small", SAMPLE_FACES.slice(0, game.dice)),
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
    oninput: () => code.setCustomValidity(codeIn(code.value) ? "" : say("page-no-code")),
  });
  const join = () => (location.hash = codeIn(code.value));
  const submit = h("button", { class: "primary" }, say("page-join"));
  return form(join, { class: "panel inline" }, labelled(say("page-join-code"), code), submit);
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
  mine.sort((one, other) => other.when - one.when);
  const others = SHARED ? tables.filter((table) => !table.yours) : [];
  return [pastPanel(say("page-your-tables"), mine), pastPanel(say("page-other-tables"), others)];
}

function pastPanel(title, tables) {
  const items = tables.map(pastItem);
  const list = (some) => h("ul", { class: "past" }, some);
  const [recent, older] = [items.slice(0, SHOWN_AT_FIRST), items.slice(SHOWN_AT_FIRST)];
  if (!items.length) return null;
  const more = folded(say("page-earlier-tables"), {}, list(older));
  return panel(title, list(recent), older.length > 0 && more);
}

function pastItem({ code, title, players, winners, status, when, yours }) {
  const day = new Date(when).toLocaleDateString(undefined, { day: "numeric", month: "short" });
  const won = say("page-table-won", { names: winners.map(isolated), count: winners.length });
  const about = winners.length ? won : listed(players.map(isolated)) || say("page-no-players");
  let tag = h("span", { class: "tag" }, say("page-open"));
  if (status === "finished") tag = h("span", { class: "tag" }, say("page-review"));
  else if (yours) tag = h("span", { class: "tag lit" }, say("page-go-on"));
  const facts = [day, SHARED && code, about].filter(Boolean).join(" · ");
  const words = h("span", {}, h("b", {}, title), small(facts));
  return h("li", {}, h("a", { href: `#${code}` }, words, tag));
}
