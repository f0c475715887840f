// The page that follows the editor must show what the editor showed, or the user must know why it does not.

import { confirmDialog, openDialog } from "../../lib/dialog";
import { t } from "../../lib/messages";
import { showError } from "../../lib/toast";
import { autosave } from "./autosave";

/** Saves, asks what there is to ask, and reports whether to go on. */
export async function mayLeave(): Promise<boolean> {
  switch (await autosave.synchronise()) {
    case "saved":
      return true;
    case "saving":
      return mayLeave();
    case "stale":
      return (await chooseVersion()) && mayLeave();
    case "offline":
      await openDialog({
        title: t("That has to wait"),
        body: autosave.offlineAdvice,
      });
      return false;
    case "refused":
      return confirmDialog({
        title: t("This version was not saved"),
        body: t("{reason} Other pages will show the last version that was saved.", autosave.refusal),
        confirm: t("Go on all the same"),
      });
  }
}

async function chooseVersion(): Promise<boolean> {
  const settle = await openDialog({
    title: t("Which version?"),
    body: t("This scenario was changed in another tab. Both versions are kept under History."),
    choices: [
      { label: t("Go on with this one"), value: () => autosave.keepMine(), tone: "primary" },
      { label: t("Go on with the other one"), value: () => autosave.takeTheirs() },
    ],
  });
  await settle?.();
  return settle !== undefined;
}

/** The link or button under a click, if it leads to another page. One marked data-leaves-freely needs no question. */
function wayOut({ target }: Event): HTMLElement | undefined {
  const control = target instanceof Element && target.closest<HTMLElement>("a[href], button[data-then]");
  if (!control || control.getAttribute("href")?.startsWith("#")) return undefined;
  return control.hasAttribute("data-leaves-freely") ? undefined : control;
}

/** Sees to it that the last change is safe, however the page is left. */
export function guardLeaving(): void {
  let cleared = false;
  const askFirst = async (event: MouseEvent) => {
    const control = wayOut(event);
    const inNewTab = event.ctrlKey || event.metaKey || event.shiftKey || control?.hasAttribute("target");
    if (!control || cleared || inNewTab) return;
    event.preventDefault();
    event.stopPropagation();
    if (!(await mayLeave())) return;
    cleared = true;
    control.click();
    cleared = false;
  };
  document.addEventListener("click", (event) => askFirst(event).catch(showError), { capture: true });
  // A link that opens in a new tab cannot be held back, but the save can have a head start.
  document.addEventListener("pointerdown", (event) => wayOut(event) && autosave.saveNow());
  document.addEventListener("visibilitychange", () => {
    (document.hidden ? autosave.saveNow() : autosave.synchronise()).catch(showError);
  });
  addEventListener("pagehide", () => autosave.keepInBrowser());
  addEventListener("beforeunload", (event) => {
    if (!autosave.keepInBrowser()) event.preventDefault();
  });
}
