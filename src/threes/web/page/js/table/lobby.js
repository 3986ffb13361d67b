// Before the game: invite people, add bots, settle the order.

import { recall, remember } from "../device.js";
import { closing, openDialog } from "../dialog.js";
import { die, diceRow } from "../dice.js";
import { button, fill, form, h, labelled } from "../dom.js";
import { explanation, panel } from "../screens/frame.js";
import { isolated } from "../words.js";
import { invitation } from "./invite.js";
import { nameplate } from "./players.js";

export class LobbyView {
  #list = h("ol", { class: "seats" });
  #hostTools = h("div", { class: "pair" });
  #start = h("div", { class: "actions" });
  #name = h("input", { required: true, maxlength: 80, autocomplete: "off", dir: "auto" });
  #nameField = labelled("Your name", this.#name);
  #submit = h("button");
  #nameForm = form(() => this.#sit(), { class: "inline" }, this.#nameField, this.#submit);
  #another = button("Add someone who shares this device", () => this.#share(), { class: "quiet" });
  #sharing;

  constructor(session) {
    const { code, table, television } = session;
    this.session = session;
    this.#sharing = table.options.sitting !== "phone-each";
    if (!session.seats.some((seat) => seat.yours)) this.#name.value = recall("name", "");
    const joining = !television && [this.#nameForm, this.#another];
    this.element = h(
      "div",
      { class: "lobby" },
      h("h1", {}, table.rules.title),
      panel("Players", this.#list, joining, this.#hostTools),
      (television || !this.#sharing) && panel("Invite the others", invitation(code)),
      panel("How to play", explanation(table.rules)),
      this.#start,
    );
  }

  draw() {
    const { seats, table } = this.session;
    const seated = seats.some((seat) => seat.yours);
    const send = (message) => () => this.session.send(message);
    fill(
      this.#list,
      seats.map((seat, index) => this.#seat(seat, index)),
    );
    this.#nameForm.hidden = seated && !this.#sharing;
    this.#another.hidden = !this.#nameForm.hidden;
    this.#nameField.firstChild.textContent = seated ? "Next player" : "Your name";
    this.#submit.textContent = seated ? "Add" : "Sit down";
    if (document.activeElement === this.#name) this.#name.scrollIntoView({ block: "nearest" });
    this.#submit.className = seated ? "" : "primary";
    fill(
      this.#hostTools,
      table.hosting && [
        button("Add a bot", () => this.#offerBots()),
        button("Roll for order", send({ type: "order" }), { disabled: seats.length < 2 }),
      ],
    );
    fill(
      this.#start,
      table.hosting
        ? button("Start the game", () => this.#begin(), {
            class: "primary",
            disabled: !seats.length,
          })
        : h(
            "p",
            { class: "waiting" },
            seated ? "Waiting for the host to start…" : "Sit down, or stay to watch.",
          ),
    );
  }

  #sit() {
    const name = this.#name.value.trim();
    if (!this.session.seats.some((seat) => seat.yours)) remember("name", name);
    if (this.session.send({ type: "sit", name })) this.#name.value = "";
  }

  #share() {
    this.#sharing = true;
    this.draw();
    this.#name.focus();
  }

  /** Someone whose name is typed but not yet added would otherwise be left out of the game. */
  #begin() {
    if (this.#name.value.trim() && !this.#nameForm.hidden) this.#sit();
    else this.session.send({ type: "start" });
  }

  #seat(seat, index) {
    const { seats, table } = this.session;
    const tool = (sign, label, message) =>
      button(sign, () => this.session.send(message), {
        class: "icon",
        "aria-label": label,
        "data-key": label,
      });
    const names = seats.map((other) => other.name);
    if (index > 0) names.splice(index - 1, 2, seat.name, names[index - 1]);
    const name = isolated(seat.name);
    return h(
      "li",
      {},
      nameplate(seat, index),
      seat.rolled.length > 0 &&
        diceRow(
          "tiny",
          seat.rolled.map((face) => die(face)),
        ),
      table.hosting && index > 0 && tool("↑", `Move ${name} up`, { type: "order", names }),
      (table.hosting || seat.yours) &&
        tool("✕", `Remove ${name}`, { type: "unseat", name: seat.name }),
    );
  }

  #offerBots() {
    const offer = ({ kind, about }) =>
      button(
        [h("b", {}, kind), h("small", {}, about)],
        closing(() => this.session.send({ type: "bot", kind })),
        { class: "option" },
      );
    openDialog("Add a bot", this.session.table.rules.bots.map(offer));
  }
}
