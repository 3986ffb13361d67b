// A list of the languages, each under its own name, so that it can be found by one who reads no other.

import { h } from "../dom.js";
import { LANGUAGE, chooseLanguage } from "../language.js";
import { LANGUAGES } from "../languages.js";
import { toast } from "../notices.js";
import { say } from "../words.js";

export function languagePicker() {
  const options = Object.entries(LANGUAGES).map(([code, name]) =>
    h("option", { value: code, lang: code, selected: code === LANGUAGE }, name),
  );
  const stay = () => {
    select.value = LANGUAGE;
    toast(say("page-language-missing"));
  };
  const onchange = () => chooseLanguage(select.value).catch(stay);
  const select = h("select", { "aria-label": say("common-choose-language"), onchange }, options);
  return h("label", { class: "language" }, h("span", { "aria-hidden": true }, "🌐"), select);
}
