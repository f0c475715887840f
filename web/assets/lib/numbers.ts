/** Numbers as reports and analyses say them. */

import { percent as exactPercent, locale } from "./messages";

export const whole = (n: number): string => Math.round(n).toLocaleString(locale);

/** A share from 0 to 1. It is never rounded to none or all when it is not. */
export function percent(share: number): string {
  const rounded = Math.round(100 * share);
  if (rounded === 0 && share > 0) return `<${exactPercent(0.01)}`;
  return rounded === 100 && share < 1 ? `>${exactPercent(0.99)}` : exactPercent(rounded / 100);
}

/** A change of a share, in points and with its sign. */
export function signed(change: number): string {
  const points = Math.round(100 * change);
  return points === 0 ? "0" : `${points > 0 ? "+" : "−"}${Math.abs(points)}`;
}
