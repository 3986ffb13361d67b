// What a move sounds like: to a screen reader, through the speaker, and in the hand.

import { h } from "../dom.js";
import { announce } from "../notices.js";
import { playTune } from "../sound.js";
import { say, sayAround, sentences } from "../words.js";
import { highlight } from "./moments.js";

export function headline(session) {
  const { game, shortNames } = session;
  if (isYours(session)) return say("pagegame-your-turn");
  return sayAround("pagegame-whose-turn", "name", h("bdi", {}, shortNames[game.seat]));
}

/** Whether "you" can only mean the player to move. */
function isYours({ seats, myTurn }) {
  return myTurn && seats.filter((seat) => seat.yours).length === 1;
}

export function narrate(session, before) {
  const { game, seats, finished, myTurn } = session;
  if (game.version === before?.version) return;
  const newTurn = !finished && (!game.live || game.tray.ending);
  const lines = game.story.map((moment) => moment.text);
  const key = isYours(session) ? "pagegame-your-turn.spoken" : "pagegame-whose-turn.spoken";
  if (newTurn) lines.push(say(key, { name: seats[game.seat].name }), game.situation, game.needs);
  if (finished) lines.push(game.finish.margin);
  announce(sentences(...lines));
  if (!game.live) return;
  const calledUp = newTurn && myTurn && !seats[game.tray.seat].yours;
  playTune(highlight(game.story)?.kind ?? game.story.at(-1).mood);
  if (calledUp) setTimeout(() => playTune("turn"), 600);
  if (calledUp && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(80);
}
