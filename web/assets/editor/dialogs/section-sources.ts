// Where a new section can come from.

import { api, query } from "../../lib/api";
import { h, type View } from "../../lib/view";
import { terrainSymbol } from "../board/drawing";
import { small } from "../board/sprites";
import { type Dict, dict, dictAt, keysAt } from "../model/json";
import { count } from "../model/names";
import { sectionName } from "../model/sections";
import { blankGrid, mapText, maxSide, terrains } from "../model/terrain";
import { readDocument } from "../model/version";
import type { Inspection } from "../session/inspection";
import { Remote } from "../session/remote";
import { field, fileButton, hint, type Option, select, setting, stepper, textInput, typed } from "../ui/controls";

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
    title: "Blank",
    view: () => [side("Columns", "width"), side("Rows", "height")],
    fields: () => dict({ map: mapText(blankGrid(size)) }),
  };
}

interface Listed {
  readonly items: readonly { readonly id: string; readonly title: string }[];
}

export function otherScenarioSource(): Source {
  const chosen = { search: "", scenario: "", section: "" };
  const library = new Remote((search: string, signal) =>
    api.get<Listed>(`/scenarios${query({ search, size: 200, game: "salamamba" })}`, { signal }),
  );
  const opened = new Remote(async (id: string, signal) => {
    const { source } = await api.get<{ source: string }>(`/scenarios/${id}/revisions/current`, { signal });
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
    title: "From another scenario",
    view: () => [
      field("Search the library", textInput(chosen.search, choose("search"))),
      field("Scenario", select("Scenario", scenario(), scenarios(), choose("scenario"))),
      field(
        "Section",
        select(
          "Section",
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

const failure = (message: string): View => message && h("p.notice.bad.small", { role: "alert" }, message);

interface Tilemap {
  readonly tiles: { readonly id: string; readonly name?: string; readonly count: number; sign: string }[];
  readonly rows: readonly (readonly number[])[];
}

const mostListed = 200;

/** A map that the server has read, with the step that says which tile is which terrain. */
class Import {
  name: string | undefined;

  private map: Tilemap | undefined;
  private problem = "";
  private asked = 0;

  constructor(private readonly kind: "tiled" | "cells") {}

  async read(content: File | string): Promise<void> {
    const turn = ++this.asked;
    const answer = await api.upload<Tilemap>(`/editor/${this.kind}`, content).catch((error: Error) => error);
    if (turn !== this.asked) return;
    this.map = answer instanceof Error ? undefined : answer;
    this.problem = answer instanceof Error && content !== "" ? answer.message : "";
    this.name = content instanceof File ? content.name.replace(/\.\w+$/, "") : undefined;
  }

  fields(): Dict | undefined {
    const rows = this.map?.rows.map((row) => `${row.map((tile) => this.map?.tiles[tile]?.sign).join("")}\n`);
    return rows && dict({ map: rows.join("") });
  }

  legend(): View {
    const options = terrains.map(({ sign, name }): Option => [sign, name]);
    const rows = this.map?.tiles.slice(0, mostListed).map((tile) => {
      const label =
        tile.id === "empty" ? "Empty" : `${this.kind === "tiled" ? "Tile " : ""}${tile.id} ${tile.name ?? ""}`.trim();
      const words = [
        small(terrainSymbol("", tile.sign)),
        ` ${label} `,
        h("small.muted", {}, count(tile.count, "cell")),
      ];
      return setting(
        words,
        select(label, tile.sign, options, (sign) => Object.assign(tile, { sign })),
      );
    });
    return [
      failure(this.problem),
      rows && [h("strong", {}, "Which is which?"), h("div.which-is-which.stack.tight", {}, rows)],
    ];
  }
}

export function tiledSource(): Source {
  const map = new Import("tiled");
  return {
    title: "From Tiled",
    view: () => [
      fileButton("Choose a map", ".tmx,.tmj,.json,.xml", (file) => map.read(file)),
      hint("A .tmx or .tmj file. Its tilesets are not needed."),
      map.legend(),
    ],
    fields: () => map.fields(),
    name: () => map.name,
  };
}

export function spreadsheetSource(): Source {
  const map = new Import("cells");
  return {
    title: "From a spreadsheet",
    view: () => [
      field(
        "Paste the cells",
        h("textarea.code", { rows: 4, wrap: "off", oninput: (event) => map.read(typed(event)) }),
      ),
      fileButton("Or choose a file", ".csv,.tsv,.txt,.xlsx,.ods", (file) => map.read(file)),
      hint("Write tree, water, wall or any sign of your own in the cells. Empty ones are ground."),
      map.legend(),
    ],
    fields: () => map.fields(),
    name: () => map.name,
  };
}
