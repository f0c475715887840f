/** What the analysis's cards share. */

import type { AnalysisMistake } from "../lib/api-types";
import { t } from "../lib/messages";
import { h, type View } from "../lib/view";

export const gradeMarks: Record<AnalysisMistake["grade"], string> = { slip: "?!", mistake: "?", blunder: "??" };

export const points = (share: number): number => Math.round(100 * share);

export function gradeBadge({ grade, loss, noise }: AnalysisMistake): View {
  const name = t("{grade, select, slip {slip} mistake {mistake} other {blunder}}", grade);
  return h("span.badge.grade", { class: grade }, `${gradeMarks[grade]} ${name}: −${points(loss)} ± ${points(noise)}`);
}
