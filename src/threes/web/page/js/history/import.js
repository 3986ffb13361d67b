// Adding records and score sheets to the history. A sheet is shown as it is read before it is added.

import { getMenu } from "../api.js";
import { fill, h } from "../dom.js";
import { panel } from "../screens/frame.js";
import { asking, historyFrame, waiting } from "./frame.js";
import { gameList } from "./games.js";
import { importFile, readSheets } from "./routes.js";
import { SheetForm, remarks } from "./sheet.js";

const MAX_BYTES = 4_000_000;
const ABOUT =
  "A score sheet has a column for each player, saved as CSV, TSV or .xlsx. You see it as it is " +
  "read before it is added. Records of games, and a .zip of them, can be imported too.";

/** @param {HTMLElement} root */
export async function importScreen(root) {
  const show = historyFrame(root, "history");
  const { games } = await getMenu();
  const results = h("div", { class: "stack" });
  const choose = async () => {
    const imports = [...input.files].map((file) => new Import(file, games));
    input.value = ""; // Or a file that has been put right could not be chosen again.
    fill(results, ...imports.map(({ element }) => element));
    for (const each of imports) await each.start();
  };
  /** @type {HTMLInputElement} */
  const input = h("input", { type: "file", multiple: true, onchange: choose });
  show(
    "Import",
    h("p", {}, ABOUT),
    h("label", { class: "button primary chooser" }, "Choose files", input),
    results,
  );
}

/**
 * A file's contents, read at once: Android's Chrome cannot upload a Drive file, or read one twice.
 * @param {File} file
 */
async function held(file) {
  if (file.size > MAX_BYTES) throw new Error("The page takes files of at most 4 MB.");
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Error("The file cannot be read. Save it to this device, and choose it again.");
  });
  return new File([bytes], file.name);
}

/** One file, with a form for each of its sheets. */
class Import {
  #action = h("div", { class: "stack" });
  #outcome = h("div", { class: "stack", "aria-live": "polite" }, waiting("Reading…"));
  #forms = h("div", { class: "stack" });
  /** @type {SheetForm[]} */
  #sheets = [];
  #others = 0;
  #readings = 0;
  #reading = Promise.resolve();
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
    const summary = panel(file.name, this.#action, this.#outcome);
    this.element = h("div", { class: "stack" }, this.#forms, summary);
  }

  async start() {
    try {
      await this.#read();
      if (!this.#sheets.length) await this.#add();
    } catch (error) {
      this.#fail(/** @type {Error} */ (error));
    }
  }

  /** @param {Error} error */
  #fail(error) {
    fill(this.#outcome, remarks({ doubts: [], faults: [error.message] }));
  }

  async #read() {
    const reading = ++this.#readings;
    const answers = JSON.stringify(this.#sheets.map((sheet) => sheet.answer));
    /** @type {{ sheets: import("./sheet.js").SheetView[], others: number }} */
    const { sheets, others } = await readSheets(await this.#file, { answers });
    if (reading !== this.#readings || !sheets.length) return;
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
    this.#reading = this.#read().catch((error) => this.#fail(error));
  };

  #offer() {
    const count = this.#sheets.reduce((sum, sheet) => sum + sheet.count, 0);
    const counted = count === 1 ? "Import the sheet" : `Import ${count} games`;
    const label = this.#others ? "Import" : counted;
    // A button that is put back on the page would lose the tap that ended some typing.
    if (this.#action.textContent === label) return;
    const ready = count > 0 || this.#others > 0;
    fill(this.#action, ready && asking(label, () => this.#add(), { class: "primary" }));
    if (!ready) fill(this.#outcome, h("small", {}, "There is no game to import yet."));
  }

  /** The sheets go in together, so that two with the same scores stay two games. */
  async #add() {
    for (const sheet of this.#sheets) if (!(await sheet.settled())) return;
    await this.#reading;
    const answers = this.#sheets.map((sheet) => ({ ...sheet.answer, skip: !sheet.count }));
    const query = { answers: JSON.stringify(answers) };
    const { sentence, games, faults, doubts } = await importFile(await this.#file, query);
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
