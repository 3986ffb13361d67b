// This device's part in fair dice: it notes the server's commitment, then adds its own randomness.

import { noteTable, pastTable, randomHex } from "../device.js";
import { closing, openDialog } from "../dialog.js";
import { button, h } from "../dom.js";
import { say, sayAround } from "../words.js";

export function addRandomness(session) {
  const { code, table } = session;
  if (!table.proof) return;
  if (!pastTable(code)?.commitment) noteTable(code, { commitment: table.proof.commitment });
  if (!table.wants_entropy) {
    session.entropySent = false;
  } else if (!session.entropySent) {
    const entropy = pastTable(code).entropy ?? randomHex();
    noteTable(code, { entropy });
    session.entropySent = session.send({ type: "entropy", entropy });
  }
}

export function commitmentChanged({ code, table, realDice }) {
  const seen = pastTable(code)?.commitment;
  return Boolean(seen) && !realDice && seen !== table.proof?.commitment;
}

export function showFairness(session) {
  const { code, finished, table } = session;
  const { proof } = table;
  const reveal = closing(() => session.send({ type: "reveal" }));
  const { commitment = proof.commitment, entropy } = pastTable(code) ?? {};
  const fact = (name, value) => [h("dt", {}, name), h("dd", {}, value)];
  const hex = (digits) => h("code", {}, digits);
  const mine = proof.entropy.includes(entropy) ? hex(entropy) : say("pageroom-no-randomness");
  openDialog(
    say("pageroom-fair-dice"),
    h("p", {}, say("pageroom-about-fair-dice")),
    h(
      "dl",
      { class: "facts" },
      fact(say("pageroom-seal"), hex(commitment)),
      fact(say("pageroom-randomness"), mine),
      fact(say("pageroom-devices"), proof.entropy.length),
      fact(say("pageroom-secret"), proof.secret ? hex(proof.secret) : say("pageroom-secret-later")),
    ),
    finished && !proof.secret && [
      h("p", {}, say("pagecoming-secret-waits")),
      table.may_rearrange && button(say("pagecoming-show-secret"), reveal),
    ],
    h("p", {}, sayAround("pageroom-verify", "command", hex("threes verify"))),
  );
}
