// What an edit would lose or break, told before it is made.

import { confirmDialog } from "../../lib/dialog";
import { t } from "../../lib/messages";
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

/** Costs that the server may still be working out. */
export function verdict(costs: readonly Remark[] | undefined, failure: string): View {
  if (!costs)
    return h("p.notice.small", { class: failure && "bad" }, failure || t("Working out what this would cost…"));
  return costs.length > 0 ? costList(costs) : h("p.notice.good.small", {}, t("Nothing is lost."));
}
