// The game in play. The server's scene says what is on the felt, and which buttons there are.

import { UNMOVED, fill, h } from "../dom.js";
import { panel } from "../screens/frame.js";
import { holdKeys } from "../shortcuts.js";
import { isolated, say, sentences } from "../words.js";
import { chanceBar, hintButton, hintCard } from "./coach.js";
import { choices, moveButtons } from "./controls.js";
import { Ending } from "./ending.js";
import { onStage, stage } from "./felt.js";
import { hurryButton } from "./hurry.js";
import { invitation } from "./invite.js";
import { showMoment } from "./moments.js";
import { headline } from "./narration.js";
import { scoreboard } from "./players.js";
import { keypad, mayUndo, scoreButton, undoButton } from "./real-dice.js";
import { Scorecard } from "./scorecard.js";
import { Tally } from "./tally.js";
import { Tips } from "./tips.js";
import { Track } from "./track.js";

export class GameView {
  #players = h("div");
  #track = new Track();
  #standings = h("div", { class: "standings" }, this.#players, this.#track.element);
  #felt = stage();
  #choices = h("div", { class: "choices", tabindex: -1 });
  #actions = h("div", { class: "actions" });
  #extras = h("div", { class: "extras" });
  #play = h("div", { class: "play" }, this.#standings, this.#felt);
  #hinted = null;
  #drawn = null;
  #cardLayout = null;

  constructor(session) {
    this.session = session;
    this.scorecard = new Scorecard(session);
    this.tally = new Tally(session);
    this.ending = new Ending(session, () => this.#drawScorecard());
    this.tips = new Tips(session);
    this.#felt.addEventListener("click", () => session.hurry());
    this.#play.append(this.#choices, this.#actions, this.#extras);
    const invite = session.television && panel(say("pagegame-join-in"), invitation(session.code));
    const asides = [this.tally.element, this.ending.review, this.scorecard.element];
    this.element = h(
      "div",
      { class: "game" },
      this.#play,
      h("div", { class: "aside" }, asides, invite),
    );
  }

  draw() {
    const { session } = this;
    const { game } = session;
    const fresh = game.live && game !== this.#drawn;
    const focused = this.#play.contains(document.activeElement);
    this.#drawn = game;
    // The game fills what the top bar and any banners leave, so a banner moves no button.
    this.#play.style.setProperty("--above", `${this.element.offsetTop}px`);
    this.#drawFelt(fresh);
    if (session.tumbling) return;
    this.#drawControls();
    if (focused) this.#guideFocus();
    this.drawStandings();
    this.ending.draw();
    this.#drawScorecard();
    this.tally.draw();
    if (fresh) showMoment(game.story, this.#felt);
  }

  drawStandings() {
    fill(this.#players, scoreboard(this.session), chanceBar(this.session));
    this.#track.draw(this.session);
  }

  /** A card only adds cells as play goes on, so a coming or going needs a new one. */
  #drawScorecard() {
    const { standings, card_notes: notes } = this.session.game;
    const layout = JSON.stringify([standings.map(({ name, left }) => [name, left]), notes]);
    if (layout !== this.#cardLayout) {
      const { element } = this.scorecard;
      [this.scorecard, this.#cardLayout] = [new Scorecard(this.session), layout];
      element.replaceWith(this.scorecard.element);
    }
    this.scorecard.draw(this.ending.visit);
  }

  #drawFelt(fresh) {
    const { session } = this;
    const { game, finished, tumbling } = session;
    const story = tumbling ? [] : game.story.filter(({ mood }) => mood !== "win");
    const hint = tumbling ? null : hintCard(session);
    this.#felt.dataset.mood = finished ? "win" : (story[0]?.mood ?? "plain");
    this.#felt.classList.toggle("fresh", fresh);
    this.#felt.classList.toggle("mine", session.myTurn);
    if (finished) return void fill(this.#felt, this.ending.onFelt());
    const told = hint ?? [h("p", {}, sentences(...story.map(({ text }) => text))), this.tips.line()];
    const heading = h("h1", {}, headline(session));
    fill(this.#felt, onStage(session, heading), h("div", { class: "story" }, told));
    // Only with very large text can it be out of sight, and then the dice are just above it.
    if (session.hint !== this.#hinted) hint?.scrollIntoView({ block: "nearest" });
    this.#hinted = session.hint;
  }

  /** Each control has one place all game, whatever is on the felt. */
  #drawControls() {
    const { session } = this;
    const { game, table, seats, finished, myTurn, realDice, playing } = session;
    const seated = seats.some((seat) => seat.yours && !seat.left);
    // Real dice are keyed ahead of the server's answers, so their buttons hold for a whole turn.
    this.#play.dataset.meaning = realDice ? session.turn : game.version;
    this.#actions.classList.toggle("sending", session.unanswered.length > 0);
    const keypadDue = realDice && session.online && !session.wantsFaces && session.unanswered.length > 0;
    holdKeys(keypadDue ? table.rules.die.flatMap(({ key }) => key.split(" ")) : []);
    this.#choices.classList.toggle("tapping", session.wantsFaces);
    fill(this.#choices, seated && !finished && [realDice && keypad(session), choices(session)]);
    if (finished) fill(this.#actions, this.ending.whatNext());
    else if (session.mayHurry) fill(this.#actions, hurryButton(session));
    else fill(this.#actions, myTurn ? mainButtons(session) : seated && waitingFor(session));
    fill(
      this.#extras,
      playing && (realDice || mayUndo(session)) && undoButton(session),
      seated && table.options.hints && !finished && hintButton(session),
    );
  }

  /** From a control that has gone to just before the next, which a second Enter must not press. */
  #guideFocus() {
    if (document.activeElement.matches("button:enabled, a, .hint")) return;
    (this.session.wantsFaces ? this.#choices : this.#felt).focus(UNMOVED);
  }
}

/** A turn of real dice can be given as its score, until its first die is tapped. */
function mainButtons(session) {
  const { game, draft, unanswered } = session;
  const begun = draft.faces.length > 0 || unanswered.length > 0;
  return game.controls.score_enabled && !begun ? scoreButton(session) : moveButtons(session);
}

function waitingFor({ game, shortNames }) {
  const name = isolated(shortNames[game.seat]);
  return h("p", { class: "waiting" }, say("pagegame-waiting-for", { name }));
}
