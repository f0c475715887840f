// A new section: blank, from another scenario, from Tiled or from a spreadsheet.

import { formDialog } from "../../lib/dialog";
import { t } from "../../lib/messages";
import { h, type View } from "../../lib/view";
import { spaces, still, terrain } from "../board/drawing";
import { type Dict, dict, set } from "../model/json";
import { keysEverywhere } from "../model/keys";
import { addSection, newSectionId } from "../model/section-edits";
import { frameOf, layBeside, sectionsOf } from "../model/sections";
import { viewsReached } from "../model/variants";
import { draft } from "../session/draft";
import { goTo } from "../session/place";
import { button, field, textInput, typedName } from "../ui/controls";
import { blankSource, otherScenarioSource, type Source, spreadsheetSource, tiledSource } from "./section-sources";

function preview(fields: Dict | undefined): View {
  const view = dict({ sections: dict({ preview: fields }) });
  return sectionsOf(view).map((section) =>
    still(frameOf(section), t("The new section"), terrain(section, { holes: true }), spaces(view, section)),
  );
}

export async function addSectionDialog(): Promise<void> {
  const blank = blankSource();
  const sources = [blank, otherScenarioSource(), tiledSource(), spreadsheetSource()];
  const state: { source: Source; typed?: string } = { source: blank };
  const name = () =>
    state.typed ??
    state.source.name?.() ??
    t("Section {number}", keysEverywhere(draft.document, "sections").length + 1);
  const tab = (source: Source) =>
    button(source.title, () => Object.assign(state, { source }), { "aria-pressed": source === state.source });
  const body = () => [
    h("div.row", { role: "group", "aria-label": t("Where from") }, sources.map(tab)),
    h(
      "div.beside",
      {},
      h("div.mat", {}, preview(state.source.fields())),
      h(
        "div.stack.tight",
        { key: state.source.title },
        field(
          t("Name"),
          textInput(name(), (typed) => Object.assign(state, { typed }), { required: true }),
        ),
        state.source.view(),
      ),
    ),
  ];
  const action = () => {
    const fields = state.source.fields();
    if (!fields) throw new Error(t("There is nothing to make the section from yet."));
    createSection(t("adding the section"), typedName(name()), set(fields, ["photo"], undefined));
  };
  await formDialog({ title: t("Add a section"), confirm: t("Add it"), wide: true, body, action });
}

/** Adds a section, lays it on the table and shows it. */
export function createSection(label: string, name: string, fields: Dict): void {
  const id = newSectionId(draft.document, name);
  const reached = viewsReached(draft.document, draft.variant);
  draft.edit(label, (view) => layBeside(addSection(view, id, name, fields), id, reached));
  goTo({ section: id });
}
