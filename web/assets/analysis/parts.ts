/** What the analysis's cards share. */

import type { AnalysisMistake } from "../lib/api-types";
import { t } from "../lib/messages";
import { h, type View } from "../lib/view";

export const gradeMarks: Record<AnalysisMistake["grade"], string> = { slip: "?!", mistake: "?", blunder: "??" };

export const points = (share: number): number => Math.round(100 * share);

/** How far a figure may be off. */
export const margin = (noise: number, exact: boolean): string => (exact ? `(${t("exact")})` : `± ${points(noise)}`);

export function gradeBadge({ grade, loss, noise, exact }: AnalysisMistake): View {
  const name = t("{grade, select, slip {slip} mistake {mistake} other {blunder}}", grade);
  return h(
    "span.badge.grade",
    { class: grade },
    `${gradeMarks[grade]} ${name}: −${points(loss)} ${margin(noise, exact)}`,
  );
}
