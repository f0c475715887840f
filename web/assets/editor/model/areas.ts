// An area is a list of cells and rectangles, each in its section's own frame: "wood.C3", "wood.A1:B2".

import { type Cell, cellName, parseCell, parseSpot, range, rectangle, type Spot, spotName } from "./cells";

export function cellsOfPlace(text: string): Spot[] {
  const [first = "", last] = text.split(":");
  const spot = parseSpot(first);
  const corner = last === undefined ? spot?.cell : parseCell(last);
  return spot && corner ? rectangle(spot.cell, corner).map((cell) => ({ section: spot.section, cell })) : [];
}

export function rectangleName(section: string, a: Cell, b: Cell): string {
  const first = { x: Math.min(a.x, b.x), y: Math.min(a.y, b.y) };
  const last = { x: Math.max(a.x, b.x), y: Math.max(a.y, b.y) };
  const corner = spotName({ section, cell: first });
  return cellName(first) === cellName(last) ? corner : `${corner}:${cellName(last)}`;
}

/** Covers cells with few rectangles: each grows to the right as far as it can, and then down. */
export function asRectangles(spots: readonly Spot[]): string[] {
  const left = new Set(spots.map(spotName));
  const inOrder = [...spots].sort(
    (a, b) => a.section.localeCompare(b.section) || a.cell.y - b.cell.y || a.cell.x - b.cell.x,
  );
  return inOrder.flatMap(({ section, cell }) => {
    const has = (x: number, y: number) => left.has(spotName({ section, cell: { x, y } }));
    if (!has(cell.x, cell.y)) return [];
    let { x, y } = cell;
    while (has(x + 1, y)) x++;
    while (range(x - cell.x + 1, cell.x).every((column) => has(column, y + 1))) y++;
    for (const covered of rectangle(cell, { x, y })) left.delete(spotName({ section, cell: covered }));
    return rectangleName(section, cell, { x, y });
  });
}
