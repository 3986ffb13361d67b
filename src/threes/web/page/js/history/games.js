// The list of past games.

import { downloadLink } from "../api.js";
import { UNMOVED, fill, h, labelled, link, pair, picker, small, stack } from "../dom.js";
import { asking, complain } from "../notices.js";
import { panel } from "../screens/frame.js";
import { say } from "../words.js";
import { historyFrame } from "./frame.js";
import { askHistory, withQuery } from "./routes.js";

/**
 * @typedef {{ id: string, title: string, when: string, result: string, finished: boolean }} Game
 * @typedef {{ name: string | null, game: string | null }} Filter
 */

/**
 * @param {HTMLElement} root
 * @param {URLSearchParams} params
 */
export async function historyScreen(root, params) {
  const show = historyFrame(root, "history");
  const filter = { name: params.get("name"), game: params.get("game") };
  const first = await askHistory("games", filter);
  const list = new GameList(filter, first);
  const anyGames = first.names.length > 0;
  show(
    say("pagehistory-place-history"),
    anyGames && filters(first, filter, (chosen) => list.narrow(chosen).catch(complain)),
    list.element,
    !anyGames && link(say("pagehistory-start-a-game"), "#", { class: "button primary" }),
    pair(link(say("pagehistory-import"), "#import"), anyGames && exportLinks()),
    first.skipped.length > 0 && panel(say("pagehistory-left-out"), first.skipped.map(small)),
  );
  await list.returnToPlace().catch(complain);
}

/**
 * @param {{ names: string[], titles: Record<string, string> }} offered
 * @param {Filter} filter
 * @param {(chosen: Filter) => void} onChange
 */
function filters({ names, titles }, filter, onChange) {
  const changed = () => onChange({ name: player.value, game: game.value });
  const games = [["", say("pagehistory-every-game")], ...Object.entries(titles)];
  const players = [["", say("pagehistory-everyone")], ...names.map((name) => [name, name])];
  const game = picker(games, filter.game, changed);
  const player = picker(players, filter.name, changed);
  return h(
    "div",
    { class: "filters" },
    labelled(say("pagehistory-game"), game),
    labelled(say("pagehistory-player"), player),
  );
}

function exportLinks() {
  return ["csv", "records"].map((form) =>
    link(say(`pagehistory-export-${form}`), null, downloadLink(`history/export?form=${form}`)),
  );
}

/** The games that pass a filter, a page of them at a time. */
class GameList {
  #list = gameList([]);
  #about = h("small", { role: "status" });
  #more = stack();
  #count = 0;
  #filter;
  element = h("section", { class: "panel stack" }, this.#about, this.#list, this.#more);

  /**
   * @param {Filter} filter
   * @param {{ games: Game[], count: number, about: string }} first
   */
  constructor(filter, first) {
    this.#filter = filter;
    this.#list.addEventListener("click", (/** @type {Event} */ event) => this.#notePlace(event));
    this.#add(first);
  }

  /** @param {Filter} filter It goes in the address, so that Back and a reload keep it. */
  async narrow(filter) {
    this.#filter = filter;
    history.replaceState(null, "", withQuery("#history", filter));
    fill(this.#more);
    const first = await askHistory("games", filter);
    if (filter !== this.#filter) return;
    this.#list.replaceChildren();
    this.#add(first);
  }

  /** After Back, the game that was opened is where it was on the screen, and has the focus. */
  async returnToPlace() {
    const { shown = 0, opened, top } = history.state ?? {};
    while (this.#shown < Math.min(shown, this.#count)) await this.#showMore();
    const links = [...this.#list.querySelectorAll("a")];
    const row = links.find((each) => each.hash === opened);
    if (!row?.isConnected) return;
    row.focus(UNMOVED);
    scrollBy(0, row.getBoundingClientRect().top - top);
  }

  get #shown() {
    return this.#list.childElementCount;
  }

  /** @param {Event} click */
  #notePlace(click) {
    const row = /** @type {Element} */ (click.target).closest("a");
    if (!row) return;
    const { top } = row.getBoundingClientRect();
    history.replaceState({ shown: this.#shown, opened: row.hash, top }, "");
  }

  async #showMore() {
    const filter = this.#filter;
    const page = await askHistory("games", { ...filter, skip: this.#shown });
    if (filter === this.#filter) this.#add(page);
  }

  /** @param {{ games: Game[], count: number, about: string }} page */
  #add({ games, count, about }) {
    this.#count = count;
    this.#about.textContent = about;
    this.#list.append(...games.map(gameItem));
    const showMore = () => this.#showMore();
    fill(this.#more, this.#shown < count && asking(say("pagehistory-earlier"), showMore));
  }
}

/** @param {Game[]} games */
export function gameList(games) {
  return h("ul", { class: "past ruled" }, games.map(gameItem));
}

/** @param {Game} game */
function gameItem({ id, title, when, result, finished }) {
  const date = small(finished ? when : say("pagehistory-unfinished", { when }));
  const words = h("span", {}, h("b", {}, title), h("span", { dir: "auto" }, result), date);
  return h("li", {}, h("a", { href: `#history/${encodeURIComponent(id)}` }, words));
}
