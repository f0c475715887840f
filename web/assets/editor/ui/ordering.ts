import { t } from "../../lib/messages";
import type { View } from "../../lib/view";
import { type Dict, dictAt, keysAt, set } from "../model/json";
import { moved } from "../model/lists";
import { draft } from "../session/draft";
import { iconButton } from "./controls";

/** Moves an entry of a map up or down. A variant cannot: its own entries always come last. */
export function orderButtons(home: string, key: string, sooner: string, later: string): View {
  const keys = keysAt(draft.view, home);
  const index = keys.indexOf(key);
  const shift = (icon: string, label: string, to: number) => {
    const reorder = (view: Dict) => set(view, [home], new Map(moved([...dictAt(view, home)], index, to)));
    return iconButton(icon, label, () => draft.edit(t("changing the order"), reorder), {
      disabled: keys[to] === undefined,
    });
  };
  return !draft.variant && [shift("up", sooner, index - 1), shift("down", later, index + 1)];
}
