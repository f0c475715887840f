// A new section: blank, from another scenario, from Tiled or from a spreadsheet.

import { toast } from "../../lib/toast";
import { spaces, still, terrain } from "../board/drawing";
import { type Dict, dict, set } from "../model/json";
import { keysEverywhere } from "../model/keys";
import { addSection, newSectionId } from "../model/section-edits";
import { frameOf, sectionsOf } from "../model/sections";
import { draft } from "../session/draft";
import { goTo } from "../session/place";
import { button, field, textInput } from "../ui/controls";
import { modal } from "../ui/modal";
import { h, type View } from "../ui/view";
import { blankSource, otherScenarioSource, type Source, spreadsheetSource, tiledSource } from "./section-sources";

function preview(fields: Dict | undefined): View {
  const view = dict({ sections: dict({ preview: fields }) });
  return sectionsOf(view).map((section) =>
    still(frameOf(section), "The new section", terrain(section, { holes: true }), spaces(view, section)),
  );
}

export async function addSectionDialog(): Promise<void> {
  const blank = blankSource();
  const sources = [blank, otherScenarioSource(), tiledSource(), spreadsheetSource()];
  const state: { source: Source; typed?: string } = { source: blank };
  const name = () =>
    state.typed ?? state.source.name?.() ?? `Section ${keysEverywhere(draft.document, "sections").length + 1}`;
  const tab = (source: Source) =>
    button(source.title, () => Object.assign(state, { source }), { "aria-pressed": source === state.source });
  const body = () => [
    h("div.row", { role: "group", "aria-label": "Where from" }, sources.map(tab)),
    h(
      "div.beside",
      {},
      h("div.mat", {}, preview(state.source.fields())),
      h(
        "div.stack.tight",
        { key: state.source.title },
        field(
          "Name",
          textInput(name(), (typed) => Object.assign(state, { typed }), { required: true }),
        ),
        state.source.view(),
      ),
    ),
  ];
  if (!(await modal({ title: "Add a section", confirm: "Add it", body }))) return;
  const fields = state.source.fields();
  if (!fields) return toast("No section was added, as there was nothing to make it from.", { tone: "bad" });
  const id = newSectionId(draft.document, name());
  draft.edit("adding the section", (view) => addSection(view, id, name().trim(), set(fields, ["photo"], undefined)));
  goTo({ section: id });
}
