// The buttons in a table's top bar, and the menu behind them.

import { recordDownload } from "../api.js";
import { recall, remember } from "../device.js";
import { closeDialog, openDialog } from "../dialog.js";
import { button, choice, h } from "../dom.js";
import { SHARED } from "../edition.js";
import { explanation, summary } from "../screens/frame.js";
import { sheetLink } from "../screens/sheet.js";
import { playTune } from "../sound.js";
import { showFairness } from "./fairness.js";
import { invitation } from "./invite.js";
import { showSeats } from "./seats.js";

const KEYS = "Keys: R rolls, B banks, 1 to 6 pick dice, K keeps, H hints, U undoes.";

export function tools(session, seatsToPrint) {
  const showRules = () => {
    const { rules } = session.table;
    const keys = h("small", { class: "keys" }, KEYS);
    openDialog(rules.title, summary(session.table), explanation(rules), keys);
  };
  return [
    button("Rules", showRules),
    button("Menu", () => showMenu(session, seatsToPrint)),
  ];
}

function showMenu(session, seatsToPrint) {
  const { code, table, television } = session;
  const link = (label, href) => h("a", { class: "button", href }, label);
  const print = (event) => {
    event.preventDefault();
    const [{ options, rules }, seats] = [session.table, seatsToPrint()];
    if (seats) location.hash = sheetLink(options.game, rules, seats);
    else closeDialog();
  };
  const paper = { class: "button", href: `#print/${table.options.game}`, onclick: print };
  openDialog(
    SHARED ? `Table ${code}` : "Menu",
    preference("sound", "Sound", "Dice, busts and fanfares."),
    table.options.hints &&
      preference("tutor", "Tutor", "Ask me to think again before a costly move."),
    SHARED && button("Invite someone", () => openDialog("Invite someone", invitation(code))),
    !television && table.seats.length > 0 && button("Seats", () => showSeats(session)),
    television && link("Leave the television view", `#${code}`),
    SHARED && !television && link("Television view", `#${code}/tv`),
    SHARED && table.proof && button("Fair dice", () => showFairness(session)),
    table.started && h("a", { class: "button", ...recordDownload(code) }, "Download the record"),
    h("a", paper, "Print a blank scorecard"),
  );
}

function preference(name, label, help) {
  const onchange = ({ target }) => {
    remember(name, target.checked);
    playTune("turn");
  };
  return choice(label, help, { type: "checkbox", checked: Boolean(recall(name)), onchange });
}
