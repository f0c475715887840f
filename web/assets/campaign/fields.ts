import type { CampaignSpec } from "../lib/api-types";
import { h, type View } from "../lib/view";
import type { Draft } from "./draft";

/** One text of the campaign. Its name is the path to it, which the check's problems have too. */
export interface Field {
  name: string;
  label: string;
  value: string | undefined;
  set: (spec: CampaignSpec, value: string) => void;
  hint?: string;
}

export type Option = [value: string, label: string];

const typed = ({ target }: Event) => (target as HTMLInputElement).value;

function labelled({ label, hint }: Field, control: View): View {
  return h("label.field", {}, h("span", {}, label), control, hint && h("small", {}, hint));
}

/** A line, or with rows a story. */
export function textField(draft: Draft, field: Field, rows?: number): View {
  const { name, value = "", set } = field;
  const oninput = (event: Event) => draft.change((spec) => set(spec, typed(event)), name);
  const props = { name, value, oninput, dir: "auto", autocomplete: "off" };
  return labelled(field, rows ? h("textarea", { ...props, rows }) : h("input", { ...props, type: "text" }));
}

/** A value that is none of the options stays among them, for the check to speak of. */
export function selectField(draft: Draft, field: Field, options: Option[]): View {
  const { name, value = "", set } = field;
  const all: Option[] = options.some(([key]) => key === value) ? options : [...options, [value, value]];
  const onchange = (event: Event) => draft.change((spec) => set(spec, typed(event)));
  const listed = all.map(([key, label]) => h("option", { key, value: key }, label));
  return labelled(field, h("select", { name, value, onchange }, listed));
}

export function checkbox(name: string, label: string, checked: boolean, onchange: () => void): View {
  return h("label.check", { key: name }, h("input", { type: "checkbox", name, checked, onchange }), label);
}
