import { equal, test } from "../lib/testing";
import { Plot, pointsFor } from "./plot";

test("a click finds the nearest point that is known so far", () => {
  const plot = new Plot(446, 11);
  equal([plot.x(0), plot.x(10)], [36, 436]);
  equal(
    [0, 55, 57, 900].map((x) => plot.indexAt(x, 6)),
    [0, 0, 1, 5],
  );
});

test("a band that passes all or none stays inside the graph", () => {
  const plot = new Plot(446, 11);
  equal([plot.y(1.2), plot.y(-0.1)], [plot.y(1), plot.y(0)]);
});

test("labels thin out on a phone", () => {
  equal([new Plot(1000, 2).labelEvery(20), new Plot(330, 2).labelEvery(20)], [1, 5]);
});

test("keys lead away from the point on the board", () => {
  const ways = ["ArrowLeft", "ArrowRight", "End", "a"].map((key) => pointsFor(key, [1, 2, 3, 4], 2));
  equal(ways, [[2, 1], [4], [4], []]);
});
