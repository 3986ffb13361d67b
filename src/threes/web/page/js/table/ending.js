// The end of a game.

import { wantsMotion } from "../dice.js";
import { h, link } from "../dom.js";
import { asking } from "../notices.js";
import { openTable } from "../screens/opening.js";
import { otherGameLink } from "../screens/setup.js";
import { say } from "../words.js";

const SCRAPS = 70;

export function whatNext({ code, table, playing }) {
  if (!playing || table.rematch) return null;
  const rematch = () => openTable(table.options, { after: code });
  return [
    asking(say("pagegame-rematch"), rematch, { class: "primary" }),
    link(say("pagegame-other-game"), otherGameLink(table)),
  ];
}

export function confetti() {
  if (!wantsMotion()) return;
  const scrap = () =>
    h("i", { "--hue": Math.random() * 360, "--across": Math.random(), "--late": Math.random() });
  const shower = h("div", { class: "confetti" }, Array.from({ length: SCRAPS }, scrap));
  document.body.append(shower);
  setTimeout(() => shower.remove(), 4000);
}
