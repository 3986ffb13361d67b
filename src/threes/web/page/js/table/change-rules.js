// The host changes the game, its rules or the way of play, and everyone keeps their seat.

import { getMenu, settingsOf } from "../api.js";
import { closeDialog, openDialog } from "../dialog.js";
import { actions, button, fill, h, labelled } from "../dom.js";
import { toast } from "../notices.js";
import { OptionsForm } from "../screens/options-form.js";
import { say } from "../words.js";

/** @param {import("./session.js").Session} session */
export async function changeRules(session) {
  const { options, rules } = session.table;
  const settings = settingsOf(rules);
  const loaded = Promise.all([getMenu(), OptionsForm.load({ ...options, settings })]);
  const [menu, first] = (await loaded.catch((error) => toast(error.message))) || [];
  if (!menu) return;
  let form = first;
  let loading = Promise.resolve();
  const place = h("div", {}, form.element);

  /** @param {string} game */
  async function load(game) {
    try {
      const chosen = game === options.game ? settings : {};
      form = await OptionsForm.load({ ...form.options, game, settings: chosen });
      form.houseRules.open = true;
      fill(place, form.element);
    } catch (error) {
      games.value = form.options.game;
      toast(error.message);
    }
  }

  async function save() {
    await loading;
    const chosen = await form.settled();
    if (chosen && session.send({ type: "options", options: chosen })) closeDialog();
  }

  /** @param {{ name: string, title: string }} game */
  const offer = ({ name, title }) =>
    h("option", { value: name, selected: name === options.game }, title);
  const onchange = () => (loading = loading.then(load.bind(null, games.value)));
  /** @type {HTMLSelectElement} */
  const games = h("select", { onchange }, menu.games.map(offer));
  openDialog(
    say("pagesetup-change"),
    labelled(say("pagesetup-game"), games),
    place,
    actions(button(say("pagesetup-use-rules"), save, { class: "primary" })),
  ).classList.add("options");
}
