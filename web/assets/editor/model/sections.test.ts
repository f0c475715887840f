import { equal, ok, test } from "../../lib/testing";
import { cellName, line, parseCell, parseSpot } from "./cells";
import { asDict, type Dict, parse, textAt } from "./json";
import { projection } from "./perspective";
import { addPassage, paintCells } from "./section-edits";
import { findSection, inSection, layBeside, locate, type Section, sectionsOf } from "./sections";
import { leadTo, sameShape } from "./shapes";
import { parseMap, region } from "./terrain";
import { BASE, viewOf, viewsReached } from "./variants";

const scenario = asDict(
  parse(`{"sections": {"a": {"map": "....\\n.T..\\n"}, "b": {"map": "....\\n....\\n"}},
    "layout": {"a": {"at": "A1", "rotate": 90}},
    "variants": {"v": {"sections": {"c": {"map": "."}}, "layout": {"c": {"at": "C1"}}}}}`),
);

function sectionA(view: Dict): Section {
  const section = findSection(view, "a");
  ok(section, "the section is there");
  return section;
}

test("cells are named as in a spreadsheet", () => {
  equal([cellName({ x: 26, y: 9 }), parseCell("aa10"), parseCell("?")], ["AA10", { x: 26, y: 9 }, undefined]);
  equal(line({ x: 0, y: 0 }, { x: 3, y: 1 }).map(cellName), ["A1", "B1", "C2", "D2"]);
});

test("a spot turns with its section", () => {
  const spot = parseSpot("a.D1 E");
  ok(spot, "the spot is read");
  equal(locate(sectionsOf(scenario), spot), { section: "a", cell: { x: 1, y: 3 }, facing: "S" });
  equal(inSection(sectionA(scenario), { x: 1, y: 3 }), spot.cell);
});

test("a ragged map is a rectangle, and a fill stops at other terrain", () => {
  const grid = parseMap(" .T\n\n T\n");
  equal(grid.rows, [".T", "T."]);
  equal(region(grid, { x: 0, y: 0 }), [{ x: 0, y: 0 }]);
});

test("a passage that is painted over goes as a whole", () => {
  const logged = addPassage(scenario, sectionA(scenario), { from: { x: 0, y: 0 }, to: { x: 3, y: 0 } });
  equal(sectionA(logged).grid.rows[0], ".==.");
  const { grid, passages } = sectionA(paintCells(logged, sectionA(logged), [{ x: 1, y: 0 }], "~"));
  equal([grid.rows[0], passages], [".~..", []]);
});

test("a new section is laid where no variant has one", () => {
  const view = viewOf(scenario, BASE);
  equal(textAt(layBeside(view, "b", [view]), "layout", "b", "at"), "C1");
  equal(textAt(layBeside(view, "b", viewsReached(scenario, BASE)), "layout", "b", "at"), "A5");
});

test("a piece follows the head, and is the same flipped or reversed", () => {
  equal([leadTo("S", { x: 1, y: -1 }), leadTo("SL", { x: 1, y: 0 }), leadTo("S", { x: 5, y: 5 })], ["SL", "S", "S"]);
  equal([sameShape("SSL", "RSS"), sameShape("LL", "LR")], [true, false]);
});

test("a photo's middle is where its diagonals cross", () => {
  const project = projection([
    { x: 1, y: 0 },
    { x: 3, y: 0 },
    { x: 4, y: 3 },
    { x: 0, y: 3 },
  ]);
  equal(project(0.5, 0.5), { x: 2, y: 1 });
});
