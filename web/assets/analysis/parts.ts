/** What the analysis's cards share. */

import type { AnalysisMistake } from "../lib/api-types";
import { h, type View } from "../lib/view";

export const gradeMarks: Record<AnalysisMistake["grade"], string> = { slip: "?!", mistake: "?", blunder: "??" };

export const points = (share: number): number => Math.round(100 * share);

export function gradeBadge({ grade, loss, noise }: AnalysisMistake): View {
  return h("span.badge.grade", { class: grade }, `${gradeMarks[grade]} ${grade}: −${points(loss)} ± ${points(noise)}`);
}
