import { equal, test } from "../../lib/testing";
import { teamsWith } from "./teams";

test("a seat joins its partner's team, and leaves it again", () => {
  const pair = teamsWith([], 4, 1, 3);
  equal(pair, [[1, 3], [2], [4]]);
  equal(teamsWith(pair, 4, 4, 2), [
    [1, 3],
    [2, 4],
  ]);
  equal(teamsWith(pair, 4, 3, 0), []);
});
