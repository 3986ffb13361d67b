// The host changes the game, its rules or the way of play, and everyone keeps their seat.

import { getMenu, settingsOf } from "../api.js";
import { closeDialog, openDialog } from "../dialog.js";
import { actions, fill, h, labelled, picker } from "../dom.js";
import { asking } from "../notices.js";
import { queue } from "../queue.js";
import { forgetOpenings } from "../screens/opening.js";
import { OptionsForm } from "../screens/options-form.js";
import { say } from "../words.js";

/** @param {import("./session.js").Session} session */
export async function changeRules(session) {
  const { options, rules } = session.table;
  const settings = settingsOf(rules);
  const loaded = await Promise.all([getMenu(), OptionsForm.load({ ...options, settings })]);
  /** @type {{ name: string, title: string }[]} */
  const listed = loaded[0].games;
  let form = loaded[1];
  const place = h("div", {}, form.element);
  const complaint = h("p", { class: "complaint", role: "alert" });
  const inTurn = queue();

  /** @param {string} game */
  async function load(game) {
    try {
      const chosen = game === options.game ? settings : {};
      form = await OptionsForm.load({ ...form.options, game, settings: chosen });
      form.houseRules.open = true;
      fill(place, form.element);
      fill(complaint);
    } catch (error) {
      games.value = form.options.game;
      fill(complaint, error.message);
    }
  }

  async function save() {
    const chosen = await inTurn(() => form.settled());
    if (!chosen) return;
    const refusal = await session.change({ type: "options", options: chosen });
    fill(complaint, refusal);
    if (refusal) return;
    forgetOpenings();
    if (place.isConnected) closeDialog();
  }

  const offers = listed.map(({ name, title }) => [name, title]);
  const games = picker(offers, options.game, (/** @type {string} */ game) => inTurn(() => load(game)));
  openDialog(
    say("pagesetup-change"),
    labelled(say("pagesetup-game"), games),
    place,
    actions(complaint, asking(say("pagesetup-use-rules"), save, { class: "primary" })),
  ).classList.add("options");
}
