// When a screen cannot be shown.

import { button, h, link } from "../dom.js";
import { say } from "../words.js";
import { narrowScreen } from "./frame.js";

export function problemScreen(root, message) {
  narrowScreen(
    root,
    h("h1", {}, say("page-problem")),
    h("p", { role: "alert" }, message),
    link(say("page-back-to-start"), "#", { class: "button primary" }),
    button(say("page-try-again"), () => location.reload()),
  );
}
