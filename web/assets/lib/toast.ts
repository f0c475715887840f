import { isAborted } from "./api";
import { t } from "./messages";
import { find } from "./page";
import { h, icon, mount, redraw, type View } from "./view";

export interface ToastOptions {
  tone?: "good" | "bad";
  action?: { label: string; run: () => unknown; offered?: () => boolean };
}

const shownFor = 5000;
const shown = new Map<string, ToastOptions>();
let isMounted = false;

function note([message, { tone, action }]: [string, ToastOptions]): View {
  const dismiss = () => shown.delete(message);
  const act = () => dismiss() && action?.run();
  return h(
    "div.toast",
    { key: message, class: tone },
    h("span", {}, message),
    action && action.offered?.() !== false && h("button", { type: "button", onclick: act }, action.label),
    h("button", { type: "button", "aria-label": t("Dismiss"), onclick: dismiss }, icon("close")),
  );
}

/** Says something in passing. Bad news stays until it is dismissed. */
export function toast(message: string, { tone = "good", action }: ToastOptions = {}): void {
  if (!isMounted) mount(find("#toasts"), () => [...shown].map(note));
  isMounted = true;
  const options = { tone, action };
  const expire = () => {
    if (shown.get(message) === options) shown.delete(message);
    redraw();
  };
  shown.delete(message);
  shown.set(message, options);
  redraw();
  if (tone === "good") setTimeout(expire, action ? 2 * shownFor : shownFor);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Tells the user why something failed; made for catch. */
export function showError(error: unknown): void {
  if (!isAborted(error)) toast(messageOf(error), { tone: "bad" });
}
