// Setting up a table: how to play, and by which rules. Its players sit down in the lobby.

import { getMenu, getRules } from "../api.js";
import { remember } from "../device.js";
import { actions, h } from "../dom.js";
import { asking } from "../notices.js";
import { keptSets } from "../sets/kept.js";
import { say } from "../words.js";
import { narrowScreen, panel } from "./frame.js";
import { lastWayOfPlay } from "./last-time.js";
import { openTable } from "./opening.js";
import { OptionsForm } from "./options-form.js";
import { sheetLink } from "./sheet.js";

/** @typedef {import("./options-form.js").Options} Options */

/**
 * Where to pick another game for a finished table's players, who go on playing as they did.
 * @param {{ code: string, options: Options }} table
 */
export function otherGameLink({ code, options: { sitting, hints, chances } }) {
  const params = { after: code, sitting, hints: String(hints), chances: String(chances) };
  return `#games?${new URLSearchParams(params)}`;
}

/** @param {URLSearchParams} params What they leave out is as it was last time. */
function wayOfPlay(params) {
  const last = lastWayOfPlay();
  /** @param {"hints" | "chances"} name */
  const isOn = (name) => (params.has(name) ? params.get(name) === "true" : last[name]);
  const sitting = params.get("sitting") ?? last.sitting;
  return { sitting, hints: isOn("hints"), chances: isOn("chances") };
}

/** @param {Options} options The usual rules are in the menu, so the pocket's engine can be late. */
async function rulesFor({ game, settings }) {
  /** @type {import("./games.js").Game[]} */
  const games = Object.keys(settings).length ? [] : (await getMenu()).games;
  return games.find(({ name }) => name === game)?.rules ?? getRules(game, settings);
}

/** @type {(root: HTMLElement, game: string, params: URLSearchParams) => Promise<void>} */
export async function setupScreen(root, game, params) {
  // The choices are kept with this step of the browser's history, so that Back returns to them.
  const settings = keptSets(game)[0]?.settings ?? {};
  const chosen = history.state?.options ?? { ...wayOfPlay(params), game, settings };
  const form = new OptionsForm(chosen, await rulesFor(chosen), (options) => {
    if (root.isConnected) history.replaceState({ options }, "");
  });

  if (!history.state?.options) form.houseRules.open = false; // A set's rules are beside its name.

  async function create() {
    const options = await form.settled();
    if (!options) return;
    const { sitting, hints, chances } = options;
    remember("options", { sitting, hints, chances });
    await openTable(options, { after: params.get("after"), as_asked: true });
  }

  /** @param {Event} event */
  async function showSheet(event) {
    event.preventDefault();
    if (await form.settled()) location.hash = sheetLink(game, form.rules);
  }

  const paper = { class: "quiet", href: `#print/${game}`, onclick: showSheet };
  document.title = say("page-title", { screen: form.rules.title });
  narrowScreen(
    root,
    h("h1", { class: "plaque felt" }, form.rules.title),
    form.element,
    h("a", paper, say("page-print-scorecard")),
    panel(say("page-how-to-play"), form.howToPlay),
    actions(asking(say("pagesetup-set-table"), create, { class: "primary" })),
  );
}
