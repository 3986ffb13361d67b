// Handing a seat to a bot, back to its player, or to another device.

import { closing, openDialog } from "../dialog.js";
import { button, h } from "../dom.js";
import { toast } from "../notices.js";
import { nameplate } from "./players.js";

export function mayHandOn({ table }, seat) {
  return seat.yours || (table.hosting && seat.away);
}

export function hand(session, seat, to) {
  return () => session.send({ type: "hand", name: seat.name, to });
}

export function showSeats(session) {
  const claim = (seat) => () => {
    if (!session.send({ type: "claim", name: seat.name })) return;
    toast(seat.away ? "Asked. The host must allow it." : "Asked. Allow it on the other device.");
  };
  const offer = (seat, index) => {
    const toBot = button("Let a bot play", closing(hand(session, seat, "bot")));
    const awaited = session.table.hosting && session.game?.seat === index && !seat.bot;
    if (awaited) return toBot;
    if (!mayHandOn(session, seat)) return button("That’s me", closing(claim(seat)));
    return seat.bot ? button("Stop the bot", closing(hand(session, seat, "player"))) : toBot;
  };
  const row = (seat, index) =>
    h("li", {}, nameplate(seat, index), seat.person && offer(seat, index));
  openDialog(
    "Seats",
    h("p", {}, "A bot can stand in for anyone who leaves, and a seat can move to another device."),
    h("ol", { class: "seats" }, session.seats.map(row)),
  );
}
