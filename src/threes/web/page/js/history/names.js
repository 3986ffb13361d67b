// Counting two names as one player, and undoing that.

import { openDialog } from "../dialog.js";
import { fill, h, labelled, picker, small, stack, waiting } from "../dom.js";
import { asking, toast } from "../notices.js";
import { isolated, say } from "../words.js";
import { askHistory, postHistory } from "./routes.js";

/** @param {() => Promise<unknown>} onChange */
export function showNames(onChange) {
  const content = stack(waiting(say("pagehistory-looking")));
  const told = h("p", { role: "status", dir: "auto" });

  /** @type {(name: string, into: string | null) => Promise<void>} */
  const change = async (name, into) => {
    /** @type {(failure: Error) => { sentence: string }} */
    const refused = (failure) => ({ sentence: failure.message }); // A toast would be under the dialog.
    const { sentence } = await postHistory("names", { name, into }).catch(refused);
    await Promise.all([draw(), onChange()]);
    told.textContent = sentence;
  };

  /** @param {[string, string]} merge */
  const undoing = ([name, into]) =>
    h(
      "div",
      { class: "spread" },
      h("p", {}, say("pagehistory-merged", { name: isolated(name), into: isolated(into) })),
      asking(say("pagehistory-unmerge"), () => change(name, null), {
        "aria-label": say("pagehistory-unmerge.spoken", { name }),
        "data-key": `undo ${name}`,
      }),
    );

  async function draw() {
    /** @type {{ names: string[], merges: Record<string, string> }} */
    const { names, merges } = await askHistory("names");
    const offers = [["", say("pagehistory-choose-name")], ...names.map((name) => [name, name])];
    const [name, into] = [picker(offers, ""), picker(offers, "")];
    const merge = async () => {
      if (name.value && into.value) await change(name.value, into.value);
      else told.textContent = say("pagehistory-choose-both");
    };
    fill(
      content,
      small(say("pagehistory-about-merge")),
      names.length > 1 && [
        labelled(say("pagehistory-merge-from"), name),
        labelled(say("pagehistory-merge-into"), into),
        asking(say("pagehistory-merge"), merge, { class: "primary" }),
      ],
      Object.entries(merges).map(undoing),
    );
  }

  const dialog = openDialog(say("pagehistory-merge-names"), content, told);
  draw().catch((error) => {
    dialog.close();
    toast(error.message);
  });
}
