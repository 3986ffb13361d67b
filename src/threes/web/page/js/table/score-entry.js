// With real dice: giving a whole turn's score. The server first says what the entry would do, and
// an unlikely one is put to the player before it is saved.

import { closeDialog, openDialog } from "../dialog.js";
import { button, fill, form, h, labelled, picker } from "../dom.js";
import { toast } from "../notices.js";
import { pointsInput, wholeNumber } from "../numbers.js";
import { isolated, say } from "../words.js";

const OVERDUE_MS = 2500;

/**
 * @typedef {import("./session.js").Session} Session
 * @typedef {{ words: string, points: number }} Filling What the fields start with.
 */

/**
 * @param {Session} session
 * @param {Filling} [filling] From a dialog that a reload closed before it had saved.
 */
export function showScoreEntry(session, filling) {
  const { turn, game, seats } = session;
  const open = session.boxes(game.seat).filter(({ filled }) => !filled);
  const { fields, words } = scoreFields(open, filling);
  const notice = h("div", { role: "alert", class: "stack" });
  const save = h("button", { class: "primary", "data-key": "save" }, say("pagegame-save"));
  let sending = false;

  /** @param {object} message */
  async function send(message) {
    if (sending) return null;
    [sending, save.textContent] = [true, say("pagegame-saving")];
    const reply = await patiently(session, message, notice);
    [sending, save.textContent] = [false, say("pagegame-save")];
    if (reply.type !== "refused") return reply;
    warn(notice, reply.message);
    return null;
  }

  /** @param {{ version: number, words: string }} preview Just what was shown is done. */
  async function commit({ version, words }) {
    if ((await send({ type: "move", version, words })) && dialog.open) closeDialog();
  }

  async function check() {
    if (session.turn !== turn) return warn(notice, say("pagegame-moved-on"));
    const asked = words();
    const preview = await send({ type: "preview", words: asked });
    if (!preview || !dialog.open || words() !== asked) return;
    if (!preview.doubt) return commit(preview);
    const goAhead = button(say("pagegame-enter-anyway"), () => commit(preview), { class: "danger" });
    const doubt = h("p", { class: "banner" }, preview.doubt);
    fill(notice, doubt, goAhead).scrollIntoView({ block: "nearest" });
  }

  const title = say("pagegame-whose-turn", { name: isolated(seats[game.seat].name) });
  const props = { class: "stack", oninput: () => fill(notice) };
  const dialog = openDialog(title, form(check, props, fields, save), notice);
}

/**
 * Sends a dialog's message, and says so in its notice if the answer is slow to come.
 * @param {Session} session
 * @param {object} message
 * @param {HTMLElement} notice
 */
export async function patiently(session, message, notice) {
  fill(notice);
  const overdue = setTimeout(() => warn(notice, say("pagegame-overdue")), OVERDUE_MS);
  const reply = await session.request(message);
  clearTimeout(overdue);
  fill(notice);
  return reply;
}

/**
 * @param {HTMLElement} notice A dialog's, which may have been closed since.
 * @param {string} message
 */
export function warn(notice, message) {
  if (!notice.isConnected) return toast(message);
  fill(notice, h("p", { class: "banner" }, message)).scrollIntoView({ block: "nearest" });
}

/**
 * The fields for a turn's points and, in a game that has them, its box.
 * @param {{ box: string, label: string }[]} boxes
 * @param {Filling} [filling]
 */
export function scoreFields(boxes, filling) {
  const points = pointsField(filling?.points);
  const chosen = filling?.words.match(/ box (.*)/)?.[1];
  const offers = boxes.map(({ box, label }) => [box, label]);
  const box = boxes.length ? picker(offers, chosen) : null;
  return {
    fields: [box && labelled(say("pagegame-box"), box), labelled(say("pagegame-points"), points)],
    words: () => `score ${wholeNumber(points.value)}` + (box ? ` box ${box.value}` : ""),
  };
}

/**
 * Typing replaces what is there, or an 8 over 12 would make 812.
 * @param {number} [value]
 * @returns {HTMLInputElement}
 */
function pointsField(value) {
  const props = { required: true, autofocus: true, value };
  const input = pointsInput({ ...props, onfocus: () => input.select() });
  // A tap puts the caret down after the focus comes. A second tap is left to do that.
  let firstTap = true;
  input.addEventListener("blur", () => (firstTap = true));
  input.addEventListener("click", () => {
    if (firstTap) input.select();
    firstTap = false;
  });
  return input;
}
