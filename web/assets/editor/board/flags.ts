import type { View } from "../../lib/view";
import type { Section } from "../model/sections";
import { findings } from "../session/check";
import { draft } from "../session/draft";
import { shownProblems, spotlight } from "../ui/marks";
import { rings } from "./drawing";

/** Rings the cells that have a problem, that the variant changes, or that the user asked to see. */
export function flags(sections: readonly Section[]): View {
  const changed = findings.differences.filter(({ variant }) => variant === draft.variant);
  return [
    changed.map(({ cells = [] }) => rings(sections, cells, "differs")),
    shownProblems().map(({ cells = [], severity }) => rings(sections, cells, severity)),
    rings(sections, spotlight.cells ?? [], "spotlight"),
  ];
}
