// The form for a game's settings, built from what the server says of each.

import { button, h } from "../dom.js";

export function houseRules(settings, change) {
  return settings.map((setting) => {
    const picked = setting.offers.find((offer) => offer.value === setting.value);
    const offers = setting.offers.map((offer) =>
      button(offer.label, () => change(setting.name, offer.value), {
        "aria-pressed": offer === picked,
        "data-key": `${setting.name} ${offer.value}`,
      }),
    );
    return h(
      "fieldset",
      { class: "setting" },
      h("legend", {}, setting.label),
      h("div", { class: "offers" }, offers, otherNumber(setting, picked, change)),
      h("small", {}, picked?.help || setting.help),
    );
  });
}

function otherNumber({ name, label, value, limits, offers }, picked, change) {
  if (!limits || offers.length > limits[1] - limits[0]) return null;
  return h("input", {
    type: "number",
    inputmode: "numeric",
    min: limits[0],
    max: limits[1],
    value: picked ? null : value,
    placeholder: "Other",
    "aria-label": `${label}: another number`,
    "data-key": name,
    onchange: ({ target }) => target.value && change(name, target.value),
  });
}
