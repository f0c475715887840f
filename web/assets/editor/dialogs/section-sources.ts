// Where a new section can come from.

import { api, query } from "../../lib/api";
import type { HistorySourceReply, ScenarioList } from "../../lib/api-types";
import { t } from "../../lib/messages";
import { h, type View } from "../../lib/view";
import { type Dict, dict, dictAt, keysAt } from "../model/json";
import { sectionName } from "../model/sections";
import { blankGrid, mapText, maxSide } from "../model/terrain";
import { readDocument } from "../model/version";
import type { Inspection } from "../session/inspection";
import { Remote } from "../session/remote";
import { field, fileButton, hint, type Option, select, setting, stepper, textInput, typed } from "../ui/controls";
import { failure, MapImport } from "./map-import";

export interface Source {
  readonly title: string;
  view(): View;
  /** The section as the file would have it, once there is one. */
  fields(): Dict | undefined;
  name?(): string | undefined;
}

export function blankSource(): Source {
  const size = { width: 8, height: 8 };
  const side = (label: string, key: keyof typeof size) =>
    setting(
      label,
      stepper({ label, value: size[key], min: 1, max: maxSide, change: (n) => Object.assign(size, { [key]: n }) }),
    );
  return {
    title: t("Blank"),
    view: () => [side(t("Columns"), "width"), side(t("Rows"), "height")],
    fields: () => dict({ map: mapText(blankGrid(size)) }),
  };
}

export function otherScenarioSource(): Source {
  const chosen = { search: "", scenario: "", section: "" };
  const library = new Remote((search: string, signal) =>
    api.get<ScenarioList>(`/scenarios${query({ search, size: 200, game: "salamamba" })}`, { signal }),
  );
  const opened = new Remote(async (id: string, signal) => {
    const { source } = await api.get<HistorySourceReply>(`/scenarios/${id}/revisions/current`, { signal });
    return readDocument((await api.post<Inspection>("/editor/inspect", { source }, { signal })).json);
  });
  const scenarios = () => (library.get(chosen.search)?.items ?? []).map(({ id, title }): Option => [id, title]);
  const among = (ids: string[], id: string) => (ids.includes(id) ? id : (ids[0] ?? ""));
  const scenario = () =>
    among(
      scenarios().map(([id]) => id),
      chosen.scenario,
    );
  const file = () => (scenario() && opened.get(scenario())) || dict();
  const section = () => among(keysAt(file(), "sections"), chosen.section);
  const choose = (key: keyof typeof chosen) => (value: string) => Object.assign(chosen, { [key]: value });
  return {
    title: t("From another scenario"),
    view: () => [
      field(t("Search the library"), textInput(chosen.search, choose("search"))),
      field(t("Scenario"), select(t("Scenario"), scenario(), scenarios(), choose("scenario"))),
      field(
        t("Section"),
        select(
          t("Section"),
          section(),
          keysAt(file(), "sections").map((id) => [id, sectionName(file(), id)]),
          choose("section"),
        ),
      ),
      failure(library.failure || opened.failure),
    ],
    fields: () => (section() ? dictAt(file(), "sections", section()) : undefined),
    name: () => (section() ? sectionName(file(), section()) : undefined),
  };
}

export function tiledSource(): Source {
  const map = new MapImport("tiled");
  return {
    title: t("From Tiled"),
    view: () => [
      fileButton(t("Choose a map"), ".tmx,.tmj,.json,.xml", (file) => map.open(file)),
      hint(t("A .tmx or .tmj file. Its tilesets are not needed.")),
      map.view(),
    ],
    fields: () => map.fields(),
    name: () => map.name(),
  };
}

export function spreadsheetSource(): Source {
  const map = new MapImport("cells");
  return {
    title: t("From a spreadsheet"),
    view: () => [
      field(
        t("Paste the cells"),
        h("textarea.code", { rows: 4, wrap: "off", value: map.pasted, oninput: (event) => map.paste(typed(event)) }),
      ),
      fileButton(t("Or choose a file"), ".csv,.tsv,.txt,.xlsx,.ods", (file) => map.open(file)),
      hint(t("Write tree, water, wall or any sign of your own in the cells. Empty ones are ground.")),
      map.view(),
    ],
    fields: () => map.fields(),
    name: () => map.name(),
  };
}
