// A turn that is entered again, for a correction. It stands in for the session, so that the table's
// own felt, keypad and buttons can draw it.

import { h } from "../dom.js";
import { choices, moveButtons } from "./controls.js";
import { tray } from "./felt.js";
import { keypad } from "./real-dice.js";

/**
 * @typedef {import("./session.js").Session} Session
 * @typedef {{ number: number, entries: string[], to_roll: number, controls: any }} Keypad
 * @typedef {(words: string, then?: string) => void} Enter `then` follows if the turn goes on.
 */

/**
 * @param {Session} session
 * @param {object} retake
 * @param {Keypad} retake.turn As the server has laid it out.
 * @param {Session["draft"]} retake.draft
 * @param {Enter} retake.enter
 * @param {() => void} retake.redraw
 */
export function drawRetake(session, { turn, draft, enter, redraw }) {
  /** @type {any} */
  const standIn = {
    table: session.table,
    game: turn,
    draft,
    myTurn: true,
    wantsFaces: turn.to_roll > 0,
    facesOnTheirWay: [],
    face: session.face.bind(session),
    mark: session.mark.bind(session),
    spelled: session.spelled.bind(session),
    miss: session.miss.bind(session),
    boxes: () => session.boxes(null),
    move: enter,
    choose: enter,
    /** @param {object} changes */
    redraft(changes) {
      Object.assign(draft, changes);
      redraw();
    },
  };
  const felt = h("div", { class: "felt stage" }, h("div", { class: "tray" }, tray(standIn)));
  const place = standIn.wantsFaces ? "choices tapping" : "choices";
  return [
    felt,
    h("div", { class: place }, keypad(standIn), choices(standIn)),
    h("div", { class: "actions" }, moveButtons(standIn)),
  ];
}
