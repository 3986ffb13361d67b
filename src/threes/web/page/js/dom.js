// Building the page. Text only ever goes in as text, so a name can never be markup.

import { written } from "./words.js";

const SVG = "http://www.w3.org/2000/svg";
export const UNMOVED = { preventScroll: true };

/** An element. `on…` props are listeners, `--…` are CSS variables, and the rest attributes. */
export function h(tag, props, ...children) {
  return dress(document.createElement(tag), props, children);
}

export function svg(tag, props, ...children) {
  return dress(document.createElementNS(SVG, tag), props, children);
}

function dress(element, props, children) {
  for (const [name, value] of Object.entries(props ?? {})) {
    if (value === null || value === undefined) continue;
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name.startsWith("--")) element.style.setProperty(name, value);
    else if (name.startsWith("aria-")) element.setAttribute(name, value);
    else if (value !== false) element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...present(children));
  return element;
}

/** What is empty is left out, and a number is written as it would be in a sentence. */
function present(children) {
  return children
    .flat(Infinity)
    .filter((child) => child || child === 0)
    .map((child) => (typeof child === "number" ? written(child) : child));
}

/** Replaces what an element holds. The focus stays with whatever has the same `data-key`. */
export function fill(element, ...children) {
  const focused = element.contains(document.activeElement) ? document.activeElement : null;
  element.replaceChildren(...present(children));
  if (!focused || focused === document.activeElement) return element;
  const heir = keyed(element, focused.dataset.key);
  if (!heir) element.tabIndex = -1;
  (heir ?? element).focus(UNMOVED);
  return element;
}

export function keyed(within, key) {
  return [...within.querySelectorAll("[data-key]:enabled")].find((one) => one.dataset.key === key);
}

export function button(label, onclick, props) {
  const key = typeof label === "string" ? label : null;
  return h("button", { type: "button", "data-key": key, onclick, ...props }, label);
}

export function form(onsubmit, props, ...children) {
  const submit = (event) => {
    event.preventDefault();
    onsubmit();
  };
  return h("form", { onsubmit: submit, ...props }, children);
}

export function labelled(label, control) {
  return h("label", { class: "field" }, h("span", {}, label), control);
}

export const stack = (...children) => h("div", { class: "stack" }, children);

export const pair = (...children) => h("div", { class: "pair" }, children);

/** The main buttons, which stay at the foot of the screen. */
export const actions = (...children) => h("div", { class: "actions" }, children);

export const small = (text) => h("small", {}, text);

/** A link that looks like a button. */
export const link = (label, href, props) => h("a", { class: "button", href, ...props }, label);

export const waiting = (text) => h("p", { class: "waiting", role: "status" }, text);

/** A drop-down list. Each of the `offers` is a value with its label. */
export function picker(offers, chosen, onChange) {
  const options = offers.map(([value, label]) =>
    h("option", { value, selected: value === chosen }, label),
  );
  const select = h("select", { onchange: () => onChange?.(select.value) }, options);
  return select;
}

export function tableRow(label, cells, props) {
  const data = cells.map((cell) => h("td", {}, cell));
  return h("tr", props, h("th", { scope: "row" }, label), data);
}

export function folded(title, props, ...children) {
  return h("details", props, h("summary", {}, title), children);
}

export function classes(flags) {
  return Object.keys(flags)
    .filter((name) => flags[name])
    .join(" ");
}

/** A radio button or a checkbox, with a line of help. */
export function choice(label, help, input) {
  const words = h("span", {}, h("b", {}, label), small(help));
  return h("label", { class: "choice" }, h("input", input), words);
}
