// How others get to the table: a QR code, a link, and a short code.

import { getMenu } from "../api.js";
import { button, fill, h, small, stack } from "../dom.js";
import { say, sayAround } from "../words.js";

const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;

export const HERE = location.origin + location.pathname;

/** To a phone, `localhost` would be the phone itself. */
export const onOwnComputer = () => LOOPBACK.test(location.hostname);

export function invitation(code) {
  const element = h("div", { class: "invite" });
  if (!onOwnComputer()) return fill(element, ways(HERE, code));
  getMenu().then(
    ({ address }) => fill(element, address ? ways(address, code) : onlyHere(code)),
    (error) => fill(element, h("p", {}, error.message)),
  );
  return element;
}

function ways(address, code) {
  const link = `${address}#${code}`;
  const picture = `api/qr?${new URLSearchParams({ link })}`;
  const shown = h("a", { href: link }, address.replace(/^http:..|\/$/g, ""));
  const copy = async ({ currentTarget: pressed }) => {
    await navigator.clipboard.writeText(link);
    pressed.textContent = say("pagelobby-copied");
  };
  return [
    h("img", { class: "qr", src: picture, alt: say("pagelobby-qr") }),
    stack(
      h("p", {}, sayAround("pagelobby-scan", "link", shown)),
      bigCode(code),
      navigator.clipboard && button(say("pagelobby-copy"), copy),
    ),
  ];
}

function onlyHere(code) {
  const command = h("code", {}, "threes serve --lan");
  return stack(bigCode(code), h("p", {}, sayAround("pagelobby-only-here", "command", command)));
}

function bigCode(code) {
  return h("p", {}, small(say("pagelobby-code")), h("b", { class: "code large" }, code));
}
