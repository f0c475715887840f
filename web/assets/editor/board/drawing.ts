// A draft's board. The server draws games that compile; a draft must show at once, errors and all.

import { t } from "../../lib/messages";
import { cached, h, type View } from "../../lib/view";
import { cellsOfPlace } from "../model/areas";
import { type Cell, cellName, columnName, heading, parseSpot, range, type Spot, step, turned } from "../model/cells";
import { type Dict, get, keysAt, textAt, textsAt } from "../model/json";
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
import {
  type Frame,
  findTerrain,
  GROUND,
  LOG,
  NO_BOARD,
  signAt,
  type Terrain,
  terrainName,
  terrains,
  WATER,
} from "../model/terrain";
import { thingName, thingPicture } from "../model/things";
import { bagSize, findKind, portalToken } from "../model/tokens";
import { ownPicture } from "./own-pictures";
import { back, badge, dieFace, hasSymbol, lettering, on, pictureId, pictureOr, symbol, token, unit } from "./sprites";

export function terrainSymbol(theme: string, sign: string, known: readonly Terrain[] = terrains): View {
  if (sign === NO_BOARD) return h("rect.no-board", { x: -46, y: -46, width: 92, height: 92, rx: 8 });
  const kind = findTerrain(known, sign);
  if (!kind) return lettering(sign, 60);
  const size = kind.own?.like === "wall" ? 70 : unit;
  const themed = `terrain-${theme.toLowerCase()}-${kind.art}`;
  return [
    symbol(hasSymbol(themed) ? themed : `terrain-forest-${kind.art}`),
    kind.own && [
      symbol(kind.own.like === "ground" ? "scene-patch" : "scene-block", size, 0, 0, { color: kind.own.colour }),
      pictureOr(kind.own.picture, kind.name, size * 0.68, "", "square"),
    ],
  ];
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
  const tiled = (id: string, picture: View, d: string) => [
    h("pattern", { id, width: unit, height: unit, patternUnits: "userSpaceOnUse" }, on({ x: 0, y: 0 }, picture)),
    h("path", { d, fill: `url(#${id})` }),
  ];
  const layer = ([sign, d]: [string, string]) => {
    if (sign === NO_BOARD && !holes) return undefined;
    const traced = sign === GROUND && tracing;
    const id = `fill-${traced ? "traced" : theme.replace(/\W/g, "")}-${sign.charCodeAt(0)}`;
    if (traced) return tiled(id, h("rect.traced", { x: -50, y: -50, width: unit, height: unit }), d);
    if (sign !== WATER) return tiled(id, terrainSymbol(theme, sign, section.terrains), d);
    const banks = waterways(section);
    return [
      tiled(id, terrainSymbol(theme, GROUND), d),
      h("path.waterway.bank", { d: banks }),
      h("path.waterway", { d: banks }),
      tiled("fill-ripples", symbol("scene-ripple"), d),
    ];
  };
  const look = [
    theme,
    at.x,
    at.y,
    quarters,
    holes,
    tracing,
    grid.rows,
    JSON.stringify(section.terrains.slice(terrains.length)),
  ].join();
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

/** A path through the middles of a section's water. A thick line along it joins ponds and rounds their banks, as on paper. */
function waterways(section: Section): string {
  const isWet = (x: number, y: number) => section.grid.rows[y]?.[x] === WATER;
  const middle = (x: number, y: number) => {
    const cell = onTable(section, { x, y });
    return `${(cell.x + 0.5) * unit} ${(cell.y + 0.5) * unit}`;
  };
  const lines = section.grid.rows.flatMap((row, y) =>
    range(row.length)
      .filter((x) => isWet(x, y))
      .flatMap((x) => {
        const [east, south] = [isWet(x + 1, y), isWet(x, y + 1)];
        const ends = [
          middle(east ? x + 1 : x, y),
          south && middle(x, y + 1),
          east && south && isWet(x + 1, y + 1) && middle(x + 1, y + 1),
        ];
        return ends.map((end) => (end ? `M${middle(x, y)}L${end}` : ""));
      }),
  );
  return lines.join("");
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
  if (ownPicture(section.back)) return section.back;
  const chosen = pictureId(section.back);
  const index = laidOut(view).findIndex(({ id }) => id === section.id);
  return hasSymbol(`back-${chosen}`) ? chosen : (spareBacks[Math.max(index, 0) % spareBacks.length] ?? "");
}

/** The token spaces in their order. Those that the bag fills show a face-down token. */
export function spaces(view: Dict, section: Section, numbered = true): View {
  const filled = bagSize(view, section.id);
  const faceDown = back(backOf(view, section), 84);
  return section.spaces.map((cell, i) =>
    on(onTable(section, cell), [i < filled ? faceDown : symbol("sign-space"), numbered && badge(i + 1, 29, -29)]),
  );
}

/** What is set on these sections: starts, exits, entrances, face-up tokens and the goal's cell. */
export function markers(view: Dict, sections: readonly Section[]): View {
  const goals = textsAt(view, "goal").flatMap((text) => {
    const goal = phraseOf(view, "condition", text);
    return (goal && parseSpot(valueTaking(goal, "cell") ?? "")) ?? [];
  });
  return [
    keysAt(view, "areas").map((key) =>
      region(sections, textsAt(view, "areas", key).flatMap(cellsOfPlace), thingName(view, "area", key)),
    ),
    keysAt(view, "figures").map((key) => {
      const spot = parseSpot(textAt(view, "figures", key, "at"));
      const found = spot && locate(sections, spot);
      return found && on(found.cell, figure(view, key));
    }),
    goals.map((spot) => locate(sections, spot)).map((spot) => spot && on(spot.cell, symbol("sign-goal"))),
    markersOf(view).map((found) => {
      const spot = locate(sections, found.spot);
      return spot && marker(view, { ...found, spot });
    }),
  ];
}

export const figure = (view: Dict, key: string): View => [
  symbol(get(view, ["figures", key, "blocks"]) === true ? "figure-barrier" : "figure-shield"),
  pictureOr(thingPicture(view, "figure", key), thingName(view, "figure", key), 68),
];

/** Some cells, tinted, with a line around them and a name in the first. */
export function region(sections: readonly Section[], spots: readonly Spot[], name = ""): View {
  const cells = spots.flatMap((spot) => locate(sections, spot)?.cell ?? []);
  const held = new Set(cells.map(({ x, y }) => `${x} ${y}`));
  const side = (isOpen: boolean, x: number, y: number, line: string) =>
    isOpen ? `M${x * unit} ${y * unit}${line}${unit}` : "";
  const lacks = (x: number, y: number) => !held.has(`${x} ${y}`);
  const edges = cells.map(
    ({ x, y }) =>
      side(lacks(x, y - 1), x, y, "h") +
      side(lacks(x, y + 1), x, y + 1, "h") +
      side(lacks(x - 1, y), x, y, "v") +
      side(lacks(x + 1, y), x + 1, y, "v"),
  );
  const [first] = [...cells].sort((a, b) => a.y - b.y || a.x - b.x);
  return (
    first && [
      h("path.region", { d: cells.map(({ x, y }) => `M${x * unit} ${y * unit}h${unit}v${unit}h${-unit}z`).join("") }),
      h("path.region-edge", { d: edges.join("") }),
      h("text.region-name", { x: first.x * unit + 8, y: first.y * unit + 26, "paint-order": "stroke" }, name),
    ]
  );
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
  return `${section.name}, ${cellName(own)}: ${terrainName(section.terrains, signAt(section.grid, own))}`;
}

/** A picture that is only looked at. */
export function still(frame: Frame, label: string, ...layers: View[]): View {
  const viewBox = [frame.x - 0.2, frame.y - 0.2, frame.width + 0.4, frame.height + 0.4].map((n) => n * unit).join(" ");
  return h("svg.still", { viewBox, role: "img", "aria-label": label }, layers);
}
