// A report of text, tables and charts. The server words it, and this lays it out.

import { h, small, svg, tableRow } from "./dom.js";
import { sentences } from "./words.js";
import { colourOf } from "./table/players.js";

/**
 * @typedef {{ label: string, value: number, shown: string }} Point
 * @typedef {{ names: string[], labels: string[], values: (number | null)[][],
 *   ticks: [number, string][] }} Curves
 * @typedef {{ title: string, lines: string[], rows: string[][], chart: Point[],
 *   curves: Curves | null, caption: string, seat: number | null, lead: string,
 *   entries: { heading: string, text: string }[], summary: string,
 *   parting: { to_player: string, to_table: string } | null }} Part
 * @typedef {{ title: string, parts: Part[], notes?: string[] }} Report
 * @typedef {(label: string) => string | Node} Link
 */

const [WIDTH, HEIGHT] = [320, 170];
const [LEFT, RIGHT, TOP, BOTTOM] = [40, 314, 8, 148];

/**
 * Everything below the title, which each screen has its own place for.
 * @param {Report} report
 * @param {Link} link May make a link of a row's first cell.
 */
export function drawReport({ parts, notes = [] }, link = (label) => label) {
  return [parts.map((each) => part(each, link)), notes.map((note) => small(note))];
}

/**
 * @param {Part} part
 * @param {Link} link
 */
function part({ title, lines, rows, chart, curves, caption, seat, lead, entries, summary }, link) {
  const details = [
    rows.length > 1 && table(rows, title || summary || rows[0][1], link),
    entries.length > 0 && h("ul", {}, ...entries.map((e) => h("li", {}, e.heading, " ", e.text))),
  ];
  const folded = summary && h("details", {}, h("summary", {}, summary), details);
  if (seat !== null) {
    return h(
      "div",
      { class: "account", ...colourOf(seat) },
      h("h3", {}, h("bdi", {}, title)),
      h("p", {}, h("b", {}, lead)),
      lines.length > 0 && h("p", {}, sentences(...lines)),
      folded,
    );
  }
  return h(
    "section",
    { class: "part stack" },
    title && h("h2", {}, title),
    chart.length > 0 && barChart(chart, caption),
    curves && lineChart(curves, caption),
    folded || details,
    lines.map((line) => h("p", { dir: "auto" }, line)),
  );
}

/**
 * @param {string[][]} rows
 * @param {string} name For a screen reader.
 * @param {Link} link
 */
export function table([heading, ...rows], name, link = (label) => label) {
  /** @param {string[]} row */
  const line = ([first, ...cells]) => tableRow(h("bdi", {}, link(first)), cells);
  const columns = heading.map((text) => (text ? h("th", { scope: "col" }, text) : h("td")));
  return h(
    "div",
    { class: "scroller figures", tabindex: 0, role: "group", "aria-label": name },
    h("table", {}, h("thead", {}, h("tr", {}, columns)), h("tbody", {}, rows.map(line))),
  );
}

/**
 * @param {Point[]} points
 * @param {string} caption
 */
function barChart(points, caption) {
  const tallest = points.reduce((one, other) => (other.value > one.value ? other : one));
  const room = (RIGHT - LEFT) / points.length;
  const bars = points.map(({ value }, at) => {
    const height = Math.max(2, ((BOTTOM - TOP) * value) / (tallest.value || 1));
    const x = LEFT + room * (at + 0.1);
    return svg("rect", { x, y: BOTTOM - height, width: 0.8 * room, height });
  });
  const spoken = points.map(({ label, shown }) => `${label}: ${shown}`).join(", ");
  const labels = points.map(({ label }) => label);
  return figure(caption, spoken, labels, [rule(TOP, tallest.shown), rule(BOTTOM, ""), bars]);
}

/**
 * @param {Curves} curves
 * @param {string} caption
 * @param {{ seat: number, dots: number[], visit: (turn: number) => void }} [own] One seat's line
 *   stands out, with a dot on each of these turns, and a tap goes to the turn under it.
 */
export function lineChart({ names, labels, values, ticks }, caption, own) {
  const [[low], , [high]] = ticks;
  const room = (RIGHT - LEFT) / Math.max(1, values.length - 1);
  const y = (/** @type {number} */ value) =>
    BOTTOM - ((BOTTOM - TOP) * (value - low)) / (high - low);
  const lines = names.map((_, seat) => {
    const points = values
      .map((step) => step[seat])
      .map((value, at) => (value === null ? "" : `${LEFT + room * at},${y(value)}`))
      .filter(Boolean)
      .join(" ");
    return svg("polyline", { points, class: own && own.seat !== seat ? "others" : null, ...colourOf(seat) });
  });
  const rules = ticks.map(([value, text]) => rule(y(value), text));
  const keys = names.map((name, seat) => h("li", colourOf(seat), h("bdi", {}, name)));
  const dots = [...new Set(own?.dots)].map((turn) => {
    const [before, after] = [values[turn][own.seat], values[turn + 1][own.seat]];
    return svg("circle", { cx: LEFT + room * (turn + 0.5), cy: y((before + (after ?? before)) / 2), r: 4 });
  });
  const chart = figure(caption, caption, labels, [rules, lines, dots], h("ul", { class: "legend" }, keys));
  const picture = chart.querySelector("svg");
  picture.addEventListener("click", (/** @type {MouseEvent} */ { clientX, clientY }) => {
    const { x } = new DOMPoint(clientX, clientY).matrixTransform(picture.getScreenCTM().inverse());
    own?.visit(Math.max(0, Math.min(Math.floor((x - LEFT) / room), values.length - 2)));
  });
  return chart;
}

/**
 * @param {string} caption
 * @param {string} spoken What a screen reader says of the picture.
 * @param {string[]} labels Along the bottom, where only the first and the last fit.
 * @param {unknown[]} shapes
 * @param {HTMLElement} [legend]
 */
function figure(caption, spoken, labels, shapes, legend) {
  return h(
    "figure",
    { class: "chart" },
    h("figcaption", {}, h("small", {}, caption)),
    svg(
      "svg",
      { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": spoken },
      svg("text", { x: LEFT, y: HEIGHT - 5 }, labels[0]),
      svg("text", { x: RIGHT, y: HEIGHT - 5, "text-anchor": "end" }, labels.at(-1)),
      shapes,
    ),
    legend,
  );
}

/**
 * @param {number} y
 * @param {string} text
 */
function rule(y, text) {
  return [
    svg("line", { x1: LEFT, x2: RIGHT, y1: y, y2: y }),
    svg("text", { x: LEFT - 5, y: y + 4, "text-anchor": "end" }, text),
  ];
}
