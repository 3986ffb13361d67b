// Setting up a table.

import { openTable } from "../api.js";
import { recall, remember } from "../device.js";
import { actions, h } from "../dom.js";
import { SHARED } from "../edition.js";
import { asking } from "../notices.js";
import { say } from "../words.js";
import { narrowScreen, panel } from "./frame.js";
import { OptionsForm } from "./options-form.js";
import { sheetLink } from "./sheet.js";

const USUAL = { sitting: SHARED ? "phone-each" : "one-phone", hints: true, chances: false };

/** Where to pick another game for a finished table's players, who go on playing as they did. */
export function otherGameLink({ code, options: { sitting, hints, chances } }) {
  return `#?${new URLSearchParams({ after: code, sitting, hints, chances })}`;
}

function wayOfPlay(params) {
  if (!params.has("sitting")) return { ...USUAL, ...recall("options") };
  const [hints, chances] = ["hints", "chances"].map((name) => params.get(name) === "true");
  return { sitting: params.get("sitting"), hints, chances };
}

export async function setupScreen(root, game, params) {
  // The choices are kept with this step of the browser's history, so that Back returns to them.
  const form = await OptionsForm.load(
    history.state?.options ?? { ...wayOfPlay(params), game, settings: {} },
    (options) => root.isConnected && history.replaceState({ options }, ""),
  );

  async function create() {
    const options = await form.settled();
    if (!options) return;
    const { sitting, hints, chances } = options;
    remember("options", { sitting, hints, chances });
    await openTable(options, { after: params.get("after"), as_asked: true });
  }

  async function showSheet(event) {
    event.preventDefault();
    if (await form.settled()) location.hash = sheetLink(game, form.rules);
  }

  const paper = { class: "quiet", href: `#print/${game}`, onclick: showSheet };
  document.title = say("page-title", { screen: form.rules.title });
  narrowScreen(
    root,
    h("h1", {}, form.rules.title),
    form.element,
    h("a", paper, say("page-print-scorecard")),
    panel(say("page-how-to-play"), form.howToPlay),
    actions(asking(say("pagesetup-set-table"), create, { class: "primary" })),
  );
}
