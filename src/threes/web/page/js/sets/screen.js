// One set of rules, from a link: what they are, and the ways to play, keep, send or change them.

import { ask, getRules } from "../api.js";
import { recall } from "../device.js";
import { closeDialog, openDialog } from "../dialog.js";
import { actions, button, h, pair, small } from "../dom.js";
import { asking, toast } from "../notices.js";
import { explanation, narrowScreen, panel, pictured } from "../screens/frame.js";
import { lastWayOfPlay } from "../screens/last-time.js";
import { openTable } from "../screens/opening.js";
import { SITTINGS } from "../screens/options-form.js";
import { isolated, say } from "../words.js";
import { keptSets, lookForSets, placeOf, removeSet } from "./kept.js";
import { NameForm } from "./naming.js";
import { waysToSend } from "./sending.js";

/** @typedef {import("./kept.js").RuleSet} RuleSet */

/** @type {(root: HTMLElement, link: string) => Promise<void>} */
export async function setScreen(root, link) {
  /** @type {[RuleSet, unknown]} */
  const [linked] = await Promise.all([ask(`rules/link?${new URLSearchParams({ link })}`), lookForSets()]);
  const rules = await getRules(linked.game, linked.settings);

  /** @param {RuleSet} set */
  function draw(set) {
    if (!root.isConnected) return;
    history.replaceState(null, "", placeOf(set));
    document.title = say("page-title", { screen: set.name });
    const isKept = keptSets().some((kept) => kept.link === set.link);
    const unusual = set.house_rules.length ? set.house_rules : [say("pagesets-usual")];
    const tags = unusual.map((rule) => h("li", { class: "tag" }, rule));
    const send = async () => openDialog(say("pagesets-send.title"), await waysToSend(set));
    narrowScreen(
      root,
      h("div", { class: "plaque felt" }, h("h1", { dir: "auto" }, set.name), h("p", {}, set.title)),
      h("ul", { class: "summary", "aria-label": say("page-house-rules") }, tags),
      isKept
        ? pair(
            asking(say("pagesets-send"), send, { class: "secondary" }),
            button(say("pagesets-rename"), () => askToRename(set, draw)),
            button(say("pagesets-remove"), () => askToRemove(set, () => draw(set))),
          )
        : panel(say("pagesets-keep-these"), nameForm(set, draw)),
      rules.form_notice && h("p", { class: "banner" }, rules.form_notice),
      panel(say("page-how-to-play"), explanation(rules)),
      actions(button(say("pagesets-play"), () => askHowToPlay(set), { class: "primary" })),
    );
  }
  draw(linked);
}

/** On the first screen, for those who have kept any. */
export function setsPanel() {
  /** @param {RuleSet} set */
  const item = (set) => {
    const words = h("span", {}, h("b", {}, isolated(set.name)), small(set.title));
    return h("li", {}, h("a", { href: placeOf(set) }, words, h("span", { class: "tag" }, say("pagehome-open"))));
  };
  return keptSets().length > 0 && panel(say("pagesets-ours"), h("ul", { class: "past" }, keptSets().map(item)));
}

/** @type {(set: RuleSet, sitting: string) => Promise<void>} */
export function playUnder({ game, settings }, sitting) {
  const players = recall("name") ? [{ name: recall("name") }] : [];
  return openTable({ ...lastWayOfPlay(), sitting, game, settings }, { players });
}

/** @param {RuleSet} set */
function askHowToPlay(set) {
  /** @param {string} sitting */
  const way = (sitting) => {
    const [title, help] = [say(`pagesetup-choice-${sitting}`), say(`pagesetup-choice-${sitting}.help`)];
    const label = [h("b", {}, title), pictured(sitting), small(help)];
    return asking(label, () => playUnder(set, sitting), { class: "game-card" });
  };
  openDialog(say("pagesetup-sitting"), SITTINGS.map(way));
}

/** @type {(set: RuleSet, onKept: (kept: RuleSet) => void, instead?: string[]) => HTMLElement} */
function nameForm(set, onKept, instead) {
  const naming = new NameForm(async () => set, onKept, instead);
  naming.name.value = set.name;
  return naming.element;
}

/** @type {(set: RuleSet, then: (renamed: RuleSet) => void) => void} */
function askToRename(set, then) {
  /** @param {RuleSet} renamed */
  const done = (renamed) => {
    dialog.close();
    then(renamed);
  };
  const dialog = openDialog(say("pagesets-rename"), nameForm(set, done, [set.name]));
}

/** @type {(set: RuleSet, then: () => void) => void} The screen stays, so they can be kept again. */
function askToRemove(set, then) {
  const name = isolated(set.name);
  const remove = async () => {
    await removeSet(set);
    dialog.close();
    toast(say("pagesets-removed", { name }));
    then();
  };
  const answers = pair(
    button(say("pagesets-remove.no"), closeDialog),
    asking(say("pagesets-remove.yes"), remove, { class: "danger" }),
  );
  const dialog = openDialog(say("pagesets-remove"), h("p", {}, say("pagesets-remove.question", { name })), answers);
}
