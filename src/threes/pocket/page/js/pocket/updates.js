// An update is fetched quietly. It goes in at the next start, or when asked, but never in a game.

import { say } from "../words.js";
import { FULL, downloadNext, forgetNext, install, keepOnly, kept, latest, listed } from "./offline.js";
import { offer } from "./status.js";

const LAST_CHECK_MS = 3000; // The start waits no longer to hear that an update has been withdrawn.

/** @returns {Promise<string | null>} The version that was waiting, if it has now been installed. */
export async function installUpdate() {
  const next = await kept("next");
  if (!next) return null;
  const published = await latest(LAST_CHECK_MS).catch(() => next); // With no signal, nobody can say.
  if (published.version !== next.version) {
    await forgetNext();
    return null;
  }
  await install(next);
  return next.version;
}

/**
 * @param {string} version The one that is running.
 * @param {AbortSignal} halting
 */
export function watchForUpdates(version, halting) {
  let looking = false;
  const look = async () => {
    if (looking || halting.aborted || document.hidden) return;
    looking = true;
    await fetchUpdate(version).catch(async (error) => {
      if (error.name === FULL) await keepOnly(await kept("installed")); // Leave room for games.
    });
    looking = false;
  };
  document.addEventListener("visibilitychange", look);
  look();
}

/** @param {string} version */
async function fetchUpdate(version) {
  const [published, next] = await Promise.all([latest(), listed("next")]);
  if (next && next.version !== published.version) {
    await forgetNext(); // It has been withdrawn.
    offer();
  }
  if (published.version !== version) {
    await downloadNext(published);
    offer(say("pagepocket-new-version"), say("pagepocket-update"), () => location.reload());
  }
}
