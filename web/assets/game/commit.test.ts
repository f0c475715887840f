import { equal, test } from "../lib/testing";
import { mendingOp } from "./commit";

test("an action replaces only one that is itself wrong", () => {
  const op = (code: string, written?: string) => mendingOp({ code, message: "", turn: 1, line: 1, column: 1 }, written);
  equal(
    [op("numbering", "roll eye 1"), op("setup-line", "roll eye 1"), op("unfinished-turn")],
    ["fill", "fill", "fill"],
  );
  equal([op("owed-pick", "grow E"), op("move-missing")], ["insert", "insert"]);
  equal(op("no-piece", "grow EE"), "replace");
});
