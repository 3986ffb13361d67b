// Handing a file to the player.

import { closing, openDialog } from "./dialog.js";
import { button, h } from "./dom.js";
import { say } from "./words.js";

const LINK_LASTS_MS = 60_000;

/** An iPhone's home-screen app may ignore a download, but its share sheet has Save to Files. */
export const sharesFiles = () =>
  "standalone" in navigator && navigator.standalone === true && "canShare" in navigator;

/** @param {File} file */
export async function handOver(file) {
  if (!sharesFiles() || !navigator.canShare({ files: [file] })) return download(file);
  // Sharing needs a fresh tap, and the one that asked for the file may have gone stale by now.
  await share(file, () => {
    const again = closing(() => share(file, () => download(file)));
    const offer = button(say("page-share-file"), again, { class: "primary" });
    openDialog(say("page-file-ready"), h("p", {}, file.name), offer);
  });
}

/**
 * @param {File} file
 * @param {() => void} otherwise For a sheet that does not open. To close it is no failure.
 */
async function share(file, otherwise) {
  try {
    await navigator.share({ files: [file] });
  } catch (error) {
    if (/** @type {Error} */ (error).name !== "AbortError") otherwise();
  }
}

/** @param {File} file */
function download(file) {
  const href = URL.createObjectURL(file);
  h("a", { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), LINK_LASTS_MS);
}
