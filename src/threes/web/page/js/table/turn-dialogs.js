// With real dice: giving a whole turn's score, and correcting an earlier turn. The server first
// says what the entry would do, and anything surprising is put to the player before it is saved.

import { closeDialog, openDialog } from "../dialog.js";
import { button, fill, form, h, labelled, picker } from "../dom.js";
import { toast } from "../notices.js";
import { isolated, say } from "../words.js";

const OVERDUE_MS = 2500;

/**
 * @typedef {import("./session.js").Session} Session
 * @typedef {{ words: string, points: number }} Filling What a dialog's fields start with.
 * @typedef {{ version: number, words: string, points: number, text: string, ending: string,
 *   turn: number | null, doubt: string, changes: string[], needs_drop: boolean }} Preview
 */

/**
 * Brings back, as it was filled in, a dialog that a reload closed before it had saved.
 * @param {Session} session
 * @param {Preview} preview
 */
export function reopenEntry(session, preview) {
  if (preview.turn === null) showScoreEntry(session, preview);
  else showCorrection(session, preview.turn, preview);
}

/**
 * @param {Session} session
 * @param {Filling} [filling]
 */
export function showScoreEntry(session, filling) {
  const { turn, game, seats } = session;
  const points = pointsField(filling?.points);
  const box = boxField(session, game.seat, filling);
  askFirst(session, {
    title: say("pagegame-whose-turn", { name: isolated(seats[game.seat].name) }),
    fields: [box && labelled(say("pagegame-box"), box), labelled(say("pagegame-points"), points)],
    words: () => inBox(`score ${points.valueAsNumber}`, box),
    holds: () => session.turn === turn,
  });
}

/**
 * @param {Session} session
 * @param {number} turn
 * @param {Filling} [filling]
 */
export function showCorrection(session, turn, filling = session.cells[turn]) {
  const cell = session.cells[turn];
  const takesScore = session.game.controls.takes_score;
  const points = pointsField(filling.points);
  const dice = field({ value: diceOf(filling), autocapitalize: "none", autocomplete: "off" });
  const box = boxField(session, cell.seat, filling, cell.row);
  const words = () => inBox(dice.value.trim() || `score ${points.valueAsNumber}`, box);
  dice.required = dice.autofocus = !takesScore;
  // Typing in one empties the other, so that what is on the screen is what is saved.
  points.addEventListener("input", () => {
    dice.value = "";
    points.required = true;
  });
  dice.addEventListener("input", () => {
    points.value = "";
    points.required = !dice.value.trim();
  });
  // The same dice make other points in another box.
  let scoring = Promise.resolve();
  box?.addEventListener("change", () => {
    if (!dice.value.trim()) return;
    [points.value, points.required] = ["", false];
    scoring = scoring.then(async () => {
      const asked = words();
      const preview = await session.request({ type: "preview", words: asked, turn });
      if (preview.type === "preview" && words() === asked) points.value = preview.points;
    });
  });
  askFirst(session, {
    title: say("pagegame-correct", { turn: cell.title }),
    fields: [
      box && labelled(say("pagegame-box"), box),
      takesScore && labelled(say("pagegame-points"), points),
      labelled(say(takesScore ? "pagegame-or-dice" : "pagegame-dice-of-hand"), dice),
    ],
    words,
    ready: () => scoring,
    holds: () => session.cells[turn]?.seat === cell.seat && session.cells[turn].row === cell.row,
    turn,
  });
}

/** @param {Filling} cell A turn's dice and keeps, if it was not entered as a score. */
export function diceOf({ words }) {
  return words.startsWith("score") ? "" : words.replace(/ box .*/, "");
}

/**
 * @param {Session} session
 * @param {object} entry
 * @param {string} entry.title
 * @param {Node[]} entry.fields
 * @param {() => string} entry.words What the fields now say.
 * @param {() => boolean} entry.holds Whether the turn is still the one that the title names.
 * @param {() => Promise<void>} [entry.ready] Ends when the fields have filled themselves in.
 * @param {number} [entry.turn] The turn to correct.
 */
function askFirst(session, { title, fields, words, holds, ready, turn }) {
  const correcting = turn !== undefined;
  const notice = h("div", { role: "alert", class: "stack" });
  const save = h("button", { class: "primary", "data-key": "save" }, say("pagegame-save"));
  let sending = false;

  /** @param {string} message */
  const object = (message) =>
    dialog.open ? fill(notice, h("p", { class: "banner" }, message)) : toast(message);

  /** @param {object} message */
  async function send(message) {
    if (sending) return null;
    [sending, save.textContent] = [true, say("pagegame-saving")];
    fill(notice);
    const overdue = setTimeout(() => object(say("pagegame-overdue")), OVERDUE_MS);
    if (ready) await ready();
    const reply = await session.request(message);
    clearTimeout(overdue);
    fill(notice);
    [sending, save.textContent] = [false, say("pagegame-save")];
    if (reply.type !== "refused") return reply;
    object(reply.message);
    return null;
  }

  /** @param {Preview} preview Its version makes sure that just what was shown is done. */
  async function commit({ version, words, needs_drop: drop }) {
    const kind = correcting ? { type: "correct", turn, drop } : { type: "move" };
    if ((await send({ ...kind, version, words })) && dialog.open) closeDialog();
  }

  async function check() {
    if (!holds()) return object(say("pagegame-moved-on"));
    const asked = words();
    const preview = await send({ type: "preview", words: asked, turn });
    if (!preview || !dialog.open || words() !== asked) return;
    if (!preview.doubt && !preview.changes.length) return commit(preview);
    const anyway = say(correcting ? "pagegame-correct-anyway" : "pagegame-enter-anyway");
    const goAhead = button(anyway, () => commit(preview), { class: "danger" });
    const warning = surprises(preview, session.game.controls.takes_score);
    fill(notice, warning, goAhead).scrollIntoView({ block: "nearest" });
  }

  const props = { class: "stack", oninput: () => fill(notice) };
  const dialog = openDialog(title, form(check, props, fields, save), notice);
}

/**
 * @param {Preview} preview
 * @param {boolean} takesScore Otherwise a turn makes a hand.
 */
function surprises({ words, doubt, changes, points, text, ending }, takesScore) {
  // The server's advice on a total typed as dice is for a command line.
  const misplaced = () => say("pagegame-total-as-dice", { first: words[0], second: words[1] });
  const made = takesScore ? "pagegame-would-score" : "pagegame-would-make";
  const result = () => say(ending === "bust" ? "pagegame-would-bust" : made, { points, hand: text });
  const items = changes.map((change) => h("li", {}, change));
  return h(
    "div",
    { class: "banner surprises" },
    doubt && h("p", {}, /^\d\d$/.test(words) ? misplaced() : doubt),
    ending && !words.startsWith("score") && h("b", {}, result()),
    changes.length > 0 && h("b", {}, say("pagegame-changes-more")),
    h("ul", {}, items),
  );
}

/** @param {number} [value] */
function pointsField(value) {
  return field({ type: "number", required: true, autofocus: true, value });
}

/**
 * Typing replaces what is there, or an 8 over 12 would make 812.
 * @param {object} props
 * @returns {HTMLInputElement}
 */
function field(props) {
  const input = h("input", { ...props, onfocus: () => input.select() });
  // A tap puts the caret down after the focus comes. A second tap is left to do that.
  let firstTap = true;
  input.addEventListener("blur", () => (firstTap = true));
  input.addEventListener("click", () => {
    if (firstTap) input.select();
    firstTap = false;
  });
  return input;
}

/**
 * The boxes that a turn could fill, in a game that has them.
 * @param {Session} session
 * @param {number} seat
 * @param {Filling} [filling]
 * @param {number} [own] The row that the turn fills now.
 * @returns {HTMLSelectElement | null}
 */
function boxField(session, seat, filling, own) {
  const open = session.boxes(seat).filter(({ row, filled }) => !filled || row === own);
  const chosen = filling?.words.match(/ box (.*)/)?.[1];
  return open.length ? picker(open.map(({ box, label }) => [box, label]), chosen) : null;
}

/**
 * @param {string} words
 * @param {HTMLSelectElement | null} box
 */
function inBox(words, box) {
  return box ? `${words} box ${box.value}` : words;
}
