// The buttons in a table's top bar, and the menu behind them.

import { recordDownload } from "../api.js";
import { recall, remember } from "../device.js";
import { closeDialog, openDialog } from "../dialog.js";
import { button, choice, h, link } from "../dom.js";
import { SHARED } from "../edition.js";
import { explanation, summary } from "../screens/frame.js";
import { languagePicker } from "../screens/language-picker.js";
import { sheetLink } from "../screens/sheet.js";
import { playTune } from "../sound.js";
import { say } from "../words.js";
import { comingsMenu } from "./comings.js";
import { showFairness } from "./fairness.js";
import { invitation } from "./invite.js";
import { showSeats } from "./seats.js";

export function tools(session, seatsToPrint) {
  const showRules = () => {
    const { rules } = session.table;
    const keys = h("small", { class: "keys" }, say("pageroom-keys"));
    openDialog(rules.title, summary(session.table), explanation(rules), keys);
  };
  const openMenu = () => showMenu(session, seatsToPrint);
  return [button(say("pageroom-rules"), showRules), button(say("pageroom-menu"), openMenu)];
}

function showMenu(session, seatsToPrint) {
  const { code, table, seats, television } = session;
  const invite = say("pageroom-invite");
  const print = (event) => {
    event.preventDefault();
    const [{ options, rules }, typed] = [session.table, seatsToPrint()];
    if (typed) location.hash = sheetLink(options.game, rules, typed);
    else closeDialog();
  };
  openDialog(
    SHARED ? say("pageroom-table", { code }) : say("pageroom-menu"),
    languagePicker(),
    comingsMenu(session),
    preference("sound"),
    table.options.hints && preference("tutor"),
    SHARED && button(invite, () => openDialog(invite, invitation(code))),
    !television && seats.length > 0 && button(say("pageroom-seats"), () => showSeats(session)),
    television && link(say("pageroom-leave-television"), `#${code}`),
    SHARED && !television && link(say("pageroom-television"), `#${code}/tv`),
    SHARED && table.proof && button(say("pageroom-fair-dice"), () => showFairness(session)),
    table.started && link(say("page-download-record"), null, recordDownload(code)),
    link(say("page-print-scorecard"), `#print/${table.options.game}`, { onclick: print }),
  );
}

function preference(name) {
  const onchange = ({ target }) => {
    remember(name, target.checked);
    playTune("turn");
  };
  const input = { type: "checkbox", checked: Boolean(recall(name)), onchange };
  return choice(say(`pageroom-choice-${name}`), say(`pageroom-choice-${name}.help`), input);
}
