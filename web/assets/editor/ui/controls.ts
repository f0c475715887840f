// The small controls that every panel is made of.

import { t } from "../../lib/messages";
import { once } from "../../lib/once";
import { h, icon, type Props, type View } from "../../lib/view";
import { clamp } from "../model/cells";
import { get, type Path } from "../model/json";
import { distinct } from "../model/lists";
import { draft } from "../session/draft";
import { around } from "./marks";

export const typed = (event: Event): string => (event.target as HTMLInputElement).value;

/** A name from a dialog's field. One of spaces only is refused, which keeps the dialog open. */
export function typedName(text: string): string {
  if (text.trim() === "") throw new Error(t("A name needs something other than spaces."));
  return text.trim();
}

type Action = (event: Event) => unknown;

export interface ButtonOptions extends Props {
  icon?: string;
}

export function button(label: View, action: Action, { icon: name, ...props }: ButtonOptions = {}): View {
  return h("button.button.small", { type: "button", onclick: action, ...props }, name && icon(name), label);
}

export function iconButton(name: string, label: string, action: Action, props: Props = {}): View {
  return button("", action, { icon: name, class: "quiet square", "aria-label": label, title: label, ...props });
}

export const removeButton = (label: string, action: Action): View => iconButton("close", label, action);

/** A button for an edit that the server makes, which a double click must not ask for twice. */
export const deleteButton = (label: string, action: Action): View => removeButton(label, once(action));

/** On a phone it is just a pencil, which leaves the name its room. */
export const renameButton = (action: Action): View =>
  button(h("span", {}, t("Rename")), action, { icon: "pencil", class: "quiet rename" });

export const addButton = (label: string, action: Action, props: Props = {}): View =>
  button(label, action, { icon: "plus", class: "add", ...props });

export function fileButton(
  label: string,
  accept: string,
  take: (file: File) => Promise<void>,
  iconName = "upload",
  props: Props = {},
): View {
  const onchange = (event: Event) => {
    const input = event.target as HTMLInputElement;
    const [file] = input.files ?? [];
    input.value = "";
    return file && take(file);
  };
  const input = h("input.visually-hidden", { type: "file", accept, onchange, ...props });
  return h("label.button.small.file-button", {}, icon(iconName), label, input);
}

export function textInput(value: string, change: (value: string) => void, props: Props = {}): View {
  return h("input", { type: "text", autocomplete: "off", value, oninput: (event) => change(typed(event)), ...props });
}

export interface NumberOptions {
  label: string;
  value: number;
  min: number;
  max: number;
  change: (value: number) => void;
}

export function numberInput({ label, value, min, max, change }: NumberOptions): View {
  const take = (event: Event, finished: boolean) => {
    const number = Math.round((event.target as HTMLInputElement).valueAsNumber);
    // On the way to 20 comes 2, which may be too small: wait for the rest.
    const allowed = clamp(number, min, max);
    if (!Number.isNaN(number) && (finished || allowed === number) && allowed !== value) change(allowed);
  };
  return h("input.number-input", {
    type: "number",
    "aria-label": label,
    min,
    max,
    value: String(value),
    css: { "--digits": String(String(value).length) },
    oninput: (event) => take(event, false),
    onchange: (event) => take(event, true),
  });
}

export function stepper(options: NumberOptions, props: Props = {}): View {
  const { label, value, min, max, change } = options;
  const nudge = (by: number, name: string, sign: string) => {
    const next = clamp(value + by, min, max);
    const common = { type: "button", tabindex: -1, "aria-label": `${label}: ${name}` };
    return h("button", { ...common, disabled: next === value, onclick: () => change(next) }, sign);
  };
  return h(
    "span.stepper",
    props,
    nudge(-1, t("less##a stepper's button"), "−"),
    numberInput(options),
    nudge(1, t("more##a stepper's button"), "+"),
  );
}

export type Option = readonly [value: string, label: string, group?: string | undefined];

/** A drop-down. A value that is not among its options is still shown, so that it can be put right. */
export function select(
  label: string,
  value: string,
  options: readonly Option[],
  change: (value: string) => unknown,
  props: Props = {},
): View {
  const known = options.some(([option]) => option === value);
  const all: readonly Option[] = known ? options : [[value, value ? `${value} (?)` : t("choose…")], ...options];
  const inGroup = (heading?: string) =>
    all.filter(([, , group]) => group === heading).map(([option, text]) => h("option", { value: option }, text));
  const groups = distinct(all.flatMap(([, , group]) => group ?? []));
  const onchange = (event: Event) => {
    const chosen = typed(event);
    // The state decides what shows: a choice may open a dialog that is then cancelled.
    (event.target as HTMLSelectElement).value = value;
    return change(chosen);
  };
  return h(
    "select",
    { "aria-label": label, value, onchange, ...props },
    inGroup(),
    groups.map((heading) => h("optgroup", { label: heading }, inGroup(heading))),
  );
}

export function toggle(label: View, checked: boolean, change: (checked: boolean) => void, props: Props = {}): View {
  const onchange = (event: Event) => change((event.target as HTMLInputElement).checked);
  return h("label.check", props, h("input", { type: "checkbox", checked, onchange }), h("span", {}, label));
}

export const field = (label: string, control: View, props: Props = {}): View =>
  h("label.field", props, h("span", {}, label), control);

/** A name on the left and its control on the right. */
export const setting = (label: View, control: View, props: Props = {}): View =>
  h("div.setting", props, h("span", {}, label), control);

export const hint = (...words: View[]): View => h("p.muted.small", {}, words);

/** A titled part of a panel that edits some keys of the file. */
export function card(title: string, paths: readonly Path[], ...children: View[]): View {
  return h("section.card.stack.tight", { "aria-label": title, ...around(paths) }, h("h2", {}, title), children);
}

/** A card for what a first scenario does without. It is open from the start only if the file has one of its keys. */
export function foldedCard(title: string, paths: readonly Path[], ...children: View[]): View {
  const isUsed = paths.some((path) => get(draft.view, path) !== undefined);
  if (isUsed) unfolded.add(title);
  return h(
    "details.card.folded-card",
    { "aria-label": title, open: unfolded.has(title) || undefined, ...around(paths) },
    h("summary", {}, h("h2", {}, title)),
    h("div.stack.tight", {}, children),
  );
}

/** Cards stay open when their last key goes, as the user is at work in them. */
const unfolded = new Set<string>();
