// Setting up a table: how to sit, house rules, and how much the coach may say.

import { getRules, openTable, settingsOf } from "../api.js";
import { recall, remember } from "../device.js";
import { button, choice, fill, h } from "../dom.js";
import { toast } from "../notices.js";
import { explanation, panel, topBar } from "./frame.js";
import { houseRules } from "./house-rules.js";
import { sheetLink } from "./sheet.js";

const SITTINGS = [
  ["phone-each", "A phone each", "Everyone joins by scanning a code."],
  ["one-phone", "One phone", "Pass it around, or play against bots."],
  ["real-dice", "Real dice", "You roll, and the page keeps score."],
];

export async function setupScreen(root, game, after) {
  const options = { sitting: "phone-each", hints: true, chances: false, ...recall("options") };
  const [howToPlay, fields] = [h("div", { class: "stack" }), h("div", { class: "stack" })];
  const paper = h("a", { class: "quiet" }, "Print a blank scorecard");
  let rules = await getRules(game, {});
  let chosen = {};
  let changes = Promise.resolve();

  function draw() {
    const notice = rules.notice && h("p", { class: "banner" }, rules.notice);
    fill(howToPlay, explanation(rules));
    fill(fields, houseRules(rules.settings, change), notice);
    paper.href = sheetLink(game, rules);
  }

  // The server says which settings apply now, and what the rules have become.
  function change(name, value) {
    changes = changes.then(async () => {
      const wanted = { ...chosen, [name]: value ?? "none" };
      try {
        rules = await getRules(game, wanted);
        chosen = wanted;
      } catch (error) {
        toast(error.message);
      }
      draw();
    });
  }

  async function create({ currentTarget: pressed }) {
    pressed.disabled = true;
    await changes;
    const all = { ...remember("options", options), game, settings: settingsOf(rules) };
    await openTable(all, after).catch((error) => toast(error.message));
    pressed.disabled = false;
  }

  const sitting = ([value, label, help]) =>
    choice(label, help, {
      type: "radio",
      name: "sitting",
      checked: options.sitting === value,
      onchange: () => (options.sitting = value),
    });
  const coaching = (name, label, help) =>
    choice(label, help, {
      type: "checkbox",
      checked: options[name],
      onchange: ({ target }) => (options[name] = target.checked),
    });

  draw();
  document.title = `${rules.title} · Threes`;
  fill(
    root,
    topBar(),
    h(
      "main",
      { class: "narrow stack" },
      h("h1", {}, rules.title),
      howToPlay,
      h(
        "fieldset",
        { class: "panel" },
        h("legend", {}, "How will you play?"),
        SITTINGS.map(sitting),
      ),
      rules.settings.length > 0 &&
        h("details", { class: "panel" }, h("summary", {}, "House rules"), fields),
      panel(
        "Coach",
        coaching("hints", "Allow hints", "Players may ask for the best move."),
        coaching("chances", "Show who is ahead", "A bar of everyone's chances, move by move."),
      ),
      paper,
      h("div", { class: "actions" }, button("Set the table", create, { class: "primary" })),
    ),
  );
}
