// Opening a table, once: whoever asks for the same again, before a game starts, gets the same one.

import { post } from "../api.js";
import { recall, remember, token } from "../device.js";
import { diceRow, die } from "../dice.js";
import { openDialog } from "../dialog.js";
import { waiting } from "../dom.js";
import { say } from "../words.js";

const SLOW_MS = 400; // After this long, the player is told that the table is on its way.

/** The latest table asked for. An earlier one that is still on its way is no longer wanted. */
let wanted = "";

/**
 * Opens a table and goes to it, unless the player has gone elsewhere meanwhile.
 * @param {import("./options-form.js").Options} options
 * @param {object} [more] The rest of a `NewTable`, such as its `players`.
 */
export async function openTable(options, more) {
  const id = (wanted = idOf(JSON.stringify([options, more])));
  const screen = document.querySelector("#screen > .screen");
  const isWanted = () => wanted === id && screen.isConnected;
  /** @type {HTMLDialogElement} */
  let notice = null;
  const slow = setTimeout(() => (notice = isWanted() ? showWaiting() : null), SLOW_MS);
  try {
    const { code } = await post("tables", { token, id, options, ...more });
    const calledOff = notice && !notice.open;
    if (isWanted() && !calledOff) location.hash = code;
  } finally {
    clearTimeout(slow);
    notice?.close();
  }
}

/** For when a table has started or changed, and so is no longer what was asked for. */
export function forgetOpenings() {
  remember("openings", null);
}

/** @param {string} request An id need only differ from this device's others, so the time will do. */
function idOf(request) {
  const openings = { [request]: String(Date.now()), ...recall("openings") };
  return remember("openings", openings)[request];
}

function showWaiting() {
  const dice = [3, 3, 3].map((face) => die(face, { "aria-hidden": true }));
  const dialog = openDialog(say("pagesetup-moment"), diceRow("medium", dice), waiting(say("pagesetup-setting")));
  dialog.classList.add("opening");
  return dialog;
}
