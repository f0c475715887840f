// Renaming and deleting things that the rest of the scenario refers to. The server knows where they are named.

import { api } from "../../lib/api";
import { confirmDialog } from "../../lib/dialog";
import { h } from "../../lib/dom";
import { type Dict, set } from "../model/json";
import { draft } from "./draft";
import { inspect, type Remark, sourceOf, type Version } from "./version";

export type Thing = "section" | "token" | "portal";

/** Gives a thing a new id everywhere and, in the same step, a new name. */
export async function rename(thing: Thing, from: string, to: string, name?: string): Promise<void> {
  const label = `renaming the ${thing}`;
  if (from !== to) {
    const { version } = draft;
    const { source } = await api.post<{ source: string }>("/editor/rename", {
      source: await sourceOf(version),
      thing,
      from,
      to,
    });
    const renamed: Version = { source, edited: false };
    await inspect(renamed);
    if (draft.version !== version) throw new Error("The scenario changed in the meantime. Please rename it again.");
    draft.replace(label, renamed, label);
  }
  if (name !== undefined) draft.edit(label, (view) => set(view, [`${thing}s`, to, "name"], name), label);
  draft.endGesture();
}

/** Deletes a thing, asking first if anything depends on it. */
export async function remove(thing: Thing, id: string, name: string, change: (view: Dict) => Dict): Promise<void> {
  const question = { source: await sourceOf(draft.version), thing, name: id };
  const { dependants } = await api.post<{ dependants: Remark[] }>("/editor/dependants", question);
  const affected = dependants.filter(({ variant }) => !draft.variant || !variant || variant === draft.variant);
  const body = [
    h("p", null, "These refer to it. The check will point at any that need mending afterwards."),
    h("ul", null, ...affected.map(({ text }) => h("li", null, text))),
  ];
  const title = `Delete “${name}”?`;
  if (affected.length > 0 && !(await confirmDialog({ title, body, confirm: "Delete", danger: true }))) return;
  draft.editEverywhere(`deleting the ${thing}`, change);
}
