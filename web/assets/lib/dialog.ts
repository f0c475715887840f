import { type Child, h } from "./dom";

export interface Choice<T> {
  label: string;
  value: T;
  tone?: "primary" | "danger";
}

export interface DialogOptions<T> {
  title: string;
  body?: Child;
  /** Enter takes the first choice. The body's fields must be valid before any is taken. */
  choices?: Choice<T>[];
  /** The label of the button that chooses nothing. */
  cancel?: string;
  wide?: boolean;
  /** Closes the dialog, choosing nothing. */
  signal?: AbortSignal;
}

/** Asks in a modal dialog. Resolves to the chosen value, or to undefined after Cancel or Escape. */
export function openDialog<T>(options: DialogOptions<T>): Promise<T | undefined> {
  const { title, body, choices = [], cancel = choices.length > 0 ? "Cancel" : "Close" } = options;
  const dialog = h("dialog", { class: options.wide ? "dialog wide" : "dialog", "aria-label": title });
  const buttons = choices.map(({ label, tone }, index) =>
    h("button", { class: `button ${tone ?? ""}`, value: index }, label),
  );
  const leave = () => dialog.close();
  dialog.append(
    h(
      "form",
      { method: "dialog", class: "stack" },
      h("h2", null, title),
      typeof body === "string" ? h("p", null, body) : body,
      h(
        "div",
        { class: "row" },
        buttons,
        h("button", { type: "button", class: "button quiet", onclick: leave }, cancel),
      ),
    ),
  );
  options.signal?.addEventListener("abort", leave);
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue === "" ? undefined : choices[Number(dialog.returnValue)]?.value);
    });
  });
}

export async function confirmDialog(options: { title: string; body?: Child; confirm?: string; danger?: boolean }) {
  const yes: Choice<true> = {
    label: options.confirm ?? "Yes",
    value: true,
    tone: options.danger ? "danger" : "primary",
  };
  return (await openDialog({ title: options.title, body: options.body, choices: [yes] })) === true;
}

export interface PromptOptions {
  title: string;
  label: string;
  value?: string;
  confirm?: string;
  /** Accepts an empty answer. */
  optional?: boolean;
}

/** Asks for one line of text. */
export async function promptDialog(options: PromptOptions): Promise<string | undefined> {
  const input = h("input", { type: "text", value: options.value, required: !options.optional, autocomplete: "off" });
  const answered = confirmDialog({
    title: options.title,
    body: h("label", { class: "field" }, h("span", null, options.label), input),
    confirm: options.confirm ?? "Save",
  });
  input.select();
  return (await answered) ? input.value.trim() : undefined;
}
