// A review's moves, one at a time in a dialog: to look at, to try again, or to play on from.

import { ask, copyToken, post } from "../api.js";
import { closeDialog, openDialog } from "../dialog.js";
import { button, classes, fill, h, small } from "../dom.js";
import { PuzzleView } from "../history/puzzle.js";
import { withQuery } from "../history/routes.js";
import { stillSession } from "../history/still.js";
import { announce, asking, complain } from "../notices.js";
import { say } from "../words.js";
import { onStage, stage } from "./felt.js";
import { scoreboard } from "./players.js";

/**
 * @typedef {{ label: string, value: string, best: boolean, remark: string }} Alternative
 * @typedef {{ title: string, lead: string, good: boolean | null, lines: string[], heading: string,
 *   alternatives: Alternative[] }} Study
 * @typedef {{ still: import("../history/still.js").Still, study: Study }} Studied
 */

export class Walker {
  #body = h("div", { class: "stack" });
  #foot = h("div", { class: "steps" });
  #asked = 0; // Only the latest move that was asked for is shown.
  #source;
  #walk;
  #seat;

  /**
   * @param {import("./review.js").Source} source
   * @param {import("./review.js").Walk} walk
   * @param {number} seat Whose game it is.
   */
  constructor(source, walk, seat) {
    this.#source = source;
    this.#walk = walk;
    this.#seat = seat;
  }

  /** @param {number} turn */
  openTurn(turn) {
    if (turn in this.#walk.entrances) this.open(this.#walk.entrances[turn]);
  }

  /** @param {number} event */
  open(event) {
    const { stops } = this.#walk;
    const at = stops.findIndex((stop) => stop.event === event);
    /** @type {(sign: string, label: string, to: number, key: string) => HTMLElement} */
    const step = (sign, label, to, key) =>
      button(sign, () => this.open(stops[to].event), {
        class: "step",
        disabled: !stops[to],
        "aria-label": label,
        "aria-keyshortcuts": key,
      });
    this.#go(say("pagecoach-moves"), event, (studied) => {
      fill(this.#body, drawStudy(studied), this.#source.offer?.(stops[at].turn));
      fill(
        this.#foot,
        step("←", say("pagecoach-previous"), at - 1, "ArrowLeft"),
        studied.study.alternatives.length > 0 && this.#playOn(event),
        step("→", say("pagecoach-next"), at + 1, "ArrowRight"),
      );
    });
  }

  /**
   * Sets each of these moves with its answer hidden.
   * @param {number[]} events
   */
  async retry(events, at = 0) {
    if (at === events.length) return closeDialog();
    const [event, next] = [events[at], () => this.retry(events, at + 1)];
    /** @param {string} words */
    const check = async (words) => {
      const studied = await this.#ask(event, words);
      fill(this.#body, drawStudy(studied));
      const label = say(at + 1 < events.length ? "pagecoach-next" : "pagecoach-done");
      fill(this.#foot, this.#playOn(event), asking(label, next, { class: "primary" }));
      announce(studied.study.lead);
      this.#body.querySelector(".verdict p").scrollIntoView({ block: "center" });
    };
    await this.#go(say("pagecoach-try-of", { number: at + 1, count: events.length }), event, ({ still, study }) => {
      fill(this.#body, new PuzzleView({ id: String(event), origin: study.title, still }, check, next).element);
      fill(this.#foot);
    });
  }

  /**
   * @param {string} title
   * @param {number} event
   * @param {(studied: Studied) => void} draw
   */
  async #go(title, event, draw) {
    if (!this.#body.isConnected) {
      fill(this.#body, h("p", { class: "waiting" }, say("pagecoach-working")));
      openDialog(title, this.#body, fill(this.#foot)).classList.add("walker");
    }
    const [asked, dialog] = [++this.#asked, this.#body.closest("dialog")];
    this.#body.classList.add("sending");
    const studied = await this.#ask(event).catch(complain);
    if (asked !== this.#asked) return;
    this.#body.classList.remove("sending");
    if (!studied) return dialog.close();
    fill(dialog.querySelector("h2"), title);
    draw(studied);
    dialog.scrollTop = 0;
  }

  /** @type {(event: number, words?: string) => Promise<Studied>} */
  #ask = (event, words) =>
    copyToken().then(() => ask(withQuery(`${this.#source.path}/moves/${event}`, { words })));

  /** @param {number} event */
  #playOn(event) {
    const start = async () => {
      const { code } = await post(`${this.#source.path}/practice`, { event, seat: this.#seat });
      if (this.#body.isConnected) location.hash = code;
    };
    return asking(say("pagecoach-play-on"), start, { class: "play-on" });
  }
}

/** @param {Studied} studied */
function drawStudy({ still, study: { title, lead, good, lines, heading, alternatives } }) {
  // A turn that has ended is still on the felt, so the next player's part is left out.
  const ended = good === null && { seat: still.game.tray?.seat ?? still.game.seat, situation: "", needs: "" };
  const session = stillSession({ ...still, game: { ...still.game, ...ended } }, { myTurn: false });
  const felt = fill(stage(), onStage(session, h("h2", { dir: "auto" }, title)));
  /** @param {Alternative} move */
  const row = ({ label, value, best, remark }) =>
    h(
      "li",
      { class: classes({ spread: true, best }) },
      h("span", {}, label, " ", remark && small(remark)),
      h("b", {}, value),
    );
  return [
    h("div", { class: "play puzzle" }, scoreboard(session), felt),
    h(
      "div",
      { class: classes({ "panel stack": true, verdict: !ended, right: good }) },
      h("p", { dir: "auto" }, h("b", {}, lead), say("common-between-sentences"), lines[0]),
      !ended && h("div", {}, small(heading), h("ul", {}, alternatives.map(row))),
      lines.slice(1).map(small),
    ),
  ];
}
