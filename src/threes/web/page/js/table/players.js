// The players and their scores.

import { classes, h } from "../dom.js";
import { say } from "../words.js";

const HUES = [208, 18, 278, 152, 44, 330, 184, 88, 240, 0, 304, 122];

export const colourOf = (index) => ({ "--hue": HUES[index] });

function avatar(seat, index) {
  const [initial] = seat.name.toUpperCase();
  const props = { class: seat.bot ? "avatar bot" : "avatar", "aria-hidden": true };
  return h("span", { ...props, ...colourOf(index) }, initial);
}

export function nameplate(seat, index, note, shown = seat.name) {
  const standIn = say(seat.person ? "pagegame-bot-playing" : "pagegame-bot");
  const player = !seat.left && (seat.bot ? standIn : seat.away && say("pagegame-away"));
  const tags = [note, seat.yours && say("pagegame-you"), player];
  const name = h("bdi", { title: seat.name }, shown);
  const about = h("small", {}, tags.filter(Boolean).join(" · "));
  return [avatar(seat, index), h("span", { class: "who" }, name, about)];
}

/** How far a player is along the way, with the points at stake shown faintly. */
function progress(game, seat) {
  const [score, target] = game.standings[seat].finish;
  const share = (points) => `${Math.min(100, (100 * points) / target)}%`;
  const atStake = seat === game.seat && !game.tray?.ending && game.tray?.points;
  const hoped = score + (atStake || 0);
  return h("span", { class: "progress", "--done": share(score), "--hoped": share(hoped) });
}

export function scoreboard(session) {
  const { seats, game, finished, shortNames } = session;
  const onlyMine = seats.filter((seat) => seat.yours).length === 1;
  const player = (seat, index) => {
    const active = finished ? game.winners.includes(index) : index === game.seat;
    const { text, finish, chips, out, left } = game.standings[index];
    const gone = say(left ? "pagecoming-left" : "pagegame-out");
    const note = out ? gone : !finished && session.outlook?.shown[index];
    const unit = chips !== null && h("small", {}, say("pagegame-chips", { chips }));
    return h(
      "li",
      { class: classes({ player: true, active }), "aria-current": active, ...colourOf(index) },
      nameplate({ ...seat, yours: seat.yours && onlyMine }, index, note, shortNames[index]),
      h("b", { class: classes({ score: true, long: text.length > 3 }) }, text, unit),
      finish && progress(game, index),
    );
  };
  const crowd = seats.length > 4;
  const props = { class: classes({ players: true, crowd, several: !crowd && seats.length > 2 }) };
  const named = { "aria-label": say("pagegame-scores"), "data-shows": game.shows };
  return h("ol", { ...props, ...named }, seats.map(player));
}
