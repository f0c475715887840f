import { equal, test } from "../lib/testing";
import { middleFor, narrowestGap } from "./framing";

const row = (...xs: number[]) => xs.map((x) => ({ x, y: 0 }));

test("the window holds the first point and its neighbours, not the emptiness on the way to a far one", () => {
  equal(middleFor(row(0, 1500, 200), { width: 700, height: 700 }), { x: 100, y: 0 });
});

test("the nearest two targets decide the zoom", () => {
  equal(narrowestGap(row(0, 500, 100)), 100);
});
