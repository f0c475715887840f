/** What the analysis's cards share. */

import type { AnalysisMistake } from "../lib/api-types";
import { h, mount, type View } from "../lib/view";

export const gradeMarks: Record<AnalysisMistake["grade"], string> = { slip: "?!", mistake: "?", blunder: "??" };

export const points = (share: number): number => Math.round(100 * share);

export function gradeBadge({ grade, loss, noise }: AnalysisMistake): View {
  return h("span.badge.grade", { class: grade }, `${gradeMarks[grade]} ${grade}: −${points(loss)} ± ${points(noise)}`);
}

/** An element that keeps showing a view, and takes no room of its own. */
export function mounted(view: () => View): HTMLElement {
  const holder = document.createElement("div");
  holder.style.display = "contents";
  mount(holder, view);
  return holder;
}
