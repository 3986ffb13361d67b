// The dice on the felt, as the server's scene lays them out.

import { diceRow, die, emptyPlace, tumblingDie } from "../dice.js";
import { button, h } from "../dom.js";
import { isolated, say, widthOf } from "../words.js";

/**
 * @typedef {import("./session.js").Session} Session
 * @typedef {{ face: number | null, look: string, counts?: string }} Die
 * @typedef {{ text: string, stress: string }} Remark
 * @typedef {{ figure: string, caption: string, named: boolean }} Total
 * @typedef {{ dice: Die[], pickable: boolean, shelf: Die[], trail: number[] | null,
 *   total: Total | null, remark: Remark | null, invitation: Remark | null }} Felt
 */

export function stage() {
  return h("section", { class: "felt stage", "aria-label": say("pagegame-the-dice"), tabindex: -1 });
}

/**
 * @param {Session} session
 * @param {HTMLElement} heading
 */
export function onStage(session, heading) {
  const { situation, goal, needs } = session.game;
  return [
    h("div", { class: "turn" }, heading, h("p", {}, situation)),
    h("p", { class: "goal" }, goal),
    needs && h("p", { class: "needs" }, needs),
    h("div", { class: "tray" }, tray(session)),
  ];
}

/** @param {Session} session */
export function tray(session) {
  const { game, tumbling, myTurn } = session;
  /** @type {Felt} */
  const felt = tumbling ?? game.felt;
  const ended = !tumbling && Boolean(game.tray?.ending);
  const picking = felt.pickable && myTurn;
  const shown = felt.dice.filter(({ face }) => !ended || face !== null);
  const dice = shown.map((each, index) =>
    picking ? pickable(session, each, index) : drawn(session, each),
  );
  const figure = (picking && choice(session).total) || felt.total;
  const sum = figure && total(session, figure, ended);
  if (!felt.trail) return [diceRow("large", dice), shelf(session, felt, sum, picking)];
  const earlier = felt.trail.map((face) => drawn(session, { face, look: "plain" }));
  const middle = dice.length > 0 && diceRow(dice.length > 2 ? "medium" : "huge", dice);
  return sum ? [diceRow("tiny", earlier), h("div", { class: "beside" }, middle, sum)] : middle;
}

/**
 * The places on the felt of the dice that are picked. Held dice stay so until they are tapped.
 * @param {Session} session
 * @returns {number[]}
 */
function picked({ draft, game }) {
  /** @type {Die[]} */
  const dice = game.felt.dice;
  return draft.picked ?? [...dice.keys()].filter((index) => dice[index].look === "held");
}

/**
 * What the scene offers for the dice that are picked. Where it suggests a pick, that or the coach's
 * stands until the player makes another.
 * @param {Session} session
 * @returns {import("./controls.js").Choice}
 */
export function choice(session) {
  const { game, hint } = session;
  const faces = picked(session).map((index) => game.felt.dice[index].face);
  const own = `keep ${session.spelled(faces.sort((a, b) => a - b)) || "none"}`;
  const move = game.best_pick && !faces.length ? (hint?.best ?? game.best_pick) : own;
  return game.controls.picks[move] ?? game.controls.otherwise;
}

/**
 * @param {Session} session
 * @param {Die} die
 * @param {object} [props]
 */
function drawn(session, { face, look, counts }, props) {
  if (face === null) return emptyPlace();
  if (look === "thrown") return tumblingDie(session.mark(face), session.marks);
  const hidden = look === "idle" ? { "aria-hidden": true } : null;
  const unlikeFace = counts === session.face(face).name ? "" : counts;
  return die(session.mark(face), { class: `die ${look}`, ...hidden, ...props }, unlikeFace);
}

/**
 * @param {Session} session
 * @param {Die} die
 * @param {number} index
 */
function pickable(session, { face, look, counts }, index) {
  const now = picked(session);
  const others = now.filter((other) => other !== index);
  const toggle = () =>
    session.redraft({ picked: now.includes(index) ? others : [...now, index], box: null });
  const { keep_label: label, key } = session.face(face);
  const shown = { face, look: look === "best" ? look : "plain", counts };
  return button(drawn(session, shown, { "aria-hidden": true }), toggle, {
    class: "pickable",
    disabled: look === "faint",
    "aria-label": label,
    "aria-pressed": now.includes(index),
    "aria-keyshortcuts": session.wantsFaces ? null : key,
    "data-key": `die ${index}`,
  });
}

/**
 * What goes under the dice in play: those set aside, the turn's total, and a few words.
 * @param {Session} session
 * @param {Felt} felt
 * @param {HTMLElement | null} sum
 * @param {boolean} picking
 */
function shelf(session, felt, sum, picking) {
  const aside = felt.shelf.map((each) => drawn(session, each));
  const remark = (picking && felt.invitation) || felt.remark;
  const { worth, tip } = choice(session);
  const untouched = !session.draft.picked?.length;
  return h(
    "div",
    { class: worth && !session.tumbling ? "shelf worth" : "shelf" },
    aside.length > 0 && diceRow("small", aside),
    sum,
    remark?.text && h("p", { class: "remark" }, stressed(remark)),
    picking && worth && h("p", { class: "remark" }, stressed(worth), untouched && tip && ` ${tip}`),
  );
}

/** @param {Remark} remark */
function stressed({ text, stress }) {
  const at = text.lastIndexOf(stress);
  if (!stress || at < 0) return text;
  return [text.slice(0, at), h("b", {}, stress), text.slice(at + stress.length)];
}

/**
 * Once a turn is over and the headline has moved on, the caption says whose the dice are.
 * @param {Session} session
 * @param {Total} total
 * @param {boolean} ended
 */
function total({ game, shortNames }, { figure, caption, named }, ended) {
  const { seat, ending, lost } = game.tray ?? {};
  const whose = () => say("pagegame-whose", { name: isolated(shortNames[seat]), ending, lost });
  const words = h("span", {}, ended ? whose() : caption);
  const props = { class: named ? "total named" : "total", "--letters": widthOf(figure) };
  return h("p", props, h("b", {}, figure), " ", words);
}
