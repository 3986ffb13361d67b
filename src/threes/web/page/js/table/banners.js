// Things that need someone's attention: a lost connection, an empty seat, a rematch.

import { button, fill, h, link, pair } from "../dom.js";
import { isolated, say, sentences } from "../words.js";
import { askToJoinButton, atOnce } from "./comings.js";
import { commitmentChanged } from "./fairness.js";
import { claimButton, hand } from "./seats.js";

function banner(text, ...actions) {
  const props = { class: "banner", "data-meaning": text };
  return h("div", props, h("p", {}, text), pair(actions));
}

export class Banners {
  element = h("div", { class: "banners", role: "status" });

  constructor(session) {
    this.session = session;
  }

  draw() {
    const { session } = this;
    const { table, game, finished, online, playing, television } = session;
    if (!online) return this.#show([banner(say("pageroom-reconnecting"))]);
    if (television) return this.#show([]);
    const request = waitingForSeat(table);
    const watching = game && !finished && !playing && !request;
    this.#show(
      [
        news(session),
        request,
        ...joiners(session),
        rematch(table),
        ...table.seats.map((seat, at) => question(session, seat, at)),
      ],
      table.practice && banner(say("pagecoach-practice")),
      commitmentChanged(session) && banner(say("pageroom-seal-changed")),
      watching && banner(say("pageroom-watching"), askToJoinButton(session), claimButton(session)),
      !finished && !request && takenOut(session),
      !finished && table.seats.map((seat) => standIn(session, seat)),
    );
  }

  /** What is pressing stays in sight, however far down the page someone is reading. */
  #show(pressing, ...others) {
    this.element.classList.toggle("pressing", pressing.some(Boolean));
    fill(this.element, pressing, others);
  }
}

function waitingForSeat({ claim }) {
  return claim && !claim.answer && banner(claim.text);
}

/** What others have done or answered stays until the player has read it. */
function news(session) {
  const { claim, notices } = session.table;
  const text = sentences(...notices, claim?.answer && claim.text);
  const read = () => session.send({ type: "read" });
  return text ? banner(text, button(say("page-ok"), read)) : null;
}

function rematch({ rematch: code, rematch_title: title }) {
  const join = link(say("pageroom-join-rematch"), `#${code}`, { class: "button primary" });
  return code && banner(say("pageroom-next-game", { game: title }), join);
}

/** What this device can settle, and someone is waiting for. */
function question(session, seat, index) {
  const name = isolated(seat.name);
  if (seat.claimed && seat.may.includes("claimant")) {
    return banner(
      say("pageroom-claimed", { name }),
      button(say("pageroom-allow"), hand(session, seat, "claimant"), { class: "primary" }),
      button(say("pageroom-refuse"), hand(session, seat, "refuse")),
    );
  }
  const awaited = session.game?.seat === index && !seat.yours && seat.may.includes("bot");
  if (!awaited || !(seat.away || seat.stalled)) return null;
  return banner(
    say(seat.away ? "pageroom-away" : "pageroom-stalled", { name }),
    button(say("pageroom-hand-bot"), hand(session, seat, "bot")),
    seat.may_leave &&
      button(say("pagecoming-go-on-without"), atOnce(session, { type: "leave", name: seat.name })),
  );
}

function joiners(session) {
  const asking = (name) =>
    banner(
      say("pagecoming-asks", { name: isolated(name) }),
      button(say("pageroom-allow"), atOnce(session, { type: "admit", name }), { class: "primary" }),
      button(say("pageroom-refuse"), atOnce(session, { type: "decline", name })),
    );
  return session.table.may_rearrange ? session.table.joiners.map(asking) : [];
}

/** For a device whose players have all left, or been taken out. */
function takenOut({ seats }) {
  const own = seats.filter((seat) => seat.yours);
  if (!own.length || own.some((seat) => !seat.left)) return null;
  return banner(say("pagecoming-taken-out", { name: isolated(own.at(-1).name) }));
}

function standIn(session, seat) {
  const back = button(say("pageroom-take-back"), hand(session, seat, "player"));
  const text = say("pageroom-stand-in", { name: isolated(seat.name) });
  return seat.yours && seat.bot && !seat.left && banner(text, back);
}
