// What an edit would lose or break, told before it is made.

import { confirmDialog } from "../../lib/dialog";
import { t } from "../../lib/messages";
import { h, type View } from "../../lib/view";
import type { Remark } from "../session/inspection";

export function costList(costs: readonly Remark[]): View {
  const group = (title: string, remarks: readonly Remark[]) =>
    remarks.length > 0 && [h("strong", {}, title), h("ul", {}, remarks.map(line))];
  const line = ({ text, variant_name }: Remark) => h("li", {}, variant_name && h("b", {}, `${variant_name}: `), text);
  return h(
    "div.notice.warn.small.costs",
    { tabindex: 0 },
    group(
      t("This is lost:"),
      costs.filter(({ severity }) => !severity),
    ),
    group(
      t("This will need mending:"),
      costs.filter(({ severity }) => severity),
    ),
  );
}

/** Makes the question that an edit with costs asks. */
export const askAboutCosts =
  (title: string, confirm: string) =>
  (costs: readonly Remark[]): Promise<boolean> =>
    confirmDialog({ title, body: costList(costs), confirm, danger: true });
