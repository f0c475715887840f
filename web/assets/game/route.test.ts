import { equal, test } from "../lib/testing";
import { counted, routeOf } from "./route";

test("squares are counted in either direction, and a slide is one leap", () => {
  equal(counted(["7", "10", "19"]), ["7", "8", "9", "10", "19"]);
  equal(counted(["5", "3"]), ["5", "4", "3"]);
  equal(counted(["1", "80"]), ["1", "80"]);
  equal(counted(["A1", "B1"]), ["A1", "B1"]);
  equal(counted(["1"]), ["1"]);
});

test("only who set out from a step's first cell goes its way", () => {
  equal(routeOf(["7", "9"], "7", "9"), ["7", "8", "9"]);
  equal(routeOf(["7", "9"], "9", "7"), undefined);
  equal(routeOf(["7", "9"], "9", "waiting2"), undefined);
});
