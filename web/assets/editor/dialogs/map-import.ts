// A new section from another program's file: a Tiled map or a spreadsheet.

import { api, query } from "../../lib/api";
import type { EditingSheetList, TilemapMap, TilemapSheet, TilemapTile } from "../../lib/api-types";
import { t } from "../../lib/messages";
import { h, type View } from "../../lib/view";
import { terrainSymbol } from "../board/drawing";
import { small } from "../board/sprites";
import { type Dict, dict } from "../model/json";
import { terrains } from "../model/terrain";
import { Remote } from "../session/remote";
import { field, type Option, select, setting } from "../ui/controls";

const mostListed = 200;

/** What the server made of a file or of pasted cells. */
export class MapImport {
  /** Kept through a refusal, a look at another source, and the choice of a file. */
  pasted = "";

  private file: File | undefined;
  private sheet = "";
  private sheets: readonly TilemapSheet[] = [];
  /** The terrains chosen by hand, by tile. They outlast a change to the pasted cells. */
  private readonly signs = new Map<string, string>();
  private changes = 0;
  private readonly reading = new Remote((_, signal) => this.read(signal));

  constructor(private readonly route: "tiled" | "cells") {}

  paste(text: string): void {
    this.pasted = text;
    this.take(undefined);
  }

  async open(file: File): Promise<void> {
    this.take(file);
  }

  private take(file: File | undefined): void {
    if (file || this.file) this.signs.clear();
    this.file = file;
    this.sheets = [];
    this.choose("");
  }

  private choose(sheet: string): void {
    this.sheet = sheet;
    this.changes++;
  }

  private async read(signal: AbortSignal): Promise<TilemapMap> {
    const { file } = this;
    const upload = <T>(path: string) => api.upload<T>(path, file ?? this.pasted, undefined, { signal });
    // The list comes first, so that another sheet can be chosen when this one is refused.
    if (file && this.route === "cells" && this.sheets.length === 0) {
      this.sheets = (await upload<EditingSheetList>("/editor/sheets")).sheets;
    }
    return upload(`/editor/${this.route}${query({ sheet: this.sheet })}`);
  }

  private get isEmpty(): boolean {
    return !this.file && this.pasted === "";
  }

  /** While the next answer is on its way, the last one stays on show. */
  private get shown(): TilemapMap | undefined {
    const map = this.isEmpty ? undefined : this.reading.get(String(this.changes));
    return this.reading.failure ? undefined : map;
  }

  private signOf(tile: TilemapTile | undefined): string {
    return tile ? (this.signs.get(tile.id) ?? tile.sign) : "";
  }

  name(): string | undefined {
    return this.sheets.length > 1 ? this.shown?.sheet : this.file?.name.replace(/\.\w+$/, "");
  }

  /** Never those of an earlier file or sheet. */
  fields(): Dict | undefined {
    const map = this.shown && this.file ? this.reading.exact(String(this.changes)) : this.shown;
    const rows = map?.rows.map((row) => `${row.map((tile) => this.signOf(map.tiles[tile])).join("")}\n`);
    return rows && dict({ map: rows.join("") });
  }

  view(): View {
    const map = this.shown;
    return [
      this.file && h("strong", { translate: "no", css: { "overflow-wrap": "anywhere" } }, this.file.name),
      this.sheets.length > 1 && this.sheetChoice(map),
      !this.isEmpty && failure(this.reading.failure),
      map && [warnings(map.warnings), this.legend(map)],
    ];
  }

  private sheetChoice(map: TilemapMap | undefined): View {
    const label = t("Sheet##of a spreadsheet");
    const options = this.sheets.map(({ name, hidden }): Option => [name, hidden ? t("{name} (hidden)", name) : name]);
    return field(
      label,
      select(label, this.sheet || (map?.sheet ?? ""), options, (sheet) => this.choose(sheet)),
    );
  }

  private tileName({ id, name }: TilemapTile): string {
    if (id === "empty") return t("Empty");
    return this.route === "cells"
      ? id
      : `${t("Tile {number}##in Tiled", Number.parseInt(id, 10))} ${name ?? ""}`.trim();
  }

  private legend(map: TilemapMap): View {
    const options = terrains.map(({ sign, name }): Option => [sign, name]);
    const row = (tile: TilemapTile) =>
      setting(
        [
          small(terrainSymbol("", this.signOf(tile))),
          ` ${this.tileName(tile)} `,
          h("small.muted", {}, `(${t("{count, plural, one {# cell} other {# cells}}", tile.count)})`),
        ],
        select(this.tileName(tile), this.signOf(tile), options, (sign) => this.signs.set(tile.id, sign)),
        { key: tile.id },
      );
    return [
      h("strong", {}, t("Which is which?")),
      h("div.which-is-which.stack.tight", {}, map.tiles.slice(0, mostListed).map(row)),
    ];
  }
}

export const failure = (message: string): View => message && h("p.notice.bad.small", { role: "alert" }, message);

const warnings = (sentences: readonly string[]): View =>
  sentences.length > 0 &&
  h(
    "div.notice.warn.small.stack.tight",
    { role: "status" },
    sentences.map((sentence) => h("p", {}, sentence)),
  );
