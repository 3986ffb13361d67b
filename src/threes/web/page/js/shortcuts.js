// Keyboard play: a key presses the button that names it in `aria-keyshortcuts`.

/** @type {string[]} A roll, and whatever follows it, that was typed ahead of its keypad. */
const held = [];
/** @type {string[]} The keys that may begin one, while the keypad is on its way. */
let awaited = [];

export function listenForShortcuts() {
  addEventListener("hashchange", () => (held.length = awaited.length = 0));
  addEventListener("keydown", (event) => {
    const elsewhere = event.target.closest?.("input, select");
    if (elsewhere || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
    const key = event.key.toLowerCase();
    if (held.length || awaited.includes(key)) held.push(key);
    else if (press(key)) event.preventDefault();
  });
}

/** @param {string[]} keys They wait from now on. With none, those that have waited are pressed. */
export function holdKeys(keys) {
  awaited = keys.map((key) => key.toLowerCase());
  queueMicrotask(() => {
    while (held.length && !awaited.length) press(held.shift());
  });
}

/** @param {string} key */
function press(key) {
  const within = document.querySelector("dialog") ?? document;
  const matching = () =>
    [...within.querySelectorAll("button[aria-keyshortcuts]:enabled")].filter((button) =>
      button.getAttribute("aria-keyshortcuts").toLowerCase().split(" ").includes(key),
    );
  const found = matching();
  // Of several dice with one face, each press picks one more, and then lets them all go.
  const next = found.find((button) => button.getAttribute("aria-pressed") !== "true");
  if (next) next.click();
  else found.forEach((_, index) => matching()[index].click());
  return found.length > 0;
}
