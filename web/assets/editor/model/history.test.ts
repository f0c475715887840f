import { equal, test } from "../../lib/testing";
import { History } from "./history";

test("changes of one gesture are one step", () => {
  const history = new History<string, string>("");
  history.record("a", "typing", "story", "title");
  history.record("ab", "typing", "story", "title");
  history.endGesture();
  history.record("abc", "typing", "story", "title");
  history.undo();
  equal(history.present, "ab");
  equal(history.undo()?.place, "story");
  equal([history.present, history.undoLabel], ["", undefined]);
});

test("a cancelled gesture leaves no trace, and what could be redone still can", () => {
  const history = new History<string, string>("");
  const stroke = {};
  history.record("a", "filling", "");
  history.undo();
  equal(history.cancel(stroke), false);
  history.record("x", "painting", "", stroke);
  history.record("xy", "painting", "", stroke);
  equal(history.cancel(stroke), true);
  equal([history.present, history.undoLabel, history.redoLabel], ["", undefined, "filling"]);
});
