// A set of rules leaves this device as a QR code, a link or a file.

import { ask, getMenu } from "../api.js";
import { button, fill, h, pair, small, stack } from "../dom.js";
import { SHARED } from "../edition.js";
import { handOver } from "../files.js";
import { asking } from "../notices.js";
import { HERE, onOwnComputer } from "../table/invite.js";
import { say, sayAround } from "../words.js";
import { placeOf } from "./kept.js";

/** @param {import("./kept.js").RuleSet} set */
export async function waysToSend(set) {
  const address = SHARED && onOwnComputer() ? (await getMenu()).address : HERE;
  const file = new File([set.text], set.file_name, { type: "text/plain" });
  const save = asking(say("pagesets-file"), () => handOver(file));
  const command = h("code", {}, `threes rules --rules ${set.file_name}`);
  const asAFile = [save, small(sayAround("pagesets-file.help", "command", command))];
  if (address) return [asALink(`${address}${placeOf(set)}`, set.name), asAFile];
  return [h("p", {}, sayAround("pagelobby-only-here", "command", h("code", {}, "threes serve --lan"))), asAFile];
}

/** @type {(url: string, title: string) => HTMLElement} */
function asALink(url, title) {
  /** @type {HTMLInputElement} */
  const shown = h("input", { readonly: true, value: url, "aria-label": say("pagesets-link") });
  const copy = async () => {
    shown.select();
    // A page on plain HTTP, as at home, has only the older way.
    if (navigator.clipboard) await navigator.clipboard.writeText(url);
    else if (!document.execCommand("copy")) return;
    copying.textContent = say("pagelobby-copied");
  };
  const copying = asking(say("pagelobby-copy"), copy);
  const share = () => navigator.share({ title, url }).catch(() => {}); // To close it is no failure.
  return stack(
    qrCode(url),
    h("p", {}, say(SHARED ? "pagesets-scan-at-home" : "pagesets-scan")),
    h("div", { class: "field" }, shown),
    pair(copying, navigator.share && button(say("pagesets-share"), share)),
  );
}

/** @param {string} link It is put into the page, since the pocket has no address for a picture. */
function qrCode(link) {
  const place = h("div", { class: "qr large", role: "img", "aria-label": say("pagesets-qr") });
  ask(`qr?${new URLSearchParams({ link })}`, {}, (response) => response.text()).then(
    (text) => fill(place, new DOMParser().parseFromString(text, "image/svg+xml").documentElement),
    (error) => place.replaceWith(h("p", { class: "complaint" }, error.message)),
  );
  return place;
}
