// One table, from its lobby to its review.

import { fill, h, waiting } from "../dom.js";
import { Banners } from "../table/banners.js";
import { GameView } from "../table/game.js";
import { LobbyView } from "../table/lobby.js";
import { tools } from "../table/menu.js";
import { Session } from "../table/session.js";
import { say } from "../words.js";
import { topBar } from "./frame.js";
import { rememberRules } from "./options-form.js";
import { problemScreen } from "./problem.js";

export function tableScreen(root, code, television, leaving) {
  const top = h("div");
  const finding = waiting(say("pageroom-finding"));
  const main = h("main", {}, finding);
  let view = null;
  const seatsToPrint = () => (view instanceof LobbyView ? view.typedSeats() : session.seats);

  const session = new Session(code, television, leaving, {
    draw() {
      if (!session.table) return fill(finding, say("pageroom-unreachable"));
      if (television && session.table.rematch) location.replace(`#${session.table.rematch}/tv`);
      const View = session.game ? GameView : LobbyView;
      if (session.table.started && !session.game) return;
      // When someone joins, the seats come a moment before the game that has them.
      if (session.game && session.game.standings.length !== session.seats.length) return;
      if (!(view instanceof View)) {
        if (view && session.playing) rememberRules(session.table); // The game has just begun.
        view = new View(session);
        fill(top, topBar(tools(session, seatsToPrint)));
        fill(root, top, fill(main, banners.element, view.element));
        scrollTo(0, 0);
      }
      document.title = `${session.table.rules.title} · ${code}`;
      banners.draw();
      view.draw();
    },
    drawStandings: () => view?.drawStandings?.(),
    turnedAway: (message) => problemScreen(root, message),
  });
  const banners = new Banners(session);
  fill(root, fill(top, topBar()), main);
  keepAwake(leaving);
}

/** Only where the browser offers it, which on plain HTTP it does not. */
function keepAwake(leaving) {
  const ask = async () => {
    const lock = await navigator.wakeLock?.request("screen").catch(() => null);
    leaving.addEventListener("abort", () => lock?.release());
  };
  document.addEventListener("visibilitychange", ask, { signal: leaving });
  ask();
}
