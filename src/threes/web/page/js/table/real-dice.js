// Entering real dice: tap the faces, give a turn's score, or correct an earlier turn.

import { openDialog } from "../dialog.js";
import { FACES, diceRow, die } from "../dice.js";
import { button, fill, form, h, labelled } from "../dom.js";
import { emptyPlaces } from "../families/parts.js";
import { isolated, titled } from "../words.js";

export function keypad(session) {
  const wanted = session.game.to_roll;
  const faces = session.draft.faces ?? [];
  const tap = (face) => () => {
    if (faces.length + 1 < wanted) session.redraft({ faces: [...faces, face] });
    else session.move([...faces, face].join(" "));
  };
  const key = (face) =>
    button(die(face, { "aria-hidden": true }), tap(face), {
      class: "pickable",
      "aria-label": `Rolled a ${face}`,
      "aria-keyshortcuts": face,
      "data-key": face,
    });
  const erase = button("⌫", () => session.redraft({ faces: faces.slice(0, -1) }), {
    class: "icon",
    disabled: !faces.length,
    "aria-label": "Erase the last face",
    "aria-keyshortcuts": "Backspace",
  });
  const tapped = diceRow(
    "tiny",
    faces.map((face) => die(face)),
    emptyPlaces(wanted - faces.length),
  );
  return h(
    "div",
    { class: "keypad panel" },
    h("div", { class: "spread" }, h("b", {}, "Tap your roll"), wanted > 1 && [tapped, erase]),
    diceRow("large", FACES.map(key)),
  );
}

export function scoreButton(session) {
  const enter = () => {
    const { seat } = session.game;
    const problem = h("div", { role: "alert", class: "stack" });
    const entry = scoreForm(session, seat, null, (words) => session.move(words));
    const title = `${isolated(session.seats[seat].name)}’s turn`;
    const onRefusal = ({ message }) => fill(problem, h("p", { class: "banner" }, message));
    session.asking = { dialog: openDialog(title, entry, problem), onRefusal };
  };
  return button("Enter the score", enter, { "aria-keyshortcuts": "S" });
}

export function showCorrection(session, turn) {
  const cell = session.cells[turn];
  const problem = h("div", { role: "alert", class: "stack" });
  let words;
  const correct = (typed, drop = false) => {
    words = typed;
    session.answer({ type: "correct", turn, words, drop });
  };
  const written = h("input", { value: cell.words, required: true, autocapitalize: "none" });
  const dialog = openDialog(
    `Correct ${isolated(session.seats[cell.seat].name)}’s turn`,
    scoreForm(session, cell.seat, cell, correct),
    form(
      () => correct(written.value),
      { class: "inline" },
      labelled("Or correct its dice", written),
      h("button", { "aria-label": "Save the dice" }, "Save"),
    ),
    problem,
  );
  const onRefusal = ({ reason, message }) => {
    const drop = button("Correct it anyway", () => correct(words, true), {
      class: "danger",
    });
    fill(problem, h("p", { class: "banner" }, message), reason === "misfit" && drop);
  };
  session.asking = { dialog, onRefusal };
}

function scoreForm({ table, cells }, seat, cell, send) {
  const points = h("input", {
    type: "number",
    required: true,
    autofocus: true,
    value: cell?.points,
  });
  const filled = cells.filter((other) => other.seat === seat && other !== cell);
  const open = table.rules.rows.filter((row) => !filled.some(({ label }) => label === row));
  const option = (row) => h("option", { value: row, selected: row === cell?.label }, titled(row));
  const box = open.length > 0 && h("select", {}, open.map(option));
  return form(
    () => send(`score ${points.value}${box ? ` box ${box.value}` : ""}`),
    { class: "stack" },
    box && labelled("Box", box),
    h(
      "div",
      { class: "inline" },
      labelled("Points for the turn", points),
      h("button", { class: "primary", "aria-label": "Save the points" }, "Save"),
    ),
  );
}
