// A draft's board. The server draws games that compile; a draft must show at once, errors and all.

import { t } from "../../lib/messages";
import { cached, h, type View } from "../../lib/view";
import { type Cell, cellName, columnName, heading, parseSpot, range, step, turned } from "../model/cells";
import { type Dict, textsAt } from "../model/json";
import { type Marker, markersOf } from "../model/markers";
import { phraseOf, valueTaking } from "../model/phrases";
import {
  bounds,
  frameOf,
  inSection,
  laidOut,
  locate,
  onTable,
  passageBody,
  type Section,
  sectionUnder,
} from "../model/sections";
import { type Frame, GROUND, LOG, NO_BOARD, signAt, terrainName, terrains } from "../model/terrain";
import { bagSize, findKind, portalToken } from "../model/tokens";
import { badge, dieFace, hasSymbol, lettering, on, pictureId, symbol, token, unit } from "./sprites";

export function terrainSymbol(theme: string, sign: string): View {
  if (sign === NO_BOARD) return h("rect.no-board", { x: -46, y: -46, width: 92, height: 92, rx: 8 });
  const terrain = terrains.find((kind) => kind.sign === sign)?.art;
  const id = `terrain-${theme.toLowerCase()}-${terrain}`;
  if (hasSymbol(id)) return symbol(id);
  return terrain ? symbol(`terrain-forest-${terrain}`) : lettering(sign, 60);
}

export interface TerrainOptions {
  /** Outlines the cells that have no board, where they can be painted. */
  readonly holes?: boolean;
  /** Leaves the ground out, so that a photo shows through. */
  readonly tracing?: boolean;
}

/** Each terrain is one path filled with its picture, which keeps the largest board quick to paint. */
export function terrain(section: Section, { holes, tracing }: TerrainOptions = {}): View {
  const { grid, theme, at, quarters } = section;
  const layer = ([sign, d]: [string, string]) => {
    if (sign === NO_BOARD && !holes) return undefined;
    const traced = sign === GROUND && tracing;
    const id = `fill-${traced ? "traced" : theme.replace(/\W/g, "")}-${sign.charCodeAt(0)}`;
    const picture = traced
      ? h("rect.traced", { x: -50, y: -50, width: unit, height: unit })
      : terrainSymbol(theme, sign);
    return [
      h("pattern", { id, width: unit, height: unit, patternUnits: "userSpaceOnUse" }, on({ x: 0, y: 0 }, picture)),
      h("path", { d, fill: `url(#${id})` }),
    ];
  };
  const look = [theme, at.x, at.y, quarters, holes, tracing, grid.rows].join();
  return [
    h(
      "g",
      {},
      cached([look], () => [...areas(section)].map(layer)),
    ),
    passages(section),
    outline(frameOf(section), "section-edge"),
  ];
}

/** For each sign of the map, a path around its cells on the table. */
function areas(section: Section): Map<string, string> {
  const paths = new Map<string, string>();
  section.grid.rows.forEach((row, y) => {
    for (const { 0: run, 1: sign = "", index } of row.matchAll(/(.)\1*/g)) {
      const ends = [index, index + run.length - 1].map((x) => ({ ...onTable(section, { x, y }), width: 1, height: 1 }));
      const box = bounds(ends);
      const [width, height] = [box.width * unit, box.height * unit];
      paths.set(sign, `${paths.get(sign) ?? ""}M${box.x * unit} ${box.y * unit}h${width}v${height}h${-width}z`);
    }
  });
  return paths;
}

function passages(section: Section): View {
  return section.passages.map((passage) => {
    const [from, to] = [onTable(section, passage.from), onTable(section, passage.to)];
    const facing = heading(from, to);
    const along = facing === "N" || facing === "S" ? "S" : "E";
    return [
      passageBody({ from, to }).map((cell) => on(cell, terrainSymbol(section.theme, LOG), along)),
      on(from, symbol("sign-mouth"), facing),
      on(to, symbol("sign-mouth"), turned(facing, 2)),
    ];
  });
}

export function outline({ x, y, width, height }: Frame, className: string): View {
  return h("rect", { class: className, x: x * unit, y: y * unit, width: width * unit, height: height * unit, rx: 6 });
}

export const cellOutline = (cell: Cell, className: string): View =>
  outline({ ...cell, width: 1, height: 1 }, className);

const spareBacks = ["fly-agaric", "parasol", "chanterelle", "porcini", "acorn", "leaf", "flower", "clover"];

export function backOf(view: Dict, section: Section): string {
  const chosen = pictureId(section.back);
  const index = laidOut(view).findIndex(({ id }) => id === section.id);
  return hasSymbol(`back-${chosen}`) ? chosen : (spareBacks[Math.max(index, 0) % spareBacks.length] ?? "");
}

/** The token spaces in their order. Those that the bag fills show a face-down token. */
export function spaces(view: Dict, section: Section, numbered = true): View {
  const filled = bagSize(view, section.id);
  const back = symbol(`back-${backOf(view, section)}`, 84);
  return section.spaces.map((cell, i) =>
    on(onTable(section, cell), [i < filled ? back : symbol("sign-space"), numbered && badge(i + 1, 29, -29)]),
  );
}

/** What is set on these sections: starts, exits, entrances, face-up tokens and the goal's cell. */
export function markers(view: Dict, sections: readonly Section[]): View {
  const goals = textsAt(view, "goal").flatMap((text) => {
    const goal = phraseOf(view, "condition", text);
    return (goal && parseSpot(valueTaking(goal, "cell") ?? "")) ?? [];
  });
  return [
    goals.map((spot) => locate(sections, spot)).map((spot) => spot && on(spot.cell, symbol("sign-goal"))),
    markersOf(view).map((found) => {
      const spot = locate(sections, found.spot);
      return spot && marker(view, { ...found, spot });
    }),
  ];
}

/** Draws a marker whose spot is already in the drawing's frame. */
export function marker(view: Dict, { kind, spot, of = "", face }: Omit<Marker, "path">): View {
  const { cell, facing = "E" } = spot;
  const rolled = face !== undefined && on(cell, h("g", { transform: "translate(-28 -28) scale(.44)" }, dieFace(face)));
  const scaled = (drawing: View, scale: number) => on(cell, h("g", { transform: `scale(${scale})` }, drawing));
  switch (kind) {
    case "start":
      return [on(cell, [symbol("sign-start"), symbol("snake-head", 70)], facing), rolled];
    case "exit":
      return on(step(cell, facing), symbol("sign-exit"), facing);
    case "entrance":
      return [
        scaled(token(findKind(view, portalToken(view, of))), 0.66),
        on(cell, h("path.facing", { d: "M33-15 50 0 33 15Z" }), facing),
        rolled,
      ];
    case "token":
      return scaled(token(findKind(view, of)), 0.86);
  }
}

/** Rings around cells that are named in their sections' own frames. */
export function rings(sections: readonly Section[], names: readonly string[], className: string): View {
  return names.map((name) => {
    const spot = parseSpot(name);
    const found = spot && locate(sections, spot);
    return found && cellOutline(found.cell, `ring ${className}`);
  });
}

export function rulers({ width, height }: Frame): View {
  return cached([width, height], () =>
    h(
      "g.rulers",
      {},
      range(width).map((x) => lettering(columnName(x), 28, (x + 0.5) * unit, -28)),
      range(height).map((y) => lettering(y + 1, 28, -30, (y + 0.5) * unit)),
    ),
  );
}

/** The whole table as it is laid out. */
export function table(view: Dict): View {
  const sections = laidOut(view);
  return [
    sections.map((section) => h("g", {}, terrain(section), h("g", {}, spaces(view, section, false)))),
    markers(view, sections),
  ];
}

export function describeOnTable(view: Dict, cell: Cell): string {
  const section = sectionUnder(laidOut(view), cell);
  if (!section) return t("No board");
  const own = inSection(section, cell);
  return `${section.name}, ${cellName(own)}: ${terrainName(signAt(section.grid, own))}`;
}

/** A picture that is only looked at. */
export function still(frame: Frame, label: string, ...layers: View[]): View {
  const viewBox = [frame.x - 0.2, frame.y - 0.2, frame.width + 0.4, frame.height + 0.4].map((n) => n * unit).join(" ");
  return h("svg.still", { viewBox, role: "img", "aria-label": label }, layers);
}
