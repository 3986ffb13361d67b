// Joining a table by its code.

import { openDialog } from "../dialog.js";
import { form, h, labelled } from "../dom.js";
import { say } from "../words.js";

export function askForCode() {
  const code = h("input", {
    class: "code",
    required: true,
    autofocus: true,
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
    oninput: () => code.setCustomValidity(codeIn(code.value) ? "" : say("pagehome-no-code")),
  });
  const join = () => (location.hash = codeIn(code.value));
  const submit = h("button", { class: "primary" }, say("pagehome-go-to-table"));
  const field = labelled(say("pagehome-code"), code);
  openDialog(say("pagehome-join-a-table"), form(join, { class: "stack" }, field, submit));
}

/** @param {string} text A pasted link or message, or a code typed with spaces, dashes or wide letters. */
function codeIn(text) {
  const capitals = text.normalize("NFKC").toUpperCase();
  const found =
    capitals.match(/#([A-Z]{5})\b/) ??
    capitals.replace(/[^A-Z0-9]/g, "").match(/^([A-Z]{5})$/) ??
    capitals.match(/\b([B-DF-HJ-NP-TV-XZ]{5})\b(?!:)/); // A code has no vowels; nor has `https:`.
  return found?.[1];
}
