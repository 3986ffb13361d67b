// The players and their scores.

import { classes, h } from "../dom.js";
import { say } from "../words.js";

/**
 * @typedef {import("./session.js").Session} Session
 * @typedef {{ name: string, face?: string | null, bot: string | null, person: boolean,
 *   yours: boolean, away: boolean, left: boolean }} Seat
 */

const HUES = [208, 18, 278, 152, 44, 330, 184, 88, 240, 0, 304, 122];
const MOST_IN_A_ROW = 4;

/** @param {number} index */
export const colourOf = (index) => ({ "--hue": HUES[index] });

/**
 * A bot's face, or a person's initial, in the seat's colour.
 * @param {Seat} seat
 * @param {number} index
 */
export function avatar(seat, index) {
  const [initial] = seat.name.toUpperCase();
  const props = { class: classes({ avatar: true, bot: seat.face }), "aria-hidden": true };
  return h("span", { ...props, ...colourOf(index) }, seat.face ?? initial);
}

/**
 * A seat in a list of them.
 * @param {Session} session
 * @param {number} index
 * @param {string} [note]
 */
export function nameplate(session, index, note) {
  const seat = session.seats[index];
  const you = isOnlyYours(session, seat) && say("pagegame-you");
  const tags = [note, you, isBot(seat) ? say("pagegame-bot") : absence(seat)];
  const about = h("small", {}, tags.filter(Boolean).join(" · "));
  const name = h("bdi", { title: seat.name }, seat.name);
  return [avatar(seat, index), h("span", { class: "who" }, name, about)];
}

/** @param {Seat} seat */
const isBot = (seat) => Boolean(seat.bot) && !seat.person;

/** @param {Seat} seat Why its person is not playing it just now, if they are not. */
function absence({ person, bot, away, left }) {
  if (!person || left) return null;
  return bot ? say("pagegame-bot-playing") : away && say("pagegame-away");
}

/** @param {Session} session */
export function scoreboard(session) {
  /** @type {Seat[]} */
  const seats = session.seats;
  const rows = Math.ceil(seats.length / MOST_IN_A_ROW);
  const props = {
    class: classes({ players: true, several: seats.length > 2, crowd: rows > 1 }),
    "--columns": Math.ceil(seats.length / rows),
    "aria-label": say("pagegame-scores"),
    "data-shows": session.game.shows,
  };
  const players = seats.map((seat, index) => player(session, seat, index));
  return h("ol", props, players);
}

/**
 * @param {Session} session
 * @param {Seat} seat
 * @param {number} index
 */
function player(session, seat, index) {
  const { game, table, finished, shortNames, outlook } = session;
  const { text, chips, out, left } = game.standings[index];
  const active = finished ? game.winners.includes(index) : index === game.seat;
  const gone = out && say(left ? "pagecoming-left" : "pagegame-out");
  const status = gone || absence(seat) || (isOnlyYours(session, seat) && say("pagegame-you"));
  const unit = chips !== null && [" ", h("small", {}, say("pagegame-chips", { chips }))];
  const showsChance = table.options.chances && !finished;
  return h(
    "li",
    { class: classes({ player: true, active, out }), "aria-current": active, ...colourOf(index) },
    avatar(seat, index),
    h("bdi", { title: seat.name }, shortNames[index]),
    isBot(seat) && h("span", { class: "unseen" }, say("pagegame-bot")),
    status && h("small", { class: "status" }, status),
    h("b", { class: classes({ score: true, long: text.length > 3 }) }, text, unit),
    showsChance && h("small", { class: "chance" }, !out && outlook?.shown[index]),
  );
}

/**
 * "You" is worth saying only among other people, and on a phone that none of them shares.
 * @param {{ seats: Seat[] }} session
 * @param {Seat} seat
 */
function isOnlyYours({ seats }, seat) {
  const others = seats.filter((other) => other !== seat && other.person);
  return seat.yours && others.length > 0 && !others.some((other) => other.yours);
}
