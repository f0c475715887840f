// The edits that reach across the scenario: resize, move, rename, delete and revert. The server makes them.

import { api } from "../../lib/api";
import type { EditingEditReply, EditingEditRequest, EditingInspectRequest } from "../../lib/api-types";
import { redraw } from "../../lib/view";
import { learnPhrases } from "../model/phrases";
import { readDocument, toWire, type Version } from "../model/version";
import { draft } from "./draft";
import type { Remark } from "./inspection";

export type Edit = Omit<EditingEditRequest, keyof EditingInspectRequest>;
export type Thing = NonNullable<Edit["thing"]>;

const send = (edit: Edit, base: Version, signal?: AbortSignal) =>
  api.post<EditingEditReply>("/editor/edit", { ...toWire(base), variant: draft.variant, ...edit }, { signal });

/** What an edit would lose or break, in every variant. */
export const costsOf = async (edit: Edit, signal?: AbortSignal): Promise<Remark[]> =>
  (await send({ ...edit, preview: true }, draft.version, signal)).costs;

let underWay = 0;

export const isEditing = (): boolean => underWay > 0;

/** Makes an edit as one step, if its costs are accepted. The answer says which version it was made from. */
export async function applyEdit(
  label: string,
  edit: Edit,
  accepts: (costs: Remark[]) => boolean | Promise<boolean>,
  base = draft.version,
): Promise<(EditingEditReply & { base: Version }) | undefined> {
  const { version, variant } = draft;
  underWay++;
  redraw();
  const edited = await send(edit, base).finally(() => {
    underWay--;
    redraw();
  });
  if (edited.costs.length > 0 && !(await accepts(edited.costs))) return undefined;
  // Whatever was painted or typed while the server worked must not be lost.
  if (draft.version !== version) return applyEdit(label, { variant, ...edit }, accepts);
  learnPhrases(edited.phrases);
  draft.replace(label, { source: edited.source ?? "", edited: false, document: readDocument(edited.json) });
  return { ...edited, base };
}
