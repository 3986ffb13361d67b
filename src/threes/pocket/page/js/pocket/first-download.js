// The first download, in waves: a game can begin after the first, and has its bots after the second.

import { button } from "../dom.js";
import { LANGUAGE } from "../language.js";
import { say, sentences } from "../words.js";
import { FULL, download, install, keepOnly, latest, listed } from "./offline.js";
import { showProgress, showStatus } from "./status.js";

/** @typedef {"table" | "coach" | "rest"} Wave */

/** @type {Wave[]} */
const WAVES = ["table", "coach", "rest"];
/** @type {Record<string, Wave>} Every other file is the table's, but for other languages'. */
const LATER = {
  "runtime/compiled.zip": "coach",
  "runtime/numpy.zip": "coach",
  "runtime/solved.zip": "coach",
  "runtime/rest.zip": "rest",
  "licences.txt": "rest",
};

/** @type {(name: string) => Wave} */
function waveOf(name) {
  const [folder, code] = name.split("/");
  return LATER[name] ?? (folder === "languages" && code !== LANGUAGE ? "rest" : "table");
}

/**
 * @param {(version: string) => Promise<void>} onInstalled The table's files are now that version's.
 * @returns {Record<Wave, Promise<boolean>>} Whether each has been kept: there may be no room.
 */
export function firstDownload(onInstalled) {
  /** @type {Partial<Record<Wave, (kept: boolean) => void>>} */
  const settle = {};
  /** @type {(wave: Wave) => Promise<boolean>} */
  const arrival = (wave) => new Promise((resolve) => (settle[wave] = resolve));
  const arrivals = { table: arrival("table"), coach: arrival("coach"), rest: arrival("rest") };

  async function fetchWaves() {
    // With no signal, the waves that came last time are still enough for a game.
    const contents = await latest().catch(async (error) => (await listed("installed")) ?? Promise.reject(error));
    for (const wave of WAVES) {
      const belongs = (/** @type {string} */ name) => waveOf(name) === wave;
      await download(contents, belongs, showProgress(say(`pagepocket-fetching-${wave}`)));
      if (wave === "table") {
        await install(contents);
        await onInstalled(contents.version);
      }
      settle[wave](true);
    }
  }

  persevere(fetchWaves).then(() => WAVES.forEach((wave) => settle[wave](false)));
  return arrivals;
}

/**
 * Tries until it is done, or until there is no room.
 * @param {() => Promise<void>} attempt
 */
async function persevere(attempt) {
  for (;;) {
    try {
      return await attempt().finally(showProgress);
    } catch (error) {
      if (error.name === FULL) return keepOnly(null);
      const why = error.name === "DataError" ? error.message : say("pagepocket-no-signal");
      await new Promise((again) => {
        showStatus(sentences(say("pagepocket-stopped"), why), button(say("pagepocket-go-on"), again));
        addEventListener("online", again, { once: true });
      });
      showStatus();
    }
  }
}
