// Adding records and score sheets to the history. A sheet is shown as it is read before it is added.

import { getMenu } from "../api.js";
import { fill, h, small, stack, waiting } from "../dom.js";
import { asking } from "../notices.js";
import { queue } from "../queue.js";
import { panel } from "../screens/frame.js";
import { say } from "../words.js";
import { historyFrame } from "./frame.js";
import { gameList } from "./games.js";
import { askHistory } from "./routes.js";
import { SheetForm, remarks } from "./sheet.js";

const MEGABYTES = 4;

/** @param {HTMLElement} root */
export async function importScreen(root) {
  const show = historyFrame(root, "history");
  const { games } = await getMenu();
  const results = stack();
  const choose = async () => {
    const imports = [...input.files].map((file) => new Import(file, games));
    input.value = ""; // Or a file that has been put right could not be chosen again.
    fill(results, ...imports.map(({ element }) => element));
    for (const each of imports) await each.start();
  };
  /** @type {HTMLInputElement} */
  const input = h("input", { type: "file", multiple: true, onchange: choose });
  show(
    say("pagehistory-import"),
    h("p", {}, say("pagehistory-about-import")),
    h("label", { class: "button primary chooser" }, say("pagehistory-choose-files"), input),
    results,
  );
}

/**
 * A file's contents, read at once: Android's Chrome cannot upload a Drive file, or read one twice.
 * @param {File} file
 */
async function held(file) {
  const tooLarge = say("pagehistory-too-large", { megabytes: MEGABYTES });
  if (file.size > MEGABYTES * 1e6) throw new Error(tooLarge);
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Error(say("pagehistory-unreadable"));
  });
  return new File([bytes], file.name);
}

/** One file, with a form for each of its sheets. */
class Import {
  #action = stack();
  #outcome = h("div", { class: "stack", "aria-live": "polite" });
  #forms = stack();
  /** @type {SheetForm[]} */
  #sheets = [];
  #others = 0;
  #offered = ""; // What the button is for.
  #inTurn = queue();
  #file;
  #games;

  /**
   * @param {File} file
   * @param {{ name: string, title: string }[]} games
   */
  constructor(file, games) {
    this.#file = held(file);
    this.#file.catch(() => {}); // It is told when its turn comes.
    this.#games = games;
    fill(this.#outcome, waiting(say("pagehistory-reading")));
    const summary = panel(file.name, this.#action, this.#outcome);
    this.element = stack(this.#forms, summary);
  }

  async start() {
    try {
      await this.#read();
      if (!this.#sheets.length) await this.#add();
    } catch (error) {
      this.#fail(error);
    }
  }

  /** @param {Error} error */
  #fail(error) {
    fill(this.#outcome, remarks({ doubts: [], faults: [error.message] }));
  }

  /** @type {(path: string, answers: object[]) => Promise<any>} */
  #upload = async (path, answers) => {
    const body = await this.#file;
    const query = { answers: JSON.stringify(answers), name: body.name };
    return askHistory(path, query, { method: "POST", body });
  };

  async #read() {
    const answers = this.#sheets.map((sheet) => sheet.answer);
    /** @type {{ sheets: import("./sheet.js").SheetView[], others: number }} */
    const { sheets, others } = await this.#upload("sheets", answers);
    if (!sheets.length) return;
    if (!this.#sheets.length) {
      this.#others = others;
      const several = sheets.length > 1;
      this.#sheets = sheets.map(() => new SheetForm(this.#games, several, this.#changed));
      fill(this.#forms, ...this.#sheets.map(({ element }) => element));
    }
    sheets.forEach((view, index) => this.#sheets[index].draw(view));
    fill(this.#outcome);
    this.#offer();
  }

  /** @param {SheetForm} changed */
  #changed = (changed) => {
    // A workbook is mostly of one game, so the first that is chosen goes for the rest.
    for (const sheet of this.#sheets) sheet.suggest(changed.answer.game);
    this.#inTurn(() => this.#read()).catch((error) => this.#fail(error));
  };

  #offer() {
    const count = this.#sheets.reduce((sum, sheet) => sum + sheet.count, 0);
    const ready = count > 0 || this.#others > 0;
    const key = this.#others ? "pagehistory-import" : "pagehistory-import-games";
    const [before, now] = [this.#offered, this.#others ? "all" : String(count)];
    this.#offered = now;
    // A button that is put back on the page would lose the tap that ended some typing.
    if (ready && now === before) return;
    const label = say(key, { count });
    fill(this.#action, ready && asking(label, () => this.#add(), { class: "primary" }));
    if (!ready) fill(this.#outcome, small(say("pagehistory-nothing-yet")));
  }

  /** The sheets go in together, so that two with the same scores stay two games. */
  async #add() {
    for (const sheet of this.#sheets) if (!(await sheet.settled())) return;
    await this.#inTurn(() => {});
    const answers = this.#sheets.map((sheet) => ({ ...sheet.answer, skip: !sheet.count }));
    const { sentence, games, faults, doubts } = await this.#upload("import", answers);
    for (const sheet of this.#sheets) if (sheet.count && games.length) sheet.close();
    this.#others = 0;
    this.#offer();
    fill(
      this.#outcome,
      games.length > 0 && [h("p", {}, sentence), gameList(games)],
      remarks({ doubts, faults }),
    );
    this.#outcome.scrollIntoView({ block: "nearest" });
  }
}
