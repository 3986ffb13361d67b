// A tap counts only if the same control has been under the thumb for a moment. So the second half
// of a double tap cannot press what the first half brought there, and yet 4, 4 is two fours.
//
// A control is known by its `data-key`, or else by its words. Where the same control comes to do
// something else, such as roll for the next player, `data-meaning` on it or around it says so.
// A control whose tap is ignored gets a `hasty` event in its place.

const MOMENT = 350; // Milliseconds: longer than a double tap, and shorter than a look at the screen.
const SLACK = 12; // Pixels by which a control may shift, as a die does when it is picked.
const CONTROLS = "button, a, summary, label, input, select, dialog";

/** @typedef {{ meaning: string, box: DOMRect }} Place */

export function ignoreHastyTaps() {
  let places = survey();
  /** @type {{ places: Place[], until: number }[]} */
  let earlier = [];

  new MutationObserver(() => {
    const now = performance.now();
    earlier = [...earlier.filter(({ until }) => until > now - MOMENT), { places, until: now }];
    places = survey();
  }).observe(document.body, { subtree: true, childList: true, attributes: true });

  // Scrolling moves everything, but on purpose.
  for (const type of ["scroll", "resize"]) {
    addEventListener(type, () => (places = survey()), { capture: true, passive: true });
  }

  /** @param {MouseEvent} tap */
  const judge = (tap) => {
    const control = /** @type {Element} */ (tap.target).closest(CONTROLS);
    // Firefox counts Enter on a link as a click, but puts it nowhere.
    const byKey = tap.detail === 0 || (tap.clientX === 0 && tap.clientY === 0);
    if (!control || byKey) return; // A key finds its control wherever that is.
    const meaning = meaningOf(control);
    const recent = earlier.filter(({ until }) => until > tap.timeStamp - MOMENT);
    /** @param {Place} place */
    const same = (place) => place.meaning === meaning && covers(place.box, tap);
    if (recent.every((screen) => screen.places.some(same))) return;
    tap.preventDefault();
    tap.stopPropagation();
    if (tap.type === "click") control.dispatchEvent(new Event("hasty"));
  };
  addEventListener("mousedown", judge, { capture: true }); // It would move the focus.
  addEventListener("click", judge, { capture: true });
}

/** @returns {Place[]} Where every control within reach is. */
function survey() {
  const dialog = document.querySelector("dialog");
  const places = [...(dialog ?? document).querySelectorAll(CONTROLS)].flatMap((control) => {
    const box = boxOf(control);
    const onScreen = box.bottom > 0 && box.top < innerHeight;
    const shown = onScreen && getComputedStyle(control).visibility === "visible";
    return shown ? [{ meaning: meaningOf(control), box }] : [];
  });
  const backdrop = new DOMRect(0, 0, innerWidth, innerHeight);
  return dialog ? [...places, { meaning: meaningOf(dialog), box: backdrop }] : places;
}

/** @param {Element} control A tap on a label is passed on to the field in it, from the same spot. */
function boxOf(control) {
  return (control.closest("label") ?? control).getBoundingClientRect();
}

/** @param {Element} control */
function meaningOf(control) {
  const name = ["data-key", "aria-label"].map((key) => control.getAttribute(key)).find(Boolean);
  const occasion = control.closest("[data-meaning]")?.getAttribute("data-meaning");
  return [control.tagName, name ?? control.textContent, occasion].join("\n");
}

/**
 * @param {DOMRect} box
 * @param {MouseEvent} tap
 */
function covers({ left, right, top, bottom }, { clientX: x, clientY: y }) {
  return x > left - SLACK && x < right + SLACK && y > top - SLACK && y < bottom + SLACK;
}
