import { equal, test } from "../lib/testing";
import { leftovers } from "./leftovers";

const error = (line: number) => ({ line, column: 1, turn: 0, code: "tag", message: "" });

test("only the games that were not kept are left, with their new lines", () => {
  const arrivals = [
    { id: "a", line: 1 },
    { line: 3, error: error(4) },
    { id: "c", line: 5 },
    { line: 6, error: error(7) },
  ];
  const left = leftovers("a\na\nb\nB\nc\nd\nD", arrivals);
  equal(left.text, "b\nB\nd\nD");
  equal(
    left.arrivals.map(({ line, error }) => [line, error?.line]),
    [
      [1, undefined],
      [1, 2],
      [5, undefined],
      [3, 4],
    ],
  );
});

test("a text from which nothing was kept stays whole", () => {
  equal(leftovers("\n\nb", [{ line: 3 }]).text, "\n\nb");
});
