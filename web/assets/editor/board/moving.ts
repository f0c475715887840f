// Moving and turning sections on the table.

import { t } from "../../lib/messages";
import { showError } from "../../lib/toast";
import { redraw, type View } from "../../lib/view";
import { type Cell, minus, plus, same } from "../model/cells";
import { findSection, frameOf, type Section } from "../model/sections";
import { BASE } from "../model/variants";
import { draft } from "../session/draft";
import { applyEdit, costsOf, type Edit } from "../session/edits";
import type { Remark } from "../session/inspection";
import { Remote } from "../session/remote";
import { askAboutCosts, costList } from "../ui/costs";
import { outline, terrain } from "./drawing";
import type { Gesture } from "./surface";

export const moveTo = ({ id, at, quarters }: Section): Edit => ({ op: "move", key: id, ...at, rotate: quarters * 90 });

const preview = new Remote((question, signal) => costsOf(JSON.parse(question), signal), 120);

/** The section in hand, or on its way to the server. */
let carried: Section | undefined;
let queue: Promise<unknown> = Promise.resolve();

/** Rearranging a table passes through overlaps and gaps. Those that the check shows right here need no question. */
const showsHere = ({ severity, variant = BASE }: Remark): boolean =>
  !!severity && [BASE, draft.variant].includes(variant);

/** Moves wait for one another, so that each begins where the last one left the section. */
function move(
  label: string,
  id: string,
  change: (section: Section) => Section,
  accepts?: (costs: Remark[]) => boolean,
): Promise<unknown> {
  queue = queue
    .then(() => {
      const section = findSection(draft.view, id);
      if (!section) return undefined;
      const ask = askAboutCosts(t("Move “{section}”?", section.name), t("Move it"));
      return applyEdit(label, moveTo(change(section)), accepts ?? ((costs) => costs.every(showsHere) || ask(costs)));
    })
    .catch(showError);
  return queue;
}

export const turnedBy = (section: Section, quarters: number): Section => ({
  ...section,
  quarters: (section.quarters + quarters) & 3,
});

export const turnSection = (id: string, accepts?: (costs: Remark[]) => boolean): Promise<unknown> =>
  move(t("turning the section"), id, (section) => turnedBy(section, 1), accepts);

export function dragSection({ id }: Section, from: Cell): Gesture {
  const shifted = (section: Section, to: Cell): Section => ({ ...section, at: plus(section.at, minus(to, from)) });
  const putDown = () => {
    carried = undefined;
    preview.stop();
    redraw();
  };
  return {
    move(to) {
      const section = findSection(draft.view, id);
      carried = section && !same(to, from) ? shifted(section, to) : undefined;
    },
    cancel: putDown,
    end(to) {
      if (same(to, from)) putDown();
      else move(t("moving the section"), id, (section) => shifted(section, to)).then(putDown);
    },
  };
}

export const carriedSection = (): View => carried && [terrain(carried), outline(frameOf(carried), "selection")];

/** What it would cost to put the carried section down where it is. */
export function carriedCosts(): View {
  const costs = carried && preview.exact(JSON.stringify(moveTo(carried)));
  return costs && costs.length > 0 && costList(costs);
}
