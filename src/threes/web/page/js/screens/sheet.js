// A blank scorecard to print, with the rules on it.

import { getRules, settingsOf } from "../api.js";
import { button, fill, h, labelled, picker, tableRow } from "../dom.js";
import { say, written } from "../words.js";
import { explanation, topBar } from "./frame.js";

const [USUAL_PLAYERS, MOST_PLAYERS] = [4, 12];

export function sheetLink(game, rules, seats = []) {
  const query = [...Object.entries(settingsOf(rules)), ...seats.map(({ name }) => ["player", name])];
  const starts = seats.map((seat) => seat.head_start);
  if (starts.some(Boolean)) query.push(["head-start", starts.join()]);
  return `#print/${game}?${new URLSearchParams(query)}`;
}

export async function sheetScreen(root, game, params) {
  const names = params.getAll("player").slice(0, MOST_PLAYERS);
  const rules = await getRules(game, params);
  const table = h("table", { "aria-label": say("pagesetup-blank") });
  const counts = Array.from({ length: MOST_PLAYERS }, (_, index) => [index + 1, index + 1]);
  const players = picker(counts, names.length || USUAL_PLAYERS, draw);

  function draw() {
    const columns = Array.from({ length: players.value }, (_, seat) => seat);
    const row = (label, words = []) =>
      tableRow(label, columns.map((seat) => words[seat] && h("bdi", {}, words[seat])));
    const starts = rules.sheet_start.map(written);
    const rows = [
      starts.length > 0 && row(say("pagesetup-head-start"), starts),
      ...rules.sheet_rows.map((label) => row(label)),
    ];
    const total = rules.sheet_total && h("tfoot", {}, row(rules.sheet_total));
    table.style.setProperty("--rows", rows.length);
    table.style.setProperty("--seats", players.value);
    fill(table, h("thead", {}, row(say("pagesetup-name"), names)), h("tbody", {}, rows), total);
  }

  const how = explanation(rules);
  const scoring = how.find((part) => part.matches(".scoring-table"));
  const paragraphs = how.filter((part) => part !== scoring);
  draw();
  document.title = say("pagesetup-blank-title", { game: rules.title });
  fill(
    root,
    topBar(
      button(say("pagesetup-back"), () => history.back()),
      button(say("pagesetup-print"), () => print(), { class: "primary" }),
    ),
    h(
      "main",
      { class: "sheet stack" },
      labelled(say("page-players"), players),
      h("h1", {}, rules.title),
      h("div", { class: "how" }, paragraphs, rules.sheet_note && h("p", {}, rules.sheet_note)),
      h("div", { class: "scores stack" }, scoring, table),
    ),
  );
}
