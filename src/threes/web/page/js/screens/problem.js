// When a screen cannot be shown.

import { button, fill, h } from "../dom.js";
import { topBar } from "./frame.js";

export function problemScreen(root, message) {
  fill(
    root,
    topBar(),
    h(
      "main",
      { class: "narrow stack" },
      h("h1", {}, "No dice"),
      h("p", { role: "alert" }, message),
      h("a", { class: "button primary", href: "#" }, "Back to the start"),
      button("Try again", () => location.reload()),
    ),
  );
}
