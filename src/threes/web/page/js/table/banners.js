// Things that need someone's attention: a lost connection, an empty seat, a rematch.

import { button, h } from "../dom.js";
import { isolated } from "../words.js";
import { commitmentChanged } from "./fairness.js";
import { hand, mayHandOn, showSeats } from "./seats.js";

function banner(text, ...actions) {
  return h("div", { class: "banner" }, h("p", {}, text), h("div", { class: "pair" }, actions));
}

export function banners(session) {
  const { table, game, finished, online, playing, television } = session;
  if (!online) return banner("Reconnecting… The game is saved.");
  if (television) return null;
  const join = h("a", { class: "button primary", href: `#${table.rematch}` }, "Join the rematch");
  const ask = button("I’m a player", () => showSeats(session));
  return [
    commitmentChanged(session) && banner("The seal on the dice has changed. Do not trust them."),
    table.rematch && banner("Another game has been set up.", join),
    game && !finished && !playing && banner("You are watching.", ask),
    !finished && table.seats.map((seat, index) => seatBanner(session, seat, index)),
  ];
}

function seatBanner(session, seat, index) {
  if (!mayHandOn(session, seat)) return null;
  const name = isolated(seat.name);
  if (seat.claimed) {
    return banner(
      `Another device asks to play as ${name}.`,
      button("Allow", hand(session, seat, "claimant"), { class: "primary" }),
      button("No", hand(session, seat, seat.bot ? "bot" : "player")),
    );
  }
  if (seat.yours && seat.bot) {
    const back = button("Take the seat back", hand(session, seat, "player"));
    return banner(`A bot is playing for ${name}.`, back);
  }
  const heldUp = seat.away && !seat.bot && session.game?.seat === index;
  return heldUp && banner(`${name} is away.`, button("Let a bot play", hand(session, seat, "bot")));
}
