// Entering real dice: tap the faces or give a turn's score, and take either back.

import { diceRow, die, keyFor, spelled } from "../dice.js";
import { button, h } from "../dom.js";
import { emptyPlaces } from "../families/parts.js";
import { showScoreEntry } from "./turn-dialogs.js";

const ACE = 14;
const MOST_SHOWN = 6;

export function keypad(session) {
  const { game, table, draft, wantsFaces } = session;
  const tap = (face) => () => {
    const faces = [...draft.faces, face];
    if (faces.length < game.to_roll) return session.redraft({ faces });
    session.redraft({ faces: [] });
    session.move(spelled(faces));
  };
  const key = (face) =>
    button(die(face, { "aria-hidden": true }), tap(face), {
      class: "pickable",
      onhasty: () => session.miss("The table had just changed.", [spelled([face])]),
      disabled: !wantsFaces,
      "aria-label": `Rolled ${face === ACE ? "an" : "a"} ${spelled([face])}`,
      "aria-keyshortcuts": keyFor(face),
      "data-key": face,
    });
  const tapped = [...session.facesOnTheirWay, ...draft.faces].slice(-MOST_SHOWN);
  const due = wantsFaces && game.to_roll > 1 ? Math.max(0, game.to_roll - tapped.length) : 0;
  const soFar = diceRow(
    "tiny",
    tapped.map((face) => die(face)),
    emptyPlaces(due),
  );
  return h(
    "div",
    { class: "keypad panel" },
    h("div", { class: "spread" }, h("b", {}, wantsFaces && "Tap your roll"), soFar),
    diceRow("large", table.rules.faces.map(key)),
  );
}

export function scoreButton(session) {
  const { game, myTurn, draft, unanswered } = session;
  const turnBegun = (game.tray && !game.tray.ending) || draft.faces.length > 0;
  return button("Enter the score", () => showScoreEntry(session), {
    disabled: !myTurn || turnBegun || unanswered.length > 0,
    "aria-keyshortcuts": "S",
  });
}

export function undoButton(session) {
  const { game, draft, unanswered } = session;
  const what = latest(session);
  return button(what ? `Undo ${what}` : "Undo", () => session.undo(), {
    class: "undo",
    disabled: !what,
    "aria-keyshortcuts": draft.faces.length ? "U Backspace" : "U",
    "data-key": "undo",
    "data-meaning": [game.version, unanswered.length, draft.faces.length],
  });
}

/** What Undo would take back, in words. */
function latest({ game, table, seats, shortNames, draft, unanswered }) {
  if (draft.faces.length) return `the ${spelled(draft.faces.slice(-1))}`;
  const entry = unanswered.at(-1);
  if (entry) return entry.type === "move" && `the ${entry.words.replace(/box .*/, "box")}`;
  if (!game.undo || !(table.hosting || seats[game.undo_seat].yours)) return null;
  return game.undo.replace(seats[game.undo_seat].name, () => shortNames[game.undo_seat]);
}
