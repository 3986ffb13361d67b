// One dialog at a time, over the screen.

import { UNMOVED, button, h, keyed, stack } from "./dom.js";
import { say } from "./words.js";

export function openDialog(title, ...content) {
  closeDialog();
  const opener = document.activeElement.dataset.key;
  const close = button("✕", closeDialog, { class: "icon", "aria-label": say("page-close") });
  const dialog = h(
    "dialog",
    {
      "aria-labelledby": "dialog-title",
      "data-key": title,
      onclose: () => {
        dialog.remove();
        // The browser would go back to the button that opened it, but that may have been redrawn.
        if (document.activeElement === document.body) keyed(document, opener)?.focus(UNMOVED);
      },
      onclick: (event) => event.target === dialog && dialog.close(),
    },
    stack(h("div", { class: "spread" }, h("h2", { id: "dialog-title" }, title), close), content),
  );
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

export function closeDialog() {
  const dialog = document.querySelector("dialog");
  dialog?.close();
  dialog?.remove();
}

/** An action that closes the dialog first. */
export function closing(action) {
  return () => {
    closeDialog();
    action();
  };
}
