import { isAborted } from "./api";
import { find, h, icon } from "./dom";

export interface ToastOptions {
  tone?: "good" | "bad";
  action?: { label: string; run: () => unknown };
}

const shownFor = 5000;

/** Says something in passing. Bad news stays until it is dismissed. */
export function toast(message: string, { tone = "good", action }: ToastOptions = {}): void {
  const shelf = find("#toasts");
  for (const earlier of [...shelf.children]) {
    if (earlier.firstChild?.textContent === message) earlier.remove();
  }
  const dismiss = (): void => note.remove();
  const act = () => {
    dismiss();
    action?.run();
  };
  const note = h(
    "div",
    { class: `toast ${tone}` },
    h("span", null, message),
    action && h("button", { type: "button", onclick: act }, action.label),
    h("button", { type: "button", "aria-label": "Dismiss", onclick: dismiss }, icon("close")),
  );
  shelf.append(note);
  if (tone === "good") setTimeout(dismiss, action ? 2 * shownFor : shownFor);
}

/** Tells the user why something failed; made for catch. */
export function showError(error: unknown): void {
  if (!isAborted(error)) toast(error instanceof Error ? error.message : String(error), { tone: "bad" });
}
