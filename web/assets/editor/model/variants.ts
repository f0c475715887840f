// A variant is a JSON merge patch (RFC 7386) on the rest of the file. The panels never see one:
// they edit the scenario as it is played, and the patch is worked out from the result.

import { asDict, type Dict, dict, dictAt, equal, get, isDict, type Json, keysAt, set } from "./json";

/** The name that stands for no variant. */
export const BASE = "";

export function merge(base: Dict, patch: Dict): Dict {
  const merged = new Map(base);
  for (const [key, value] of patch) {
    if (value === null) merged.delete(key);
    else merged.set(key, isDict(value) ? merge(asDict(base.get(key)), value) : value);
  }
  return merged;
}

/** Returns the smallest patch that turns base into wanted. */
export function patchBetween(base: Dict, wanted: Dict): Dict {
  const patch = new Map<string, Json>();
  for (const [key, value] of wanted) {
    const old = base.get(key);
    if (isDict(old) && isDict(value)) {
      const inner = patchBetween(old, value);
      if (inner.size > 0) patch.set(key, inner);
    } else if (!equal(old, value)) {
      patch.set(key, value);
    }
  }
  for (const key of base.keys()) {
    if (!wanted.has(key)) patch.set(key, null);
  }
  return patch;
}

/** Returns the scenario as it is played under a variant. */
export function viewOf(document: Dict, variant: string): Dict {
  const base = set(document, ["variants"], undefined);
  return variant === BASE ? base : merge(base, set(dictAt(document, "variants", variant), ["name"], undefined));
}

/** Returns the document in which variant is played as view. */
export function withView(document: Dict, variant: string, view: Dict): Dict {
  if (variant === BASE) return set(view, ["variants"], get(document, ["variants"]));
  // Pictures are kept once, in the base, whichever variant shows them.
  const shared = set(document, ["images"], view.get("images"));
  const name = dict({ name: get(document, ["variants", variant, "name"]) });
  return set(shared, ["variants", variant], new Map([...name, ...patchBetween(viewOf(shared, BASE), view)]));
}

/** Makes the same change to the base and to every variant, so that none is left pointing at what moved. */
export function changeEverywhere(document: Dict, change: (view: Dict) => Dict): Dict {
  let changed = withView(document, BASE, change(viewOf(document, BASE)));
  for (const variant of keysAt(document, "variants")) {
    changed = withView(changed, variant, change(viewOf(document, variant)));
  }
  return changed;
}
