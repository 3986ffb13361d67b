// How others get to the table: a QR code, a link, and a short code.

import { getMenu, qrLink } from "../api.js";
import { button, fill, h } from "../dom.js";

const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;

export function invitation(code) {
  const element = h("div", { class: "invite" });
  const here = location.origin + location.pathname;
  if (!LOOPBACK.test(location.hostname)) return fill(element, ways(here, code));
  // To a phone, `localhost` would be the phone itself.
  getMenu().then(
    ({ address }) => fill(element, address ? ways(address, code) : onlyHere(code)),
    (error) => fill(element, h("p", {}, error.message)),
  );
  return element;
}

function ways(address, code) {
  const link = `${address}#${code}`;
  const copy = async ({ currentTarget: pressed }) => {
    await navigator.clipboard.writeText(link);
    pressed.textContent = "Copied";
  };
  return [
    h("img", { class: "qr", src: qrLink(link), alt: "QR code for joining this table" }),
    h(
      "div",
      { class: "stack" },
      h(
        "p",
        {},
        "Scan this, or go to ",
        h("a", { href: link }, address.replace(/^http:..|\/$/g, "")),
      ),
      bigCode(code),
      navigator.clipboard && button("Copy the link", copy),
    ),
  ];
}

function onlyHere(code) {
  const command = h("code", {}, "threes serve --lan");
  const advice = h("p", {}, "Only this computer can join. For phones, restart with ", command);
  return h("div", { class: "stack" }, bigCode(code), advice);
}

function bigCode(code) {
  return h("p", {}, h("small", {}, "Table code"), h("b", { class: "code large" }, code));
}
