// In the lobby: each player's head start and chance, and the head starts that would be fair.

import { ask } from "../api.js";
import { button, fill, folded, h, small, stack } from "../dom.js";
import { queue } from "../queue.js";
import { checked } from "../screens/house-rules.js";
import { isolated, say, sentences } from "../words.js";

const ASK_AGAIN_MS = 5000;

/** @typedef {{ head_start: number[], shown: string[], approximate: boolean, solving: boolean }} Chances */

export class HeadStarts {
  /** @type {Map<string, { row: HTMLElement, box: HTMLInputElement, chance: HTMLElement }>} */
  #rows = new Map();
  /** @type {Set<HTMLInputElement>} */
  #typing = new Set(); // The boxes that have been typed in since they were last sent.
  #list = h("ol");
  #complaint = h("p", { class: "complaint", role: "alert" });
  #about = h("small");
  #fair = stack();
  #weighed = ""; // The game, seats and head starts that the figures are for.
  #inTurn = queue();
  #session;

  element = folded(
    say("pagelobby-head-starts"),
    { class: "head-starts", ontoggle: () => this.#toggled() },
    stack(this.#about, this.#list, this.#complaint, this.#fair),
  );

  /** @param {import("./session.js").Session} session */
  constructor(session) {
    this.#session = session;
  }

  /** @returns {{ name: string, head_start: number }[]} */
  get #seats() {
    return this.#session.seats;
  }

  draw() {
    const { hosting, options, rules } = this.#session.table;
    this.element.hidden = !rules.head_start || this.#seats.length < 2;
    if (this.element.hidden || !this.element.open) {
      this.#rows.clear();
      this.#typing.clear();
      this.#list.replaceChildren();
      this.#weighed = this.#complaint.textContent = "";
      return;
    }
    // A row stays on the page while it can, so that nothing being typed in it is lost.
    const rows = this.#seats.map(({ name, head_start: points }) => {
      const { row, box } = this.#rows.get(name) ?? this.#row(name);
      if (box.defaultValue !== String(points) && !this.#typing.has(box)) box.value = String(points);
      box.defaultValue = String(points);
      box.disabled = !hosting;
      return row;
    });
    const moved = rows.some((row, seat) => row !== this.#list.children[seat]);
    if (moved || rows.length !== this.#list.children.length) fill(this.#list, rows);
    const starts = this.#seats.map((seat) => [seat.name, seat.head_start]);
    const now = JSON.stringify([options.game, options.settings, starts, hosting]);
    if (now === this.#weighed) return;
    this.#weighed = now;
    for (const { chance } of this.#rows.values()) chance.textContent = "…";
    this.#explain(false);
    fill(this.#fair, small(say("pagelobby-weighing")));
    this.#ask(now);
  }

  /** Sends what has been typed. False if that cannot be, and then it shows why. */
  send() {
    const points = this.typed();
    return points !== null && (!points.length || this.#give(points));
  }

  /**
   * The head starts that the table has yet to confirm; or null, and it shows what is wrong.
   * @returns {[string, number][] | null}
   */
  typed() {
    const { rules } = this.#session.table;
    const typed = [...this.#rows].filter(
      ([, { row, box }]) =>
        row.isConnected && (this.#typing.has(box) || box.value !== box.defaultValue),
    );
    this.#complaint.textContent = "";
    try {
      return typed.map(([name, { box }]) => {
        const [text, facts] = [box.value.trim() || "0", { name: isolated(name) }];
        return [name, checked(rules.head_start, text, "pagelobby-bad-head-start", facts)];
      });
    } catch (error) {
      this.#complaint.textContent = error.message;
      return null;
    }
  }

  /** An iPhone leaves the focus in a box when something else is tapped, so it never "changes". */
  #toggled() {
    if (this.element.open || this.send()) this.draw();
    else this.element.open = true;
  }

  /** @param {[string, number][]} points */
  #give(points) {
    for (const [name, given] of points) {
      const box = this.#rows.get(name)?.box;
      if (this.#typing.delete(box)) box.value = String(given);
    }
    return this.#session.send({ type: "head-starts", points: Object.fromEntries(points) });
  }

  /** @param {string} name */
  #row(name) {
    const box = h("input", {
      inputmode: "numeric",
      autocomplete: "off",
      "aria-label": say("pagelobby-head-start-for", { name }),
      "data-key": `head start ${name}`,
      onfocus: () => box.select(),
      oninput: () => this.#typing.add(box),
      onchange: () => this.send(),
    });
    const label = say("pagelobby-chance-for", { name });
    const chance = h("output", { "aria-label": label, "aria-live": "off" });
    const made = { row: h("li", {}, h("bdi", {}, name), box, chance), box, chance };
    this.#rows.set(name, made);
    return made;
  }

  /** @param {boolean} approximate */
  #explain(approximate) {
    const mark = approximate && say("pagelobby-estimate");
    this.#about.textContent = sentences(say("pagelobby-about-head-starts"), mark);
  }

  /**
   * One question at a time, so that a run of changes leaves the server no queue.
   * @param {string} wanted
   */
  #ask(wanted) {
    const path = `tables/${this.#session.table.code}/chances`;
    const current = () => wanted === this.#weighed && this.element.isConnected;
    const again = () => setTimeout(() => this.#ask(wanted), ASK_AGAIN_MS);
    this.#inTurn(async () => {
      try {
        /** @type {Chances} */
        const chances = current() && (await ask(path));
        if (!current()) return;
        this.#seats.forEach(({ name }, seat) => {
          this.#rows.get(name)?.chance.replaceChildren(chances.shown[seat]);
        });
        this.#explain(chances.approximate);
        const fair = await ask(`${path}?fair=true`);
        if (current()) this.#offer(fair);
        if (chances.solving) again();
      } catch (error) {
        if (current()) fill(this.#fair, small(error.message));
        again();
      }
    });
  }

  /** @param {Chances} fair */
  #offer({ head_start: starts, approximate }) {
    /** @type {[string, number][]} */
    const points = this.#seats.map(({ name }, seat) => [name, starts[seat]]);
    const given = points
      .filter(([, n]) => n > 0)
      .map(([name, n]) => say("pagelobby-points-for", { points: n, name: isolated(name) }));
    const key = given.length ? "pagelobby-fairest" : "pagelobby-fairest-none";
    const words = say(key, { approximate, starts: given });
    const inUse = this.#seats.every(({ head_start: now }, seat) => now === starts[seat]);
    const label = [h("b", {}, say("pagelobby-even-out")), small(words)];
    fill(
      this.#fair,
      this.#session.table.hosting && !inUse
        ? button(label, () => this.#give(points), { class: "option", "data-key": "fair" })
        : small(words),
    );
  }
}
