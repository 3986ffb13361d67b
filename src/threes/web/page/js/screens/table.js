// One table, from its lobby to its review.

import { remember } from "../device.js";
import { fill, h, waiting } from "../dom.js";
import { Banners } from "../table/banners.js";
import { GameView } from "../table/game.js";
import { LobbyView } from "../table/lobby.js";
import { tools } from "../table/menu.js";
import { Session } from "../table/session.js";
import { say } from "../words.js";
import { topBar } from "./frame.js";
import { rememberGame } from "./last-time.js";
import { forgetOpenings } from "./opening.js";
import { problemScreen } from "./problem.js";

export function tableScreen(root, code, television, leaving) {
  const top = h("div");
  const finding = waiting(say("pageroom-finding"));
  const main = h("main", {}, finding);
  let view = null;
  let noted = null; // The table, as it was when this device last took note of it.
  const seatsToPrint = () => (view instanceof LobbyView ? view.typedSeats() : session.seats);

  const session = new Session(code, television, leaving, {
    draw() {
      if (!session.table) return fill(finding, say("pageroom-unreachable"));
      if (television && session.table.rematch) location.replace(`#${session.table.rematch}/tv`);
      if (session.playing) noteChanges();
      if (session.table.starting) return fill(finding, say("pagesetup-setting"));
      const View = session.game ? GameView : LobbyView;
      if (session.table.started && !session.game) return;
      // When someone joins, the seats come a moment before the game that has them.
      if (session.game && session.game.standings.length !== session.seats.length) return;
      if (!(view instanceof View)) {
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

  function noteChanges() {
    const { table } = session;
    if (table === noted || (table.started && !session.game)) return;
    const [name, before] = [onlyName(table), noted && onlyName(noted)];
    if (name && before && name !== before) remember("name", name); // It was changed from the Menu.
    if (table.started) forgetOpenings();
    if (table.started && !session.finished) rememberGame(table); // Not for a look at an old game.
    noted = table;
  }
}

/** The name of this device's player, unless it is shared. */
function onlyName({ seats }) {
  const mine = seats.filter((seat) => seat.yours);
  return mine.length === 1 ? mine[0].name : null;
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
