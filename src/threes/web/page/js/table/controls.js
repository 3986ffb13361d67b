// The buttons that make moves, as the server's scene has them.

import { button, h } from "../dom.js";
import { say } from "../words.js";
import { choice } from "./felt.js";

/**
 * @typedef {import("./session.js").Session} Session
 * @typedef {{ role: "main" | "stop" | "box" | "other", label: string, note: string, keys: string[],
 *   move: string | null, then: string | null, enabled: boolean, early: string }} Button
 * @typedef {{ buttons: Button[], combined: Button[], worth: import("./felt.js").Remark | null,
 *   tip: string, total: import("./felt.js").Total | null }} Choice
 */

const LOOKS = { main: "primary", stop: "secondary", box: "secondary", other: "" };
const PLACES = { main: "main", stop: "bank", box: "main", other: "other" };

/**
 * The large buttons at the foot.
 * @param {Session} session
 */
export function moveButtons(session) {
  const { game, draft, hint } = session;
  if (draft.box) return pressable(session, game.controls.boxes[draft.box]);
  const { buttons, combined } = choice(session);
  // Real dice are rolled on the table, and tapped on the keypad.
  const usable = buttons.filter(({ move }) => !(session.wantsFaces && move === "roll"));
  if (!usable.length) return h("p", { class: "waiting" }, instruction(session));
  if (!combined.length) return usable.map((each) => pressable(session, each));
  // Whoever asks the coach about the first step will also want to hear about the second.
  const offered = hint?.best ? buttons.map((each) => ({ ...each, then: "hint" })) : combined;
  return offered.map((each) => pressable(session, each));
}

/**
 * What to do, where no large button does it.
 * @param {Session} session
 */
function instruction({ game, draft, wantsFaces }) {
  if (!wantsFaces) return say("pagegame-choose-a-move");
  return say("pagegame-dice-to-tap", { dice: game.to_roll - draft.faces.length });
}

/**
 * The small buttons above those: the boxes of a scorecard, or the moves that a turn has named.
 * @param {Session} session
 */
export function choices(session) {
  const { game, myTurn } = session;
  const boxes = session.boxes(game.seat).map((box) => boxOffer(session, box));
  if (boxes.length) {
    return h("div", { class: "boxes", role: "group", "aria-label": say("pagegame-boxes") }, boxes);
  }
  /** @type {Button[]} */
  const others = myTurn ? game.controls.others : [];
  const moves = others.map((each) => pressable(session, each, each.move));
  const props = { class: "moves", role: "group", "aria-label": say("pagegame-moves") };
  return moves.length > 0 && h("div", props, moves);
}

/**
 * @param {Session} session
 * @param {Button} button
 * @param {string} [place] What the focus and a double tap know it by.
 */
function pressable(session, { role, label, note, keys, move, then, enabled, early }, place) {
  const ahead = early && session.facesOnTheirWay.length > 0;
  const words = [ahead ? early : label, note && h("small", {}, note)];
  const shortcuts = keys.filter((key) => key.length === 1).join(" ");
  return button(words, () => session.choose(move, then ?? undefined), {
    class: LOOKS[role],
    disabled: !(enabled || ahead) || session.draft.faces.length > 0,
    "aria-keyshortcuts": shortcuts.toUpperCase() || null,
    "data-key": place ?? PLACES[role],
  });
}

/**
 * A box, with what it would score.
 * @param {Session} session
 * @param {{ box: string, label: string, filled: boolean }} box
 */
function boxOffer(session, { box, label, filled }) {
  const { game, draft, myTurn } = session;
  const points = game.moves[`box ${box}`];
  const pick = () => session.redraft({ box: draft.box === box ? null : box });
  return button([h("span", {}, label), " ", h("b", {}, filled ? "✓" : points)], pick, {
    class: points ? "scoring" : null,
    disabled: !myTurn || !(box in game.controls.boxes),
    "aria-pressed": draft.box === box,
    "data-key": box,
  });
}
