// Changing who plays once the game has begun, and ending it early. The server says who may.

import { recall, remember } from "../device.js";
import { closeDialog, openDialog } from "../dialog.js";
import { button, fill, form, h, labelled, pair, picker, small, stack } from "../dom.js";
import { SHARED } from "../edition.js";
import { toast } from "../notices.js";
import { pointsInput, wholeNumber } from "../numbers.js";
import { isolated, say } from "../words.js";

/**
 * @typedef {import("./session.js").Session} Session
 * @typedef {{ name: string, yours: boolean, left: boolean, may_leave: boolean }} Seat
 */

/**
 * The menu's buttons.
 * @param {Session} session
 */
export function comingsMenu(session) {
  const { table, finished, television } = session;
  if (television || !table.started) return null;
  if (!table.may_rearrange) return askToJoinButton(session);
  const rename = button(say("pagecoming-rename"), () => showRename(session));
  if (finished) return rename;
  const mayLeave = seatsOf(session).some((seat) => seat.may_leave);
  return [
    button(say("pagecoming-add"), () => showAdd(session)),
    mayLeave && button(say("pagecoming-leave"), () => showLeave(session)),
    rename,
    button(say("pagecoming-end"), () => showEnd(session)),
  ];
}

/** @param {Session} session */
export function askToJoinButton(session) {
  return !session.finished && button(say("pagecoming-ask"), () => showAskToJoin(session));
}

/**
 * What a button does that makes a change with no dialog.
 * @param {Session} session
 * @param {{ type: string, name: string }} message
 */
export function atOnce(session, message) {
  return async () => {
    if (session.unanswered.some(({ type }) => type === message.type)) return;
    const reply = await request(session, { ...message });
    if (reply.type === "refused") toast(reply.message);
  };
}

/** @param {Session} session */
function showAskToJoin(session) {
  const name = nameField(recall("name", ""));
  showForm(session, {
    title: say("pagecoming-ask"),
    fields: [h("p", {}, say("pagecoming-about-asking")), labelled(say("pagelobby-your-name"), name)],
    action: say("pagecoming-ask"),
    message() {
      remember("name", name.value.trim());
      return { type: "ask-to-join", name: name.value };
    },
  });
}

/** @param {Session} session */
function showAdd(session) {
  const { code, game, table } = session;
  const name = nameField("");
  const naming = labelled(say("pagecoming-name"), name);
  /** @type {{ kind: string, name: string, face: string, about: string }[]} */
  const bots = table.rules.bots;
  const kinds = bots.map(({ kind, ...bot }) => [kind, say("pagecoming-a-bot", bot)]);
  const who = picker([["", say("pagecoming-a-person")], ...kinds], "", () => {
    naming.hidden = name.disabled = who.value !== "";
  });
  const points = pointsInput();
  const phoneEach = SHARED && table.options.sitting === "phone-each";
  showForm(session, {
    title: say("pagecoming-add"),
    fields: [
      labelled(say("pagecoming-who"), who),
      naming,
      game.shows !== "hands" && [
        labelled(say(`pagecoming-starting-${game.shows}`), points),
        small(say("pagecoming-usual-start")),
      ],
      phoneEach && small(say("pagecoming-own-phone", { code })),
    ],
    action: say("pagecoming-add-them"),
    message: () => ({
      ...(who.value ? { type: "add-bot", kind: who.value } : { type: "add", name: name.value }),
      points: points.value ? wholeNumber(points.value) : null,
    }),
  });
}

/** @param {Session} session */
function showLeave(session) {
  const seats = seatsOf(session);
  const who = playerPicker(seats.filter((seat) => seat.may_leave));
  const endsGame = seats.filter((seat) => !seat.left).length === 2;
  showForm(session, {
    title: say("pagecoming-leave"),
    fields: [
      labelled(say("pagecoming-who-leaves"), who),
      h("p", {}, say("pagecoming-about-leaving")),
      endsGame && h("b", {}, say("pagecoming-last-one-wins")),
    ],
    action: say("pagecoming-leave-them"),
    message: () => ({ type: "leave", name: who.value }),
  });
}

/** @param {Session} session */
function showRename(session) {
  const who = playerPicker(seatsOf(session));
  const name = nameField("");
  showForm(session, {
    title: say("pagecoming-rename"),
    fields: [labelled(say("pagecoming-whose-name"), who), labelled(say("pagecoming-new-name"), name)],
    action: say("pagecoming-rename-them"),
    message: () => ({ type: "rename", name: who.value, to: name.value }),
  });
}

/**
 * The server ends the game only with the winners who were shown.
 * @param {Session} session
 */
function showEnd(session) {
  const outcome = stack();
  /** @type {number[]} */
  let winners = [];
  function showOutcome() {
    const { game, seats } = session;
    winners = game.leaders;
    const names = winners.map((seat) => isolated(seats[seat].name));
    fill(
      outcome,
      seats.length > 1 && h("b", {}, say("pagecoming-would-win", { names, count: names.length })),
      game.round_unfinished && h("p", {}, say("pagecoming-whole-rounds")),
    );
  }
  showOutcome();
  showForm(session, {
    title: say("pagecoming-end-now"),
    fields: [outcome],
    action: say("pagecoming-end"),
    cancel: say("pagecoming-keep-playing"),
    message: () => ({ type: "end", winners }),
    onRefusal: showOutcome,
  });
}

/**
 * A dialog that stays open until the server has agreed, and otherwise shows why not.
 * @param {Session} session
 * @param {object} dialog
 * @param {string} dialog.title
 * @param {unknown[]} dialog.fields
 * @param {string} dialog.action The label of the button that sends it.
 * @param {string} [dialog.cancel]
 * @param {() => object} dialog.message What the fields now say.
 * @param {() => void} [dialog.onRefusal]
 */
function showForm(session, { title, fields, action, cancel, message, onRefusal }) {
  const notice = h("div", { role: "alert", class: "stack" });
  const submit = h("button", { class: "primary", "data-key": "submit" }, action);
  async function send() {
    if (submit.classList.contains("sending")) return;
    submit.classList.add("sending");
    const reply = await request(session, message());
    submit.classList.remove("sending");
    if (reply.type !== "refused") return dialog.open && closeDialog();
    if (!dialog.open) return toast(reply.message);
    onRefusal?.();
    fill(notice, h("p", { class: "banner" }, reply.message)).scrollIntoView({ block: "nearest" });
  }
  const buttons = pair(button(cancel ?? say("pagecoming-cancel"), closeDialog), submit);
  const props = { class: "stack", oninput: () => fill(notice) };
  const dialog = openDialog(title, form(send, props, fields, notice, buttons));
}

/**
 * These hold however far the game has moved on, so none is begun while the link is down.
 * @param {Session} session
 * @param {object} message
 */
async function request(session, message) {
  if (!session.online) return { type: "refused", message: say("pageroom-not-connected") };
  return session.request(message);
}

/**
 * @param {Session} session
 * @returns {Seat[]}
 */
function seatsOf(session) {
  return session.seats;
}

/**
 * It starts at this device's player, if there is just one. Otherwise someone must be picked.
 * @param {Seat[]} seats
 * @returns {HTMLSelectElement}
 */
function playerPicker(seats) {
  const own = seats.filter((seat) => seat.yours);
  const offers = seats.map(({ name }) => [name, name]);
  const select = own.length === 1 ? picker(offers, own[0].name) : picker([["", ""], ...offers], "");
  select.required = true;
  return select;
}

/**
 * @param {string} value
 * @returns {HTMLInputElement}
 */
function nameField(value) {
  return h("input", { value, required: true, maxlength: 80, autocomplete: "off", dir: "auto" });
}
