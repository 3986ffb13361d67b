// Before the game: invite people, add bots, settle the order.

import { recall, remember } from "../device.js";
import { closing, openDialog } from "../dialog.js";
import { actions, button, fill, form, h, labelled, pair, stack, waiting } from "../dom.js";
import { SHARED } from "../edition.js";
import { asking } from "../notices.js";
import { explanation, panel, summary } from "../screens/frame.js";
import { offerOpponents } from "../screens/opponents.js";
import { isolated, say, sentences } from "../words.js";
import { changeRules } from "./change-rules.js";
import { HeadStarts } from "./head-starts.js";
import { invitation } from "./invite.js";
import { Regulars } from "./regulars.js";
import { SeatList } from "./seat-list.js";
import { claimButton } from "./seats.js";
import { Tally } from "./tally.js";

export class LobbyView {
  #heading = h("div", { class: "plaque felt heading" });
  #howToPlay = stack();
  #addBot = button(say("pagelobby-add-bot"), () => this.#offerBots());
  #order = button(say("pagelobby-roll-for-order"), () => this.session.send({ type: "order" }));
  #claim = stack();
  #status = waiting();
  #start = h("button", { onclick: () => this.#begin() });
  #name = h("input", { required: true, maxlength: 80, autocomplete: "off", dir: "auto" });
  #nameField = labelled(say("pagelobby-your-name"), this.#name);
  #submit = h("button");
  #nameForm = form(() => this.#sit(), { class: "inline" }, this.#nameField, this.#submit);
  #another = button(say("pagelobby-share"), () => this.#share(), {
    "aria-label": say("pagelobby-share.spoken"),
  });
  #sharing = false;
  #list;
  #invite;
  #headStarts;
  #regulars;
  #tally;

  constructor(session) {
    const { code, table, television } = session;
    this.session = session;
    if (!this.#seated) this.#name.value = recall("name", "");
    this.#invite = SHARED && panel(say("pagelobby-invite"), invitation(code));
    this.#list = new SeatList(session, () => this.draw());
    this.#headStarts = new HeadStarts(session);
    this.#regulars = new Regulars(session, (name) => this.#sit(name));
    this.#tally = new Tally(session);
    const naming = [this.#nameForm, this.#regulars.element, pair(this.#addBot, this.#another)];
    const starting = actions(this.#status, this.#start);
    // The list grows, so the controls are above it. Start can float over the list and nothing else.
    const players = h(
      "section",
      { class: "panel stack" },
      h("div", { class: "spread roster" }, h("h2", {}, say("page-players")), this.#order),
      !television && [naming, this.#claim],
      h("div", {}, this.#list.element, !television && [this.#headStarts.element, starting]),
    );
    this.element = h(
      "div",
      { class: "lobby" },
      this.#heading,
      table.hosting ? [this.#invite, players] : [players, this.#invite],
      this.#tally.element,
      panel(say("page-how-to-play"), this.#howToPlay),
    );
  }

  get #seated() {
    return this.session.seats.some((seat) => seat.yours);
  }

  draw() {
    const { session } = this;
    const { seats, table, television } = session;
    const seated = this.#seated;
    const phoneEach = table.options.sitting === "phone-each";
    const change = asking(say("pagelobby-change"), () => changeRules(session), {
      "aria-label": say("pagelobby-change.spoken"),
    });
    fill(
      this.#heading,
      h("h1", {}, table.rules.title),
      table.hosting && change,
      summary(table),
    );
    fill(this.#howToPlay, explanation(table.rules));
    if (SHARED) this.#invite.hidden = !phoneEach && !television;
    this.#list.draw();
    this.#nameForm.hidden = seated && phoneEach && !this.#sharing;
    this.#another.hidden = !this.#nameForm.hidden;
    const asked = seated ? "pagelobby-next-player" : "pagelobby-your-name";
    this.#nameField.firstChild.textContent = say(asked);
    this.#submit.textContent = seated ? say("pagelobby-add") : say("pagelobby-sit");
    this.#submit.className = seated ? "" : "primary";
    fill(this.#claim, !seated && claimButton(session, { class: "quiet" }));
    this.#addBot.hidden = !table.hosting;
    this.#order.hidden = !table.hosting || seats.length < 2;
    this.#regulars.draw(!this.#nameForm.hidden);
    this.#tally.draw();
    this.#headStarts.draw();
    this.#drawStart();
  }

  /** The seats as they are typed, which the table may not have heard yet; or null if faulty. */
  typedSeats() {
    const typed = this.#headStarts.typed();
    if (!typed) return null;
    if (this.session.online) this.#headStarts.send();
    const starts = new Map(typed);
    const seats = this.session.seats.map(({ name, head_start: points }) => ({
      name,
      head_start: starts.get(name) ?? points,
    }));
    const name = !this.#nameForm.hidden && this.#name.value.trim();
    return name ? [...seats, { name, head_start: 0 }] : seats;
  }

  #drawStart() {
    const { seats, table } = this.session;
    const missing = seats.filter((seat) => seat.away).map((seat) => isolated(seat.name));
    const awaited = table.host ? "pagelobby-waiting-for" : "pagelobby-waiting-for-host";
    this.#status.textContent = sentences(
      this.#list.first && say("pagelobby-goes-first", { name: isolated(this.#list.first.name) }),
      missing.length > 0 && say("pagelobby-not-here", { names: missing }),
      !this.#seated && seats.length > 0 && say("pagelobby-sit-or-watch"),
      this.#seated && !table.hosting && say(awaited, { name: isolated(table.host) }),
    );
    const awaitingGuests = table.options.sitting === "phone-each" && seats.length < 2;
    Object.assign(this.#start, {
      textContent: say(missing.length > 0 ? "pagelobby-start-anyway" : "pagelobby-start"),
      className: this.#seated && !awaitingGuests ? "primary" : "",
      hidden: !table.may_start,
      disabled: !seats.length,
    });
    this.#start.dataset.meaning = seats.length; // A tap that seats someone must not also start.
  }

  #sit(name = this.#name.value.trim()) {
    if (!this.#seated) remember("name", name);
    const sent = this.session.send({ type: "sit", name });
    if (sent) this.#name.value = "";
    return sent;
  }

  #share() {
    this.#sharing = true;
    this.draw();
    this.#name.focus();
  }

  #begin() {
    if (!this.#headStarts.send()) return;
    const start = () => this.session.send({ type: "start" });
    // Someone whose name is typed but not yet added would otherwise be left out of the game.
    if (this.#name.value.trim() && !this.#nameForm.hidden) return this.#sit();
    if (this.session.seats.some((seat) => seat.person)) return start();
    const sitDown = closing(() => this.#name.focus());
    openDialog(
      say("pagelobby-nobody"),
      h("p", {}, say("pagelobby-only-bots")),
      button(say("pagelobby-sit-first"), sitDown, { class: "primary" }),
      button(say("pagelobby-watch"), closing(start)),
    );
  }

  #offerBots() {
    const add = ({ kind }) => this.session.send({ type: "bot", kind });
    offerOpponents(say("pagelobby-add-bot"), this.session.table.rules.bots, add);
  }
}
