// Handing a seat to a bot, back to its player, or to another device. The server says who may.

import { closing, openDialog } from "../dialog.js";
import { button, h } from "../dom.js";
import { SHARED } from "../edition.js";
import { say } from "../words.js";
import { nameplate } from "./players.js";

const OFFERS = ["claim", "bot", "player"];

export function hand(session, { name }, to) {
  return () => session.send(to === "claim" ? { type: to, name } : { type: "hand", name, to });
}

/** For a device with no seat, where there is one to ask for. */
export function claimButton(session, props) {
  const possible = session.seats.some((seat) => seat.may.includes("claim"));
  return possible && button(say("pageroom-claim"), () => showSeats(session), props);
}

export function showSeats(session) {
  const offer = (seat, to) => button(say(`pageroom-hand-${to}`), closing(hand(session, seat, to)));
  const offers = (seat) => OFFERS.map((to) => seat.may.includes(to) && offer(seat, to));
  const about = session.table.keeper ? "pageroom-keeper" : "pageroom-about-seats";
  const row = (seat, index) =>
    h("li", {}, nameplate(session, index), h("div", { class: "seat-tools" }, offers(seat)));
  openDialog(
    say("pageroom-seats"),
    h("p", {}, say(about, { shared: SHARED })),
    h("ol", { class: "seats" }, session.seats.map(row)),
  );
}
