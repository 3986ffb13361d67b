// Puzzles: a position on the felt, played as at a table. The answer comes only after the move.

import { recall, remember } from "../device.js";
import { actions, fill, h, labelled, picker, small, stack, waiting } from "../dom.js";
import { announce, asking, complain } from "../notices.js";
import { choices, moveButtons } from "../table/controls.js";
import { onStage, stage } from "../table/felt.js";
import { scoreboard } from "../table/players.js";
import { isolated, say, sentences } from "../words.js";
import { historyFrame } from "./frame.js";
import { grading } from "./grading.js";
import { askHistory, postHistory, withQuery } from "./routes.js";
import { stillSession } from "./still.js";

/**
 * @typedef {{ id: string, origin: string, still: import("./still.js").Still }} Puzzle
 * @typedef {{ right: boolean, lines: string[], unit: "win", moves: Record<string, string> }} Answer
 */

const AVOIDED = 3; // So many others are set before a missed one comes back.
const MOVES_SHOWN = 3;
const GRADING_PATIENCE = 4000; // Milliseconds. After that, the mistakes found so far will do.

/**
 * @param {HTMLElement} root
 * @param {URLSearchParams} params
 * @param {AbortSignal} leaving
 */
export async function puzzleScreen(root, params, leaving) {
  const show = historyFrame(root, "puzzle");
  /** @type {{ names: string[] }} */
  const { names } = await askHistory("names");
  const wanted = params.get("name") ?? recall("puzzler") ?? recall("name") ?? "";
  const name = names.find((each) => each.toLowerCase() === wanted.toLowerCase()) ?? null;
  const place = stack(waiting(say("pagehistory-finding-puzzle")));
  /** @type {string[]} */
  const seen = [];
  const skipped = new Set();

  async function next() {
    const avoid = [...skipped, ...seen.slice(-AVOIDED)].join(" ");
    const puzzle = await askHistory("puzzle", { name, avoid });
    seen.push(puzzle.id);
    const check = async (/** @type {string} */ words) => {
      const answer = await postHistory("puzzle", { name, id: puzzle.id, words });
      skipped.delete(puzzle.id);
      return answer;
    };
    skipped.add(puzzle.id);
    fill(place, new PuzzleView(puzzle, check, next).element);
    if (seen.length > 1) place.scrollIntoView({ block: "nearest" });
  }

  /** @param {string} chosen */
  const change = (chosen) => {
    remember("puzzler", chosen);
    const address = withQuery("#puzzle", { name: chosen });
    if (address === location.hash) dispatchEvent(new HashChangeEvent("hashchange"));
    else location.replace(address);
  };
  const offers = [["", say("pagehistory-newcomer")], ...names.map((each) => [each, each])];
  const whose = labelled(say("pagehistory-puzzler"), picker(offers, name, change));
  const graded = name && grading(name, leaving);
  show(
    say("pagehistory-place-puzzle"),
    names.length > 0 && h("div", { class: "puzzler" }, whose),
    place,
    graded?.element,
  );
  const enough = new Promise((go) => setTimeout(go, GRADING_PATIENCE));
  await Promise.race([graded?.done.catch(complain), enough]);
  if (leaving.aborted) return;
  await next().catch((error) =>
    fill(place, h("p", { role: "alert" }, error.message), asking(say("page-try-again"), next)),
  );
}

export class PuzzleView {
  #felt = stage();
  #controls = stack();
  /** @type {Answer | null} */
  #answer = null;
  #asked = false;
  #session;
  #next;

  /**
   * @param {Puzzle} puzzle
   * @param {(words: string) => Promise<Answer | void>} check It gives nothing if it shows the answer itself.
   * @param {() => Promise<void>} next
   */
  constructor(puzzle, check, next) {
    this.#next = next;
    const { game } = puzzle.still;
    // No pick stands ready on the main button, where it would be an answer.
    const still = { ...puzzle.still, game: { ...game, best_pick: null } };
    this.#session = stillSession(still, {
      myTurn: true,
      hint: { best: game.best_pick }, // So that a keep is a move by itself.
      choose: (/** @type {string} */ words) => this.#choose(() => check(words)),
      redraft: (/** @type {object} */ changes) => {
        if (this.#asked) return;
        Object.assign(this.#session.draft, changes);
        this.#draw();
      },
    });
    this.element = h(
      "div",
      { class: "play puzzle", "data-meaning": puzzle.id },
      h("small", { dir: "auto" }, puzzle.origin),
      scoreboard(this.#session),
      this.#felt,
      this.#controls,
    );
    this.#draw();
  }

  /** @param {() => Promise<Answer | void>} check */
  async #choose(check) {
    if (this.#asked) return;
    this.#asked = this.#controls.classList.toggle("sending", true);
    await check().then(
      (answer) => (this.#answer = answer || null),
      complain,
    );
    this.#controls.classList.remove("sending");
    this.#asked = Boolean(this.#answer);
    if (!this.#answer) return;
    this.#draw();
    announce(sentences(...this.#answer.lines));
    this.#controls.scrollIntoView({ block: "nearest" });
  }

  #draw() {
    const session = this.#session;
    const { game } = session;
    const question = say("pagehistory-question", { name: isolated(session.shortNames[game.seat]) });
    fill(this.#felt, onStage(session, h("h2", {}, question)));
    if (this.#answer) return fill(this.#controls, this.#verdict(this.#answer));
    const skip = asking(say("pagehistory-skip"), this.#next, { class: "quiet" });
    fill(this.#controls, choices(session), actions(moveButtons(session)), skip);
  }

  /** @param {Answer} answer */
  #verdict({ right, lines: [first, ...more], moves, unit }) {
    const { labels } = this.#session.game;
    const best = Object.entries(moves)
      .slice(0, MOVES_SHOWN)
      .map(([move, value]) => h("li", { class: "spread" }, labels[move], h("b", {}, value)));
    return [
      h(
        "div",
        { class: `panel stack verdict ${right ? "right" : "wrong"}` },
        h("p", {}, h("b", {}, first)),
        h("div", {}, small(say("pagecoach-chances", { unit })), h("ul", {}, best)),
        more.map((line) => h("p", {}, line)),
      ),
      actions(asking(say("pagehistory-next-puzzle"), this.#next, { class: "primary" })),
    ];
  }
}
