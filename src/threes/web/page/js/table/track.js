// A race, drawn as one: a lane for each player, and a pawn on its way to the finish.
// It only repeats the scores, so a screen reader is not told of it.

import { fill, h } from "../dom.js";
import { written } from "../words.js";
import { avatar, colourOf } from "./players.js";

export class Track {
  #lanes = h("div", { class: "lanes" });
  #target = h("b", { class: "target" });
  element = h("div", { class: "track", "aria-hidden": true }, this.#lanes, this.#target);

  /**
   * The lanes stay from one move to the next, so that a pawn slides along its own.
   * @param {import("./session.js").Session} session
   */
  draw({ game, seats }) {
    this.element.hidden = !game.standings[0].finish;
    if (this.element.hidden) return;
    this.element.style.setProperty("--seats", seats.length);
    while (this.#lanes.children.length > seats.length) this.#lanes.lastChild.remove();
    for (let seat = 0; seat < seats.length; seat++) {
      const lane = this.#lanes.children[seat] ?? this.#lanes.appendChild(newLane(seat));
      const { finish, out } = game.standings[seat];
      const [score, target] = finish;
      const atStake = seat === game.seat && !game.tray?.ending ? (game.tray?.points ?? 0) : 0;
      lane.style.setProperty("--done", share(score, target));
      lane.style.setProperty("--hoped", share(score + atStake, target));
      lane.classList.toggle("active", seat === game.seat);
      lane.classList.toggle("out", out);
      fill(lane.querySelector(".pawn"), avatar(seats[seat], seat));
      fill(this.#target, written(target));
    }
  }
}

/** @param {number} seat */
function newLane(seat) {
  const parts = ["hoped", "done", "pawn"].map((part) => h("span", { class: part }));
  return h("div", { class: "lane", ...colourOf(seat) }, parts);
}

/**
 * A score can be past the finish, or below nothing.
 * @param {number} points
 * @param {number} target
 */
function share(points, target) {
  return `${Math.max(0, Math.min(100, (100 * points) / target))}%`;
}
