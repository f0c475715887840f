// What an edit would lose or break, told before it is made.

import { confirmDialog } from "../../lib/dialog";
import { h, type View } from "../../lib/view";
import type { Remark } from "../session/inspection";

export function costList(costs: readonly Remark[]): View {
  const line = ({ text, variant_name }: Remark) => h("li", {}, variant_name && h("b", {}, `${variant_name}: `), text);
  return h("div.notice.warn.small.costs", { tabindex: 0 }, h("ul", {}, costs.map(line)));
}

/** Makes the question that an edit with costs asks. */
export const askAboutCosts =
  (title: string, confirm: string) =>
  (costs: readonly Remark[]): Promise<boolean> =>
    confirmDialog({ title, body: costList(costs), confirm, danger: true });
