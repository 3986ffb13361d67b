// The game in play. A family's view supplies the dice and the buttons; the rest is shared.

import { button, fill, h } from "../dom.js";
import { boxes } from "../families/boxes.js";
import { keep } from "../families/keep.js";
import { race } from "../families/race.js";
import { panel } from "../screens/frame.js";
import { chanceBar, hintCard } from "./coach.js";
import { confetti, whatNext } from "./ending.js";
import { invitation } from "./invite.js";
import { headline } from "./narration.js";
import { scoreboard } from "./players.js";
import { keypad, scoreButton } from "./real-dice.js";
import { ReviewView } from "./review.js";
import { Scorecard } from "./scorecard.js";

const FAMILIES = { race, keep, boxes };

export class GameView {
  #players = h("div");
  #chances = h("div");
  #felt = h("section", { class: "felt stage", "aria-label": "The dice" });
  #choices = h("div", { class: "stack" });
  #actions = h("div", { class: "actions" });
  #extras = h("div", { class: "extras" });
  #drawn = null;

  constructor(session) {
    this.session = session;
    this.family = FAMILIES[session.table.rules.family];
    this.scorecard = new Scorecard(session);
    this.review = new ReviewView(session);
    const play = [this.#felt, this.#choices, this.#actions, this.#extras];
    const invite = session.television && panel("Join in", invitation(session.code));
    this.element = h(
      "div",
      { class: "game" },
      h("div", { class: "play" }, this.#players, this.#chances, play),
      h("div", { class: "aside" }, this.review.element, this.scorecard.element, invite),
    );
  }

  draw() {
    const { session, family } = this;
    const { game, finished, myTurn, realDice } = session;
    const fresh = game.live && game !== this.#drawn;
    this.#drawn = game;
    this.#drawFelt(fresh);
    if (session.tumbling) return;
    const tapping = myTurn && realDice && game.to_roll > 0;
    fill(this.#players, scoreboard(session, family));
    fill(
      this.#choices,
      tapping && keypad(session),
      myTurn && [hintCard(session), family.choices?.(session)],
    );
    fill(this.#actions, finished ? whatNext(session) : myTurn && family.actions(session));
    fill(this.#extras, this.#extraButtons());
    if (fresh && game.story.some(({ mood }) => ["win", "perfect"].includes(mood))) confetti();
    this.drawOutlook();
    this.scorecard.draw();
    this.review.draw();
  }

  drawOutlook() {
    fill(this.#chances, chanceBar(this.session));
  }

  #drawFelt(fresh) {
    const { session } = this;
    const { game, finished, tumbling } = session;
    const story = tumbling ? [] : game.story.filter(({ mood }) => mood !== "win");
    this.#felt.dataset.mood = finished ? "win" : (story[0]?.mood ?? "plain");
    this.#felt.classList.toggle("fresh", fresh);
    this.#felt.classList.toggle("mine", session.myTurn);
    fill(
      this.#felt,
      h("div", { class: "turn" }, h("h1", {}, headline(session)), h("p", {}, game.situation)),
      h("div", { class: "tray" }, this.family.tray(session, tumbling ?? game.tray)),
      h("p", { class: "story" }, story.map(({ text }) => text).join(" ")),
    );
  }

  #extraButtons() {
    const { session } = this;
    const { game, myTurn, realDice } = session;
    const ask = (label, type, key) =>
      button(label, () => session.answer({ type }), { "aria-keyshortcuts": key });
    const turnBegun = game.tray && !game.tray.ending;
    return [
      myTurn && realDice && !turnBegun && scoreButton(session),
      session.mayAskCoach && ask("Hint", "hint", "H"),
      realDice && session.playing && game.tray && ask("Undo", "undo", "U"),
    ];
  }
}
