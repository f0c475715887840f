// A variant is a JSON merge patch (RFC 7386) on the rest of the file. The panels never see one:
// they edit the scenario as it is played, and the patch is worked out from the result.

import { asDict, type Dict, dict, dictAt, equal, get, isDict, type Json, keysAt, set } from "./json";

/** The name that stands for no variant. */
export const BASE = "";

function merge(base: Dict, patch: Dict): Dict {
  const merged = new Map(base);
  for (const [key, value] of patch) {
    if (value === null) merged.delete(key);
    else merged.set(key, isDict(value) ? merge(asDict(base.get(key)), value) : value);
  }
  return merged;
}

/** Returns the patch that turns base into wanted. What it already said of a part that stays the same, it goes on saying. */
function updatedPatch(base: Dict, patch: Dict, wanted: Dict): Dict {
  const present = merge(base, patch);
  const updated = new Map(patch);
  for (const key of new Set([...present.keys(), ...wanted.keys()])) {
    const [standard, value] = [base.get(key), wanted.get(key)];
    if (equal(present.get(key), value)) continue;
    const entry = patchEntry(standard, patch.get(key), value);
    if (entry === undefined) updated.delete(key);
    else updated.set(key, entry);
  }
  return updated;
}

function patchEntry(standard: Json | undefined, entry: Json | undefined, wanted: Json | undefined): Json | undefined {
  if (equal(standard, wanted)) return undefined;
  if (!isDict(standard) || !isDict(wanted)) return wanted ?? null;
  const inner = updatedPatch(standard, asDict(entry), wanted);
  return inner.size > 0 ? inner : undefined;
}

const patchOf = (document: Dict, variant: string): Dict =>
  set(dictAt(document, "variants", variant), ["name"], undefined);

/** Returns the scenario as it is played under a variant. */
export function viewOf(document: Dict, variant: string): Dict {
  const base = set(document, ["variants"], undefined);
  return variant === BASE ? base : merge(base, patchOf(document, variant));
}

/** Returns the document in which variant is played as view. */
export function withView(document: Dict, variant: string, view: Dict): Dict {
  if (variant === BASE) return set(view, ["variants"], get(document, ["variants"]));
  // Pictures are kept once, in the base, whichever variant shows them.
  const shared = set(document, ["images"], view.get("images"));
  const name = dict({ name: get(document, ["variants", variant, "name"]) });
  const patch = updatedPatch(viewOf(shared, BASE), patchOf(shared, variant), view);
  return set(shared, ["variants", variant], new Map([...name, ...patch]));
}

/** The views that a change made under a variant shows in: one to the standard game shows in all. */
export const viewsReached = (document: Dict, variant: string): Dict[] =>
  (variant === BASE ? [BASE, ...keysAt(document, "variants")] : [variant]).map((key) => viewOf(document, key));
