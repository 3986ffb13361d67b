// Keep what scores, then roll or bank. One tap does both, for the dice picked or else for the pick
// that scores most.

import { diceRow, die, facesIn, spelled } from "../dice.js";
import { h } from "../dom.js";
import { counted } from "../words.js";
import * as parts from "./parts.js";

/**
 * @typedef {import("../table/session.js").Session} Session
 * @typedef {{ kept: number[], rolled: number[], points: number, ending: string }} Tray
 * @typedef {{ words: string, faces: number[], total?: number }} Pick No total unless it scores.
 */

export const scoring = {
  /**
   * @param {Session} session
   * @param {Tray} tray
   */
  tray(session, tray) {
    if (!tray) return parts.idleDice(session, "large");
    const kept = tray.kept.map((face) => die(face));
    if (tray.ending && !session.tumbling) {
      const lost = tray.rolled.map((face) => die(face, { class: "die dead" }));
      return [diceRow("large", kept, lost), parts.turnTotal(session, tray)];
    }
    if (!tray.rolled.length) {
      const rest = session.table.rules.dice - kept.length;
      const total = parts.total(tray.points, rest ? "this turn" : "Hot dice!");
      return [diceRow("large", kept, parts.emptyPlaces(rest)), total];
    }
    const soFar = parts.atStake(session.game);
    return [
      rolled(session, tray.rolled),
      h(
        "div",
        { class: "shelf worth" },
        kept.length > 0 && diceRow("small", kept),
        soFar > 0 && h("span", {}, h("b", {}, soFar), " so far"),
        session.myTurn && !session.tumbling && h("p", {}, worth(session, soFar)),
      ),
    ];
  },

  /** @param {Session} session */
  actions(session) {
    const { game, table, hint } = session;
    if (game.to_roll) {
      return [
        parts.rollButton(session, `Roll ${counted(game.to_roll, "die", "dice")}`),
        bankButton(session, parts.atStake(game), () => session.choose("bank")),
      ];
    }
    const { words, faces, total } = pick(session);
    const keeping = () => total && h("small", {}, words);
    /** @param {string} [next] */
    const keepAnd = (next) => () => session.choose(words, next);
    // Whoever asks the coach what to keep will also want to hear whether to roll on.
    if (hint?.best) {
      const label = total ? game.labels[words] : "Keep";
      const keep = keepAnd("hint");
      return parts.mainButton(label, keep, "K R", { disabled: !total });
    }
    const rest = game.tray.rolled.length - faces.length;
    const roll = rest ? `Roll ${rest}` : `Roll all ${table.rules.dice}`;
    const rollOn = keepAnd(session.realDice ? undefined : "roll");
    const bank = keepAnd("bank");
    return [
      parts.mainButton([total ? roll : "Roll", keeping()], rollOn, "K R", { disabled: !total }),
      bankButton(session, total, bank, keeping()),
    ];
  },
};

/**
 * @param {Session} session
 * @param {number | undefined} total
 * @param {() => void} bank
 * @param {Node} [note]
 */
function bankButton({ game, draft }, total, bank, note) {
  const short = game.least > (total ?? 0) && h("small", {}, `${game.least} to open`);
  const allowed = total > 0 && !short;
  const label = [allowed ? `Bank ${total}` : "Bank", short || note];
  return parts.stopButton(label, bank, !allowed || draft.faces.length > 0);
}

/**
 * The dice to choose from. Those that cannot score are faint.
 * @param {Session} session
 * @param {number[]} faces
 */
function rolled(session, faces) {
  if (session.tumbling) return diceRow("large", parts.rolledDice(session, faces));
  const scorers = Object.keys(session.game.moves).flatMap(facesIn);
  /** @param {number} face */
  const idle = (face) => !scorers.includes(face);
  if (session.myTurn) return parts.pickableDice(session, faces, session.draft.picked ?? [], idle);
  const dice = faces.map((face) => die(face, { class: idle(face) ? "die faint" : "die" }));
  return diceRow("large", dice);
}

/**
 * The dice tapped; with none, the coach's pick or the one that scores most.
 * @param {Session} session
 * @returns {Pick}
 */
function pick({ game: { moves, tray, best_pick: most }, draft, hint }) {
  const tapped = draft.picked?.length && parts.keeping(tray.rolled, draft.picked);
  const words = tapped || hint?.best || most;
  return { words, faces: facesIn(words), total: moves[words] };
}

/**
 * @param {Session} session
 * @param {number} soFar
 */
function worth(session, soFar) {
  const { game, draft } = session;
  const { faces, total } = pick(session);
  if (!total) return "Every die kept must score.";
  const offer = `${spelled(faces)} ${faces.length > 1 ? "score" : "scores"} `;
  const hot = faces.length === game.tray.rolled.length;
  const others = !soFar && !draft.picked?.length && Object.keys(game.moves).length > 1;
  const more = hot ? " Hot dice!" : others && " Or tap fewer dice.";
  return [offer, h("b", {}, total - soFar), ".", more];
}
