// Names as people read them.

import { percent } from "../../lib/messages";
import { type Dict, textAt } from "./json";

/** "old-mill" becomes "Old mill". */
export const titleOf = (id: string): string => id.replace(/^./u, (first) => first.toUpperCase()).replace(/[-_]/g, " ");

/** The name of a section, token, rule or variant: what was typed, or else its key as a title. */
export const nameOf = (scenario: Dict, home: string, key: string): string =>
  textAt(scenario, home, key, "name").trim() || titleOf(key);

/** "The mill" becomes "the mill". */
export const inSentence = (name: string): string => name.replace(/^The /, "the ");

/** A part of a whole as a percentage, with a tenth only where there is one. */
export function share(part: number, whole: number): string {
  const tenths = Math.round((1000 * part) / Math.max(whole, 1));
  return percent(tenths / 1000, tenths % 10 === 0 ? 0 : 1);
}
