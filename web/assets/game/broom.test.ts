import { equal, test } from "../lib/testing";
import { Sweeping } from "./broom";

const moves = ["A1 B1", "A1 C1", "B1 C1", "X1 Y1"].map((cells) => ({
  action: "",
  verb: "broom",
  cells: cells.split(" "),
}));

test("moves and swaps add up to one sweep within a section", () => {
  const sweeping = new Sweeping(moves, ["A1", "B1", "X1"]);
  equal(sweeping.cells(), ["A1", "B1", "X1"]);
  sweeping.touch("A1");
  equal(sweeping.cells(), ["A1", "B1", "C1"]);
  for (const cell of ["C1", "C1", "B1"]) sweeping.touch(cell);
  equal(sweeping.action(), "broom B1>C1 A1>B1");
});

test("a token that is put back is not swept", () => {
  const sweeping = new Sweeping(moves, ["A1"]);
  for (const cell of ["A1", "C1", "C1", "A1"]) sweeping.touch(cell);
  equal(sweeping.sweeps(), []);
});
