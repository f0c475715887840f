import { equal, test } from "../../lib/testing";
import { asRectangles, cellsOfPlace } from "./areas";
import { spotName } from "./cells";

test("a place is a cell or a rectangle, by any two corners", () => {
  equal(cellsOfPlace("wood.B2:A1").map(spotName), ["wood.A1", "wood.B1", "wood.A2", "wood.B2"]);
  equal([cellsOfPlace("wood.C3").length, cellsOfPlace("wood.?").length, cellsOfPlace("wood").length], [1, 0, 0]);
});

test("painted cells are written as few rectangles", () => {
  const painted = ["wood.A3", "wood.A1:B2", "pond.D4", "wood.B2"].flatMap(cellsOfPlace);
  equal(asRectangles(painted), ["pond.D4", "wood.A1:B2", "wood.A3"]);
});
