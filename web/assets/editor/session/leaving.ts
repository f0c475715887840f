import type { Autosave } from "./autosave";

/** Sees to it that the last change is safe, however the page is left. */
export function guardLeaving(autosave: Autosave): void {
  // The page that a link leads to should show the change just made.
  document.addEventListener("click", async (event) => {
    const link = event.target instanceof Element ? event.target.closest("a[href]") : null;
    const plain = !event.ctrlKey && !event.metaKey && !event.shiftKey;
    if (!(link instanceof HTMLAnchorElement) || link.target || !plain || autosave.state !== "saving") return;
    event.preventDefault();
    await autosave.saveNow();
    location.assign(link.href);
  });
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) autosave.saveNow();
  });
  addEventListener("pagehide", () => autosave.keepInBrowser());
  addEventListener("beforeunload", (event) => {
    if (!autosave.keepInBrowser()) event.preventDefault();
  });
}
