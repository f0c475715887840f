// Modal dialogs. What a dialog is for happens while it is open, so a refusal costs no typing.

import { t } from "./messages";
import { once } from "./once";
import { messageOf, showError } from "./toast";
import { bound, h, mount, redraw, type View } from "./view";

/** What an action returns when the body itself shows why the dialog is not done. */
export const stayOpen = Symbol("stay open");

/** If it throws, the dialog stays open and shows the error's message. */
export type Action<T> = () => T | typeof stayOpen | Promise<T | typeof stayOpen>;

export type Choice<T> = { label: string; tone?: "primary" | "danger" } & ({ value: T } | { action: Action<T> });

/** A function is redrawn with the page, and may close the dialog with an answer of its own. */
export type Body<T> = View | ((answer: (value: T) => void) => View);

export interface DialogOptions<T> {
  title: string;
  body?: Body<T>;
  /** Enter takes the first choice. The body's fields must be valid before any is taken. */
  choices?: Choice<T>[];
  /** The label of the button that chooses nothing. */
  cancel?: string;
  wide?: boolean;
  /** Closes the dialog, choosing nothing. */
  signal?: AbortSignal;
}

/** Resolves to the choice's value or its action's result, or to undefined after Cancel or Escape. */
export async function openDialog<T>(options: DialogOptions<T>): Promise<T | undefined> {
  const { title, body, choices = [], cancel = choices.length > 0 ? t("Cancel") : t("Close") } = options;
  const dialog = document.body.appendChild(document.createElement("dialog"));
  dialog.className = options.wide ? "dialog wide" : "dialog";
  dialog.setAttribute("aria-label", title);
  const state: { answer?: T; refusal?: string; acting?: Promise<void> } = {};

  const leave = () => dialog.close();
  const answer = (value: T) => {
    state.answer = value;
    leave();
  };
  const take = async (choice: Choice<T>) => {
    state.refusal = undefined;
    try {
      const result = "action" in choice ? await choice.action() : choice.value;
      if (result !== stayOpen) answer(result);
    } catch (error) {
      if (dialog.open) state.refusal = messageOf(error);
      else showError(error);
    }
  };
  const onsubmit = once(({ submitter }: SubmitEvent) => {
    const choice = choices[Number(submitter?.dataset.choice ?? 0)];
    state.acting = choice && take(choice);
    return state.acting;
  });
  const shown = () => (typeof body === "function" ? body(answer) : body);
  const unmount = mount(dialog, () =>
    h(
      "form.stack",
      { onsubmit },
      h("h2", {}, title),
      typeof body === "string" ? h("p", {}, body) : shown(),
      state.refusal && h("p.notice.bad", { role: "alert" }, state.refusal),
      h(
        "div.row",
        {},
        choices.map(({ label, tone }, index) => h("button.button", { class: tone, "data-choice": index }, label)),
        h("button.button.quiet", { type: "button", onclick: leave }, cancel),
      ),
    ),
  );
  options.signal?.addEventListener("abort", leave);
  dialog.showModal();
  await new Promise((closed) => dialog.addEventListener("close", closed));
  unmount();
  dialog.remove();
  // A request cannot be called back, so the caller hears of one that went through after Cancel.
  await state.acting;
  redraw();
  return state.answer;
}

export interface FormOptions<T> extends Omit<DialogOptions<T>, "choices"> {
  /** The label of the button that runs the action. */
  confirm: string;
  danger?: boolean;
  action: Action<T>;
}

/** A dialog with one thing to do. */
export function formDialog<T>({ confirm, danger, action, ...options }: FormOptions<T>): Promise<T | undefined> {
  return openDialog({ ...options, choices: [{ label: confirm, tone: danger ? "danger" : "primary", action }] });
}

/** A question with nothing to type. */
export async function confirmDialog(options: { title: string; body?: View; confirm?: string; danger?: boolean }) {
  return (await formDialog({ ...options, confirm: options.confirm ?? t("Yes"), action: () => true })) === true;
}

export interface PromptOptions {
  title: string;
  label: string;
  value?: string;
  confirm?: string;
  /** Accepts an empty answer. */
  optional?: boolean;
  /** Asks for several lines, in a field of this height. */
  rows?: number;
  /** Uses the answer. If it throws, the dialog stays open with the error and the typing. */
  action?: (text: string) => unknown;
}

/** Asks for a text, and resolves to it once the action has taken it. */
export function promptDialog(options: PromptOptions): Promise<string | undefined> {
  const { title, label, confirm = t("Save"), optional, rows } = options;
  const typed = { text: options.value ?? "" };
  const field = () => {
    const props = { ...bound(typed, "text"), required: !optional, autocomplete: "off" };
    return rows ? h("textarea", { ...props, rows }) : h("input", { ...props, type: "text" });
  };
  const action = async () => {
    const text = typed.text.trim();
    if (text === "" && !optional) throw new Error(t("Type something other than spaces."));
    await options.action?.(text);
    return text;
  };
  const body = () => h("label.field", {}, h("span", {}, label), field());
  const answered = formDialog({ title, confirm, body, action });
  if (document.activeElement instanceof HTMLInputElement) document.activeElement.select();
  return answered;
}
