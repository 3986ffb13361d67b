// The players and their scores.

import { classes, h } from "../dom.js";
import { counted } from "../words.js";

const HUES = [8, 208, 42, 278, 152, 328, 184, 88, 240, 24, 304, 122];

export const colourOf = (index) => ({ "--hue": HUES[index] });

function avatar(seat, index) {
  const [initial] = seat.name.toUpperCase();
  const props = { class: seat.bot ? "avatar bot" : "avatar", "aria-hidden": true };
  return h("span", { ...props, ...colourOf(index) }, initial);
}

export function nameplate(seat, index, ...more) {
  const standIn = seat.person ? "bot playing" : "bot";
  const tags = [...more, seat.yours && "you", seat.bot ? standIn : seat.away && "away"];
  const name = h("bdi", { title: seat.name }, seat.name);
  const about = h("small", {}, tags.filter(Boolean).join(" · "));
  return [avatar(seat, index), h("span", { class: "who" }, name, about)];
}

export function scoreboard(session, family) {
  const { seats, game, finished } = session;
  const onlyMine = seats.filter((seat) => seat.yours).length === 1;
  const player = (seat, index) => {
    const active = finished ? game.winners.includes(index) : index === game.seat;
    const chips = game.chips.length > 0 && counted(game.chips[index], "chip");
    return h(
      "li",
      { class: classes({ player: true, active }), "aria-current": active, ...colourOf(index) },
      nameplate({ ...seat, yours: seat.yours && onlyMine }, index, chips),
      h("b", { class: "score" }, game.scores[index]),
      family.progress?.(session, index),
    );
  };
  const props = { class: classes({ players: true, crowd: seats.length > 4 }) };
  return h("ol", { ...props, "aria-label": "Scores" }, seats.map(player));
}
