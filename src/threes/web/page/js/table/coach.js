// The coach during a game: the bar of chances, a hint, and the tutor's second thought.

import { closeDialog, closing, openDialog } from "../dialog.js";
import { button, h } from "../dom.js";
import { drawReport } from "../report.js";
import { say } from "../words.js";
import { colourOf } from "./players.js";

/** The figures themselves are shown beside the players' names. */
export function chanceBar({ table, outlook, finished }) {
  if (!table.options.chances || finished) return null;
  const share = (value, seat) => h("span", { "--share": value, ...colourOf(seat) });
  return h(
    "div",
    { class: "chances" },
    h("small", {}, outlook ? say("pagecoach-chances", { unit: outlook.unit }) : say("pagecoach-working")),
    outlook && h("div", { class: "bar" }, outlook.values.map(share)),
  );
}

export function hintButton(session) {
  return button(say("pagecoach-hint"), () => session.askHint(), {
    class: "ask",
    disabled: !session.mayAskHint,
    "aria-keyshortcuts": "H",
  });
}

export function hintCard({ hint }) {
  if (!hint) return null;
  return h(
    "div",
    { class: "hint panel", role: "group", "aria-label": say("pagecoach-hint-card"), tabindex: 0 },
    h("p", {}, h("b", {}, hint.report.title)),
    drawReport(hint.report),
  );
}

export function offerRethink({ rethink, answer }, goAhead) {
  const words = h("p", { "aria-live": "polite" }, rethink);
  const show = button(say("pagecoach-show-me"), () => {
    words.textContent = answer;
    show.disabled = true;
  });
  openDialog(
    say("common-are-you-sure"),
    words,
    button(say("pagecoach-think-again"), closeDialog, { class: "primary", autofocus: true }),
    show,
    button(say("pagecoach-anyway"), closing(goAhead)),
  );
}
