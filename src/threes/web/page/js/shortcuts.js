// Keyboard play: a key presses the button that names it in `aria-keyshortcuts`.

export function listenForShortcuts() {
  addEventListener("keydown", (event) => {
    const elsewhere = event.target.closest?.("input, select");
    const within = document.querySelector("dialog") ?? document;
    if (elsewhere || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
    const key = event.key.toLowerCase();
    const matching = () =>
      [...within.querySelectorAll("button[aria-keyshortcuts]:enabled")].filter((button) =>
        button.getAttribute("aria-keyshortcuts").toLowerCase().split(" ").includes(key),
      );
    const found = matching();
    if (found.length) event.preventDefault();
    // Of several dice with one face, each press picks one more, and then lets them all go.
    const next = found.find((button) => button.getAttribute("aria-pressed") !== "true");
    if (next) next.click();
    else found.forEach((_, index) => matching()[index].click());
  });
}
