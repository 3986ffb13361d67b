// Shows the screen that the address names. Every link is relative, so a proxy may add a prefix.

import { identify } from "./api.js";
import { closeDialog } from "./dialog.js";
import { h, waiting } from "./dom.js";
import { SHARED } from "./edition.js";
import { pastGameScreen } from "./history/game.js";
import { historyScreen } from "./history/games.js";
import { importScreen } from "./history/import.js";
import { puzzleScreen } from "./history/puzzle.js";
import { statsScreen } from "./history/stats.js";
import { LANGUAGE } from "./language.js";
import { listenForShortcuts } from "./shortcuts.js";
import { ignoreHastyTaps } from "./steady.js";
import { askScreen } from "./screens/ask.js";
import { gamesScreen } from "./screens/games.js";
import { homeScreen } from "./screens/home.js";
import { problemScreen } from "./screens/problem.js";
import { setupScreen } from "./screens/setup.js";
import { sheetScreen } from "./screens/sheet.js";
import { tableScreen } from "./screens/table.js";
import { setScreen } from "./sets/screen.js";
import { say, widthOf } from "./words.js";

let leaving = new AbortController();

async function show() {
  leaving.abort();
  const { signal } = (leaving = new AbortController());
  closeDialog();
  const [path, query] = location.hash.slice(1).split("?");
  const [place, detail] = path.split("/");
  const params = new URLSearchParams(query);
  // A screen that is slow to load then draws into an element that is no longer on the page.
  const root = h("div", { class: "screen" }, waiting(say("page-loading")));
  document.getElementById("screen").replaceChildren(root);
  document.title = say("page-name");
  const television = SHARED && detail === "tv";
  document.documentElement.classList.toggle("television", television);
  scrollTo(0, 0);
  try {
    await identify();
    if (signal.aborted) return;
    if (place === "") await homeScreen(root);
    else if (place === "games") await gamesScreen(root, params);
    else if (place === "new") await setupScreen(root, detail, params);
    else if (place === "rules") await setScreen(root, query ?? "");
    else if (place === "print") await sheetScreen(root, detail, params);
    else if (place === "history" && detail) await pastGameScreen(root, detail);
    else if (place === "history") await historyScreen(root, params);
    else if (place === "position") await askScreen(root);
    else if (place === "import") await importScreen(root);
    else if (place === "stats") await statsScreen(root, params, signal);
    else if (place === "puzzle") await puzzleScreen(root, params, signal);
    else tableScreen(root, place.toUpperCase(), television, signal);
  } catch (error) {
    problemScreen(root, error.message);
  }
}

document.documentElement.lang = LANGUAGE;
document.documentElement.style.setProperty("--keep", JSON.stringify(say("page-keep")));
document.documentElement.style.setProperty("--undo-letters", widthOf(say("pagegame-undo")));
document.documentElement.style.setProperty("--ask-letters", widthOf(say("pagecoach-hint")));
addEventListener("hashchange", show);
listenForShortcuts();
ignoreHastyTaps();
show();
