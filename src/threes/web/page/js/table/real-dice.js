// Entering real dice: tap the faces or give a turn's score, and take either back.

import { diceRow, die, emptyPlace } from "../dice.js";
import { button, h } from "../dom.js";
import { say } from "../words.js";
import { showScoreEntry } from "./score-entry.js";

const MOST_SHOWN = 6;

export function keypad(session) {
  const { game, table, draft, wantsFaces } = session;
  const tap = (face) => () => {
    const faces = [...draft.faces, face];
    if (faces.length < game.to_roll) return session.redraft({ faces });
    session.redraft({ faces: [] });
    session.move(session.spelled(faces));
  };
  const key = ({ face, name, key, rolled_label: label }) =>
    button(die(session.mark(face), { "aria-hidden": true }), tap(face), {
      class: "pickable",
      onhasty: () => session.miss(say("pagegame-table-changed"), [name]),
      disabled: !wantsFaces,
      "aria-label": label,
      "aria-keyshortcuts": key,
      "data-key": face,
    });
  const most = Math.max(MOST_SHOWN, game.to_roll);
  const tapped = [...session.facesOnTheirWay, ...draft.faces].slice(-most);
  const due = wantsFaces && game.to_roll > 1 ? Math.max(0, game.to_roll - tapped.length) : 0;
  const soFar = diceRow(
    "tiny",
    tapped.map((face) => die(session.mark(face))),
    Array.from({ length: due }, emptyPlace),
  );
  return h(
    "div",
    { class: "keypad panel" },
    h("div", { class: "spread" }, h("b", {}, wantsFaces && say("pagegame-tap-your-roll")), soFar),
    diceRow("large", table.rules.die.map(key)),
  );
}

export function scoreButton(session) {
  const props = { class: "primary", "aria-keyshortcuts": "S" };
  return button(say("pagegame-enter-score"), () => showScoreEntry(session), props);
}

export function undoButton(session) {
  const { game, draft, unanswered } = session;
  const label = undoLabel(session);
  return button(say("pagegame-undo"), () => session.undo(), {
    class: "undo",
    disabled: !label,
    title: label,
    "aria-label": label || null,
    "aria-keyshortcuts": draft.faces.length ? "U Backspace" : "U",
    "data-key": "undo",
    "data-meaning": [game.version, unanswered.length, draft.faces.length],
  });
}

export function mayUndo({ game, table, seats }) {
  if (!game.undo || table.proof?.secret) return false;
  return seats[game.undo_seat].may_amend || (game.undo_shared && table.may_rearrange);
}

/** It says what Undo would take back, if anything. */
function undoLabel(session) {
  const { game, draft, unanswered } = session;
  const entry = session.spelled(draft.faces.slice(-1));
  if (entry) return say("pagegame-undo-entry", { entry });
  const { type, words } = unanswered.at(-1) ?? {};
  if (type === "move" && words.includes("box ")) return say("pagegame-undo-box");
  if (type) return type === "move" && say("pagegame-undo-entry", { entry: words });
  return mayUndo(session) ? game.undo_button : null;
}
